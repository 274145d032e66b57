/** Quantities that add up. */
export const AMOUNTS = `
revenue|sales|turnover|sales amount|sales revenue|sales value|gmv|销售额|销售金额|销售收入|营业额|营收|营业收入|成交额|成交金额|业绩|流水 > amount, total, income
amount|金额|数额|款额 > total, revenue
value|worth|money|价值|钱 > revenue, amount, total
总额 > amount
total|total price|line total|总价|总计|合计|总金额
income|earnings|收入|收益|所得 > revenue, salary
quantity|qty|units|unit sold|units sold|quantity sold|sales volume|sales quantity|pieces|数量|件数|销量|销售量|销售数量
cost|cogs|成本
spend|spending|spent|expense|expenditure|支出|花|花费|开支|费用|消费|消费额|消费金额 > cost, amount, total
profit|利润|盈利
gross profit|毛利|毛利润
net profit|net income|净利润|净利
loss|亏损|损失
budget|预算
bonus|奖金|年终奖
commission|佣金|提成
allowance|subsidy|补贴|津贴
tax|税|税额|税金|税费
fee|charge|收费|手续费
freight|shipping cost|shipping fee|postage|运费|邮费
tip|gratuity|小费
fare|车费|票价
balance|余额
deposit|存款|押金
debt|债务|欠款
asset|资产
investment|funding|投资|投资额|融资
premium|保费
interest|利息
donation|捐款|捐赠
stock|inventory|on hand|in stock|库存|库存量|存货
output|production|产量|产出
consumption|usage|用量|消耗|消耗量|使用量
capacity|容量
headcount|在职人数|在岗人数
population|inhabitants|人口
view|pageview|page view|浏览量|浏览|播放量|阅读量
click|点击|点击量|点击数
impression|曝光|曝光量|展示量
conversion|转化|转化数
download|下载|下载量
like|点赞|点赞数
follower|fans|粉丝|粉丝数
vote|票数|得票
point|积分
goal|进球|进球数
win|胜场
hour|hr|小时|时长|工时|小时数|学时
minute|分钟
millisecond|毫秒
day|天数
overtime|加班
rainfall|precipitation|rain|降水量|降雨量|降水
energy|能量|能耗
electricity|电量|用电量
emission|排放|排放量
calorie|热量|卡路里
credit|学分
seat|座位|座位数
night|晚数
attendance|出勤|出席人数
box office|票房
export|出口|出口额
import|进口|进口额
gdp|生产总值
volume|体积|成交量
`;

/** Quantities that are averaged, since their total means little. */
export const LEVELS = `
salary|wage|pay|paid|earn|earning|earned|compensation|工资|薪资|薪水|薪酬|薪金 > income
annual salary|yearly salary|年薪
monthly salary|月薪
price|priced|价格|售价|价钱|定价 > cost
unit price|单价 > price
unit cost|单位成本
age|aged|年龄|年纪|岁数
rating|rated|stars|评分|评级|星级 > score
score|scored|marks|得分|分数|成绩 > rating
gpa|绩点
rate|ratio|率|比率
percent|percentage|pct|百分比
margin|利润率
discount|折扣
rent|租金|房租
tenure|seniority|years of service|工龄|司龄
experience|经验
height|身高|高度
weight|weigh|weighing|体重|重量
length|长度 > duration, millisecond
width|宽度
depth|深度
size|尺寸|大小
area|面积
distance|距离|路程
mileage|里程
duration|runtime|时长|持续时间|耗时|用时 > length, minute, millisecond
term|期限
delay|延误|延迟
latency|response time|响应时间
speed|velocity|速度
temperature|temp|温度|气温
humidity|湿度
pressure|压力|气压
voltage|电压
power|功率
frequency|频率
density|密度
altitude|elevation|海拔
latitude|lat|纬度
longitude|lon|lng|经度
satisfaction|满意度
efficiency|效率
accuracy|准确率
probability|概率
index|指数
rank|排名|名次
cpc
cpm
cpa
roas
roi
nps
ctr|点击率
average|avg|mean|平均
median|中位数
maximum|max|最高
minimum|min|最低
bmi|体重指数
math|maths|mathematics|数学
english|英语
chinese|语文
physics|物理
chemistry|化学
`;

export const MONEY =
  `revenue amount value total income cost spend profit budget bonus tax fee freight
  balance salary price`.split(/\s+/);
export const NEVER_MONEY = ['quantity', 'weight', 'distance', 'duration', 'age', 'day', 'rating'];
export const CURRENCIES = ['usd', 'eur', 'gbp', 'cny', 'jpy'];
/** Quantities that are what there is at a moment, not what happened in a period. */
export const HELD = ['stock', 'balance', 'headcount', 'population', 'follower', 'asset', 'debt'];
/** The best of these is the lowest, or depends on who asks. */
export const BEST_WHEN_LOW = [
  'cost',
  'spend',
  'price',
  'unit price',
  'cpc',
  'rank',
  'delay',
  'latency',
  'duration',
  'day',
  'minute',
];

/** Chinese names a kind of quantity by its last character, whatever comes before. */
export const COUNT_ENDING = /(count|数|量)$/;
export const AMOUNT_ENDING = /[额费款金]$/;
export const RATE_ENDING = /(率|比|比例)$/;
export const LEVEL_ENDING = /((?<!总)价|度|龄|总分|均分|系数|等级)$/;

/** Headers whose numbers are stored in thousands or more, the largest first. */
export const HEADER_SCALES: [RegExp, number][] = [
  [/(?<![a-z])(billions?|bn)(?![a-z])|十亿/i, 1e9],
  [/\(亿|亿(元|美元|人|吨)/, 1e8],
  [/(?<![a-z])(millions?|mn|[$€£¥] ?m|(usd|eur|gbp)[ _]?m)(?![a-z])|百万/i, 1e6],
  [/\(万|万(元|美元|人|吨)/, 1e4],
  [/(?<![a-z])thousands?(?![a-z])|[ _($€£¥](k|'?000s?)(?![a-z\d])|千元/i, 1e3],
];
