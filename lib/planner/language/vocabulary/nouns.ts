export const PEOPLE = `
person|individual|人员
employee|staff|staff member|worker|personnel|colleague|员工|职员|雇员|职工|同事
customer|client|buyer|shopper|客户|顾客|买家|消费者
user|用户
member|会员|成员
subscriber|订阅者|订户
salesperson|salespeople|salesman|sales person|sales people|sales rep|sales representative|rep|seller|销售员|业务员|销售人员|销售代表
manager|supervisor|经理|主管
owner|负责人|所有者
agent|客服|代理人|坐席
assignee|处理人
operator|操作员
engineer|工程师
analyst|分析师
student|pupil|学生|学员|同学
teacher|instructor|教师|老师|讲师
professor|教授
patient|患者|病人
doctor|physician|医生|医师
nurse|护士
driver|司机|驾驶员
passenger|rider|乘客|旅客
guest|客人|住客
visitor|访客|游客
player|球员|玩家|选手
athlete|运动员
coach|教练
author|writer|作者|作家
artist|艺术家|艺人
singer|歌手
actor|演员
director|导演
composer|作曲家
candidate|applicant|候选人|应聘者|申请人
respondent|受访者
participant|attendee|参与者|参会者
volunteer|志愿者
donor|捐赠者
tenant|租户
resident|居民
reader|读者
borrower|借款人
pilot|飞行员
contact|联系人
`;

/** What a row of a table may be. */
export const THINGS = `
order|订单|单|单子
sale|销售
transaction|交易
purchase|采购
invoice|bill|发票|账单
payment|付款|支付
refund|退款
return|退货
shipment|delivery|发货|配送|运单
contract|合同
deal|opportunity|商机
lead|线索
subscription|订阅
account|账户|账号
loan|贷款
claim|理赔
policy|保单
product|goods|merchandise|产品|商品|货品 > item
item|物品|条目 > product
material|物料|材料
part|零件|部件
supplier|vendor|供应商|供货商
manufacturer|maker|制造商|厂商|厂家
company|firm|企业|公司
store|shop|门店|店铺|商店
branch|分店|分行|分公司
warehouse|仓库
factory|plant|工厂
machine|机器
device|equipment|设备
sensor|传感器
server|服务器
station|站点|车站
campaign|营销活动|活动
ad|advertisement|广告
project|项目
task|任务
ticket|工单
issue|问题
bug|defect|缺陷
incident|accident|事故
complaint|投诉
request|请求
call|通话
message|消息
review|评价
post|帖子
article|文章
page|页面
session|会话
visit|访问|就诊
event|事件
appointment|预约
booking|reservation|预订
trip|ride|journey|行程
flight|航班
airline|航空公司
airport|机场
route|路线|线路
vehicle|car|车辆|汽车
vessel|船舶
hotel|酒店
room|房间
house|home|property|房屋|房源|房子
building|楼宇|建筑
restaurant|餐厅
dish|菜品
hospital|医院
drug|medicine|medication|药品|药物
school|学校
university|college|大学|学院
course|课程
exam|test|考试
book|图书|书|书籍
publisher|出版社
paper|论文
movie|film|电影|影片
song|track|歌曲|曲目
album|专辑
video|视频
game|游戏
match|比赛
team|球队|团队|队伍
club|俱乐部
award|奖项
animal|动物
pet|宠物
sample|样本|样品
experiment|实验
measurement|reading|observation|测量|读数|观测
survey|问卷
expense claim|reimbursement|报销|报销单
bank|银行
fund|基金
museum|博物馆
park|公园
`;

/** What describes a row. */
export const ATTRIBUTES = `
name|名称|名字|姓名|名
full name|全名 > name
first name|given name|forename
last name|surname|family name|姓氏
title|标题|片名|书名
id|identifier|编号|号|工号|序号
code|编码|代码
number|num|no|号码
date|日期
time|timestamp|datetime|时间
year|年份|年度|年
month|月份|月
quarter|季度
category|类别|品类|分类|类目|种类 > type
type|kind|类型 > category
subcategory|子类|子类别
status|状态
stage|phase|阶段
level|tier|等级|级别|层级
grade|年级|等级
class|班级|班|舱位
group|组|分组|小组
segment|细分|客群
priority|优先级
severity|严重程度
region|区域|地区|大区|片区 > zone, territory
zone|分区
territory|辖区
continent|大洲
country|nation|国家
nationality|国籍
province|省份|省
state|州
city|town|城市|市 > location, office
district|borough|区县|城区
address|地址
location|place|site|地点|位置|所在地 > office, city
office|office location|办公室|办公地点|办公地|办事处|工作地点|办公城市
postcode|zip|zip code|postal code|邮编
origin|departure|出发地|产地
destination|目的地
department|dept|division|部门|科室|院系
job title|title|job|role|position|occupation|职位|岗位|职务|职称|职业
employment|雇佣|用工|聘用|雇用
hire|hired|hiring|joined|join|joiner|入职|招聘|招|录用
termination|terminated|离职
birth|born|dob|出生
birthday|生日
start|started|begin|开始 > hire
end|ended|结束
create|created|issued|创建
new|新增
update|updated|更新
signup|sign up|signed up|registration|registered|register|注册
ship|shipped|shipping|发货
due|deadline|expiry|expiration|expire|expiring|到期|截止
cancel|cancelled|canceled|cancellation|取消
arrival|arrived|delivery|delivered|到货|送达
closed|resolved|关闭
change|movement|adjustment|变动
release|released|published|发布|上映|发行|出版
open|opened|开业
ordered|下单
sold|销售
gender|sex|性别
education|degree|学历|学位
major|专业
subject|科目|学科
marital status|婚姻状况
industry|sector|行业
channel|渠道
source|来源
platform|平台
brand|品牌
model|型号|车型
version|版本
color|colour|颜色
style|风格|款式
genre|流派|体裁
language|语言
currency|ccy|币种|币别|货币
method|mode|方式|方法
plan|套餐|方案
reason|cause|原因
result|outcome|结果
note|remark|comment|memo|备注
description|desc|描述|说明
tag|label|标签
email|e mail|email address|邮箱|电子邮件
phone|telephone|mobile|phone number|电话|手机|手机号
website|url|网址
browser|浏览器
carrier|shipper|承运商|快递公司
shift|班次
season|季节|赛季
weather|天气
species|物种
diagnosis|诊断
floor|楼层
bedroom|卧室
performance|绩效
training|trained|培训
commute|commuting|通勤
completed|complete|完成
annual|yearly|年度
net|净
gross|毛
actual|实际
target|quota|目标
unit|单位
km|kilometer|kilometre|公里|千米
kg|kilogram|公斤|千克
mile|英里
second|sec|秒
`;
