import { expect, test } from 'vitest';
import { ANIMAL_FOODS } from '../../../src/domain/knowledge/animal-foods.ts';
import { FOOD_GROUPS } from '../../../src/domain/knowledge/food-groups.ts';
import { classifyFood } from '../../../src/domain/knowledge/foods.ts';
import { entriesOf } from '../../../src/domain/knowledge/lists.ts';
import { PLANT_FOODS } from '../../../src/domain/knowledge/plant-foods.ts';
import { AttributeRules } from '../../../src/domain/samples/attributes.ts';
import { deriveAttributes } from '../../../src/domain/samples/derived.ts';
import { CHINESE_FOOD_GROUPS } from '../../../src/messages/food-groups.ts';
import { sample } from '../../support/synthetic.ts';

test.each([
  ['Cherry tomatoes', 'fruiting vegetables', 'fresh'],
  ['CHERRIES, Frozen', 'stone fruit', 'processed'],
  ['SpringOnions', 'bulb and stem vegetables', 'fresh'],
  ['Milk chocolate', 'sweets and honey', 'processed'],
  ['Chocolate milk drink', 'drinks', 'processed'],
  ['Butter beans', 'pulses and soya', 'fresh'],
  ['Peanut butter', 'nuts and seeds', 'processed'],
  ['Crab meat', 'shellfish', 'fresh'],
  ['Tinned tuna in olive oil', 'fish', 'processed'],
  ['Pepper, black', 'herbs and spices', 'processed'],
  ['Eggs (free range)', 'eggs', 'fresh'],
  ['Bread sugar-free', 'bakery and snacks', 'processed'],
  ['Pears, baby food', 'infant and special foods', 'processed'],
  ['Jalapeños', 'fruiting vegetables', 'fresh'],
  ['花生油', 'oils and fats', 'processed'],
  ['酱油', 'sauces and seasonings', 'processed'],
  ['油麦菜', 'leafy vegetables', 'fresh'],
  ['鸡毛菜', 'brassicas', 'fresh'],
  ['牛肉干', 'meat', 'processed'],
  ['鮮雞蛋', 'eggs', 'fresh'],
  ['蘋果(進口)', 'pome fruit', 'fresh'],
  ['婴幼儿配方奶粉', 'infant and special foods', 'processed'],
])('%s is %s, %s', (name, group, state) => expect(classifyFood(name)).toEqual({ group, state }));

test.each(['', 'A01DJ', 'Other', 'Frozen', 'constructor', '其他类'])('%j has no group', (name) =>
  expect(classifyFood(name)).toBeNull(),
);

test('no word is hidden by another group’s, and each group has words and a Chinese name', () => {
  const lists = { ...PLANT_FOODS, ...ANIMAL_FOODS };
  const astray = Object.entries(lists).flatMap(([group, words]) =>
    entriesOf(Object.values(words).join('\n')).filter((word) => classifyFood(word)?.group !== group),
  );
  expect(astray).toEqual([]);
  expect(Object.keys(lists).sort()).toEqual(FOOD_GROUPS.toSorted());
  expect(Object.keys(CHINESE_FOOD_GROUPS)).toEqual(FOOD_GROUPS);
});

test('the most specific known name decides, after aliases, and a correction wins', () => {
  const rules = new AttributeRules({ food: { aliases: { AP: 'Apples' } } }, undefined, { ap: { state: 'processed' } });
  const derive = (attributes) => deriveAttributes(sample({ attributes }), rules);
  expect(derive({ food: 'APPLES' })).toMatchObject({ food_group: 'pome fruit', food_state: 'processed' });
  expect(derive({ 食品大类: '调味品', 食品细类: '其他类' }).food_group).toBe('sauces and seasonings');
  expect(derive({ 食品大类: '调味品', 食品细类: '花椒' }).food_group).toBe('herbs and spices');
  expect(derive({ brand: 'Apple' }).food_group).toBeNull();
});
