/** Close to the groups of Regulation 396/2005's Annex I for crops, and to GB 2760's for what is made from them. */
export const FOOD_GROUPS = [
  'citrus fruit',
  'pome fruit',
  'stone fruit',
  'berries and grapes',
  'tropical and other fruit',
  'root vegetables',
  'bulb and stem vegetables',
  'fruiting vegetables',
  'brassicas',
  'leafy vegetables',
  'legume vegetables',
  'other vegetables',
  'fungi and algae',
  'herbs and spices',
  'pulses and soya',
  'nuts and seeds',
  'cereals',
  'bakery and snacks',
  'meat',
  'fish',
  'shellfish',
  'dairy',
  'eggs',
  'oils and fats',
  'sweets and honey',
  'sauces and seasonings',
  'tea and coffee',
  'drinks',
  'prepared dishes',
  'infant and special foods',
] as const;
export type FoodGroup = (typeof FOOD_GROUPS)[number];

export const FOOD_STATES = ['fresh', 'processed'] as const;
type FoodState = (typeof FOOD_STATES)[number];

export interface FoodClass {
  group: FoodGroup;
  state: FoodState;
}
