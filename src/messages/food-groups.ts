export const CHINESE_FOOD_GROUPS = {
  'citrus fruit': '柑橘类水果',
  'pome fruit': '仁果类水果',
  'stone fruit': '核果类水果',
  'berries and grapes': '浆果和葡萄',
  'tropical and other fruit': '热带及其他水果',
  'root vegetables': '根茎和薯芋类蔬菜',
  'bulb and stem vegetables': '鳞茎和茎类蔬菜',
  'fruiting vegetables': '茄果和瓜类',
  brassicas: '芸薹属蔬菜',
  'leafy vegetables': '叶菜类蔬菜',
  'legume vegetables': '豆类蔬菜',
  'other vegetables': '其他蔬菜',
  'fungi and algae': '食用菌和藻类',
  'herbs and spices': '香草和香辛料',
  'pulses and soya': '豆类及豆制品',
  'nuts and seeds': '坚果和籽类',
  cereals: '谷物及其制品',
  'bakery and snacks': '焙烤食品和零食',
  meat: '肉及肉制品',
  fish: '鱼类',
  shellfish: '虾蟹贝类',
  dairy: '乳及乳制品',
  eggs: '蛋及蛋制品',
  'oils and fats': '油脂',
  'sweets and honey': '糖、糖果和蜂蜜',
  'sauces and seasonings': '调味品',
  'tea and coffee': '茶和咖啡',
  drinks: '饮料和酒类',
  'prepared dishes': '餐饮和方便食品',
  'infant and special foods': '婴幼儿及特殊食品',
};
export const CHINESE_FOOD_STATES = { fresh: '生鲜', processed: '加工' };

const BY_ATTRIBUTE = new Map([
  ['food_group', new Map(Object.entries(CHINESE_FOOD_GROUPS))],
  ['food_state', new Map(Object.entries(CHINESE_FOOD_STATES))],
]);

/** The Chinese for a value that Tierwatch derived. Users' own values stay as they are. */
export const chineseValue = (attribute: string, value: string) => BY_ATTRIBUTE.get(attribute)?.get(value) ?? value;
