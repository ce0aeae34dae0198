import { describe, expect, it } from 'vitest';
import { AttributeRules } from '../../../src/domain/samples/attributes.ts';
import { deriveAttributes } from '../../../src/domain/samples/derived.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { nearestNames } from '../../../src/text/nearest.ts';
import { datasetOf, numbered, result, sample } from '../../support/synthetic.ts';

describe('spellings', () => {
  const cellsOf = ({ values, codes }) => [...codes].map((code) => values[code]);
  const column = (cells, settings = {}) => {
    const entries = numbered(cells.map((cell, row) => ({ attributes: { [row % 2 ? 'Origin' : 'origin ']: cell } })));
    return cellsOf(datasetOf(entries, createRules({ attributes: { ORIGIN: settings } })).attributes[0]);
  };

  it('shows a value in its commonest spelling', () => {
    expect(column(['PERU', 'Peru', 'Chile', 'Ｐｅｒｕ', 'Peru'])).toEqual(['Peru', 'Peru', 'Chile', 'Peru', 'Peru']);
  });

  it('shows a value under the name that its alias gives', () => {
    expect(column(['usa', 'UNITED STATES', 'Peru'], { aliases: { USA: 'United States' } })).toEqual([
      'United States',
      'United States',
      'Peru',
    ]);
  });

  it.each([
    { US: 'USA', USA: 'United States' },
    { USA: 'United States', US: 'USA' },
  ])('follows the chain %o', (aliases) => {
    expect(new Set(column(['US', 'USA', 'united states'], { aliases }))).toEqual(new Set(['United States']));
  });

  it('makes one value of aliases that go round in a circle', () => {
    expect(new Set(column(['a', 'b', 'c'], { aliases: { a: 'b', b: 'a', c: 'b' } })).size).toBe(1);
  });

  it('reads numbers in a numeric attribute, and keeps other text', () => {
    expect(column([5, '5.0', 'unknown'])).toEqual([5, 5, 'unknown']);
  });

  it('makes one analyte of its spellings', () => {
    const entries = numbered(['Boscalid', 'BOSCALID', 'Boscalid'].map((name) => ({ results: [result(name, 1)] })));
    expect(datasetOf(entries).analytes).toMatchObject({ keys: ['boscalid'], values: ['Boscalid'] });
  });

  it('suggests the nearest names', () => {
    const names = ['variety', 'country', 'county', 'country of origin'];
    expect(nearestNames('Cuntry', names, 2)).toEqual(['country', 'county']);
    expect(nearestNames('origin', names, 1)).toEqual(['country of origin']);
  });
});

it('finds a role by its usual headers, and first by the settings', () => {
  const entry = sample({ attributes: { Country: 'Peru', 'Country of origin': 'Chile', grown: 'Cuba', product: 'x' } });
  const found = (settings, role) => new AttributeRules(settings).inRole(entry, role).map(({ value }) => value);
  expect(found({}, 'origin')).toEqual(['Chile', 'Peru']);
  expect(found({ Grown: { role: 'origin' } }, 'origin')).toEqual(['Cuba', 'Chile', 'Peru']);
  expect(found({ product: { role: 'producer' } }, 'food')).toEqual([]);
});

describe('derived attributes', () => {
  const derive = (parts) => deriveAttributes(sample({ sampledOn: '2022-04-01', ...parts }), new AttributeRules());

  it('gives the quarters', () => {
    expect(derive({ producedOn: '2022-03-31' })).toMatchObject({ sampling_quarter: 'Q2', production_quarter: 'Q1' });
  });

  it.each([
    ['2022-04-01', 1],
    ['2022-03-27', 0.75],
    ['2022-03-12', 0],
    ['2022-03-02', -0.5],
    ['2022-04-02', null],
  ])('gives the share of 20 days left since %s', (producedOn, share) => {
    expect(derive({ producedOn, shelfLife: '20 days' }).shelf_life_left).toBe(share);
  });

  it('derives nothing from a default date', () => {
    expect(derive({ dateIsDefault: true, producedOn: '2022-03-27', shelfLife: '20 days' })).toMatchObject({
      sampling_quarter: null,
      shelf_life_left: null,
    });
  });

  it('gives zones and the distance between provinces', () => {
    const derived = derive({ attributes: { 生产企业地址: '四川省成都市', 抽样省份: '北京' } });
    expect(derived).toMatchObject({ origin_zone: 'west', economic_zone: 'east' });
    // Chengdu is about 1,520 km from Beijing.
    expect(Math.abs(derived.transport_km - 1520)).toBeLessThan(20);
    expect(derive({ attributes: { origin: 'Peru', province: '北京' } })).toMatchObject({
      origin_zone: null,
      transport_km: null,
    });
  });
});
