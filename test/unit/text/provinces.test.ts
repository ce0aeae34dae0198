import { expect, test } from 'vitest';
import { distanceKm, findProvince } from '../../../src/domain/provinces.ts';

test.each([
  ['四川', 'Sichuan', 'west'],
  ['中国 廣東省深圳市', 'Guangdong', 'east'],
  ['内蒙古自治区', 'Inner Mongolia', 'west'],
  ['黑龙江市场监管局', 'Heilongjiang', 'northeast'],
  ['SHANXI Province', 'Shanxi', 'central'],
  ['shaanxi', 'Shaanxi', 'west'],
  ['Hong Kong', 'Hong Kong', null],
])('%s is %s, in the zone %s', (text, name, zone) => expect(findProvince(text)).toMatchObject({ name, zone }));

test.each(['', 'France', '北京路12号', '河北区', 'Hunanese', 'Beijing Road', 'constructor'])(
  '%s is no province',
  (text) => expect(findProvince(text)).toBeNull(),
);

test('distances are between capitals', () => {
  const [beijing, shanghai] = [findProvince('北京')!, findProvince('上海')!];
  expect(distanceKm(beijing, shanghai)).toBeCloseTo(1067, -1);
  expect(distanceKm(shanghai, beijing)).toBe(distanceKm(beijing, shanghai));
  expect(distanceKm(beijing, beijing)).toBe(0);
});
