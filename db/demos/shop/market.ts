/** What the shop sells, where and how. `weight` is how common a thing is among its kind. */
const thing = (name: string, weight: number, ...words: string[]) => ({ name, weight, words });

const product = (name: string, price: number, weight: number, ...words: string[]) => ({
  ...thing(name, weight, ...words),
  price,
});
export type Product = ReturnType<typeof product>;

export const FAULTY_PRODUCT = product('Wireless Earbuds', 299, 5, '无线耳机', '耳机');

export const CATEGORIES = [
  {
    ...thing('Electronics', 20, '数码', '电子产品', '数码产品'),
    products: [
      FAULTY_PRODUCT,
      product('Smart Watch', 899, 2, '智能手表'),
      product('Power Bank', 129, 4, '充电宝', '移动电源'),
      product('Mechanical Keyboard', 459, 2, '机械键盘'),
      product('Tablet', 2199, 1, '平板电脑'),
    ],
  },
  {
    ...thing('Clothing', 25, '服装', '服饰', 'apparel'),
    products: [
      product('Cotton T-Shirt', 79, 6, '纯棉T恤'),
      product('Jeans', 199, 4, '牛仔裤'),
      product('Down Jacket', 699, 1, '羽绒服'),
      product('Wool Scarf', 139, 2, '羊毛围巾'),
    ],
  },
  {
    ...thing('Home', 17, '家居', '家居用品'),
    products: [
      product('Desk Lamp', 149, 4, '台灯'),
      product('Rice Cooker', 369, 2, '电饭煲'),
      product('Bedding Set', 329, 2, '床品套件'),
      product('Storage Box', 39, 5, '收纳箱'),
    ],
  },
  {
    ...thing('Beauty', 15, '美妆', '化妆品', 'cosmetics'),
    products: [
      product('Face Cream', 239, 3, '面霜'),
      product('Sunscreen', 99, 4, '防晒霜'),
      product('Lipstick', 169, 3, '口红'),
    ],
  },
  {
    ...thing('Food', 14, '食品', 'groceries'),
    products: [
      product('Green Tea', 88, 3, '绿茶'),
      product('Mixed Nuts', 59.9, 5, '混合坚果'),
      product('Coffee Beans', 108, 3, '咖啡豆'),
    ],
  },
  {
    ...thing('Sports', 9, '运动', '运动户外'),
    products: [
      product('Yoga Mat', 119, 4, '瑜伽垫'),
      product('Running Shoes', 429, 3, '跑鞋'),
      product('Camping Tent', 759, 1, '帐篷'),
    ],
  },
];

export const REGIONS = [
  thing('East', 36, '华东', '东部'),
  thing('South', 24, '华南', '南部'),
  thing('North', 19, '华北', '北部'),
  thing('Central', 12, '华中', '中部'),
  thing('West', 9, '西部', '华西'),
];

const city = (region: string, name: string, weight: number, word: string) => ({
  ...thing(name, weight, word),
  region,
});

export const CITIES = [
  city('East', 'Shanghai', 5, '上海'),
  city('East', 'Hangzhou', 3, '杭州'),
  city('East', 'Nanjing', 2, '南京'),
  city('South', 'Shenzhen', 5, '深圳'),
  city('South', 'Guangzhou', 4, '广州'),
  city('North', 'Beijing', 7, '北京'),
  city('North', 'Tianjin', 3, '天津'),
  city('Central', 'Wuhan', 3, '武汉'),
  city('Central', 'Changsha', 2, '长沙'),
  city('West', 'Chengdu', 3, '成都'),
  city('West', 'Chongqing', 2, '重庆'),
];

/** `weight` moves to `finalWeight` over the two years. `costPerOrder` is in yuan of advertising. */
export const CHANNELS = [
  { ...thing('App', 34, '手机应用', '移动端'), finalWeight: 36, costPerOrder: 32 },
  { ...thing('Website', 30, '官网', '网站', 'web'), finalWeight: 13, costPerOrder: 45 },
  { ...thing('Marketplace', 22, '电商平台', '第三方平台'), finalWeight: 18, costPerOrder: 70 },
  { ...thing('Social', 12, '社交媒体', '社交'), finalWeight: 11, costPerOrder: 85 },
  { ...thing('Livestream', 2, '直播', '直播间'), finalWeight: 22, costPerOrder: 58 },
];

export const PAYMENT_METHODS = [
  thing('Wallet', 62, '电子钱包'),
  thing('Card', 29, '银行卡'),
  thing('Instalments', 9, '分期', 'installments'),
];

export const TIERS = [
  { ...thing('Standard', 70, '普通会员'), discount: 0 },
  { ...thing('Silver', 22, '银卡会员', '银卡'), discount: 0.03 },
  { ...thing('Gold', 8, '金卡会员', '金卡'), discount: 0.08 },
];

export const DEFECTIVE = thing('Defective', 2, '质量问题');
export const NOT_SENT = thing('Withdrawn before dispatch', 0, '发货前取消');
export const REFUND_REASONS = [
  DEFECTIVE,
  NOT_SENT,
  thing('Changed mind', 4, '不想要了'),
  thing('Not as described', 3, '与描述不符'),
  thing('Late delivery', 1, '配送延迟'),
];
