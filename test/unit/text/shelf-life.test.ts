import { expect, test } from 'vitest';
import { shelfLifeDays } from '../../../src/domain/shelf-life.ts';

test.each([
  ['2年', 730],
  ['2 年', 730],
  ['常温下9个月', 270],
  ['2～8 ℃下6 個月', 180],
  ['18 months', 540],
  ['十八个月', 540],
  ['两年', 730],
  ['半年', 183],
  ['一年半', 548],
  ['一个半月', 45],
  ['1 year and 6 months', 545],
  ['1,5 years', 548],
  ['6-9 months', 180],
  ['3 weeks', 21],
  ['72小时', 3],
  ['180', 180],
  ['-18℃以下12个月', 360],
  ['12个月，开封后3天', 360],
  ['12 months, 3 days after opening', 360],
  ['见包装', null],
  ['', null],
  ['0天', null],
  ['-5 days', null],
  ['2025年3月14日', null],
  ['至25年3月14日', null],
  ['12345 days', null],
])('%s is %s days', (text, days) => expect(shelfLifeDays(text, '2024-07-01')).toBe(days));

test.each([
  ['2～8 ℃下6 个月，25 ℃下3 个月', 180, 90],
  ['常温3个月；冷藏6个月', 180, 90],
  ['6 months at 4°C, 3 months at 25°C', 180, 90],
  ['90天(0-4℃)/30天(常温)', 90, 30],
  ['25℃以下90天，25℃以上45天', 90, 45],
  ['夏季3天，春秋季5天，冬季7天', 7, 3],
  ['一、四季度60天，二、三季度45天', 60, 45],
  ['5月-10月30天，11月至次年4月45天', 45, 30],
  ['3 days in summer; 7 days in winter', 7, 3],
  ['常温6个月，冷冻12个月', 180, 180],
])('%s is %d days in January and %d in July', (text, january, july) => {
  expect([shelfLifeDays(text, '2024-01-15'), shelfLifeDays(text, '2024-07-15')]).toEqual([january, july]);
});
