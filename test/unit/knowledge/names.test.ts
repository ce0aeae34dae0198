import { describe, expect, test } from 'vitest';
import { namesIn, SUBSTANCES } from '../../../src/domain/knowledge/substances.ts';
import { changeUnderAliases, traceAliases, underAliases } from '../../../src/domain/risk/aliases.ts';
import { DEFAULT_HAZARDS, hazardOf } from '../../../src/domain/risk/hazards.ts';
import { scoreDataset } from '../../../src/domain/risk/model.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { datasetOf, program, train } from '../../support/synthetic.ts';

const rules = createRules({});
const keyOf = (name: string) => rules.nameAnalyte(name).key;
const classOf = (name: string) => hazardOf(keyOf(name), DEFAULT_HAZARDS)?.name;

describe('analytes', () => {
  test('every listed name has its own entry’s key and class, and a stored key leads to itself', () => {
    const astray = SUBSTANCES.flatMap((list) =>
      namesIn(list).flatMap((names) =>
        [...names, keyOf(names[0])].filter(
          (name) => keyOf(name) !== keyOf(names[0]) || classOf(name) !== list.hazard?.name,
        ),
      ),
    );
    expect(astray).toEqual([]);
    const firsts = SUBSTANCES.flatMap(namesIn).map(([first]) => keyOf(first));
    expect(new Set(firsts).size).toBe(firsts.length);
  });

  test.each([
    ['Cadmium', 'Cd', '镉', '鎘', '镉(以Cd计)', 'Cadmium (镉)', '镉 Cd'],
    ['AOZ', '呋喃唑酮代謝物', '呋喃唑酮代谢物（AOZ）'],
    ['Chlorpyrifos', 'Chlorpyrifos-ethyl'],
    ['Salmonella spp.', '沙門氏桿菌'],
  ])('%s is one analyte under all its names', (...names) => expect(new Set(names.map(keyOf)).size).toBe(1));

  test.each([
    ['arsenic', 'total arsenic', '无机砷'],
    ['mercury', '甲基汞'],
    ['CO', 'cobalt'],
    ['furazolidone', 'AOZ'],
    ['chlorpyrifos', '甲基毒死蜱', 'chlorpyrifos (dimethoate)'],
    ['nitrate', '亚硝酸盐'],
  ])('%s is apart from its near names', (...names) => expect(new Set(names.map(keyOf)).size).toBe(names.length));

  test('an alias covers all of a substance’s names, but one from a symbol parts it from them', () => {
    const { nameAnalyte } = createRules({ analyteAliases: { 镉: 'Kadmium', AS: 'Acid soluble' } });
    expect(['Cd', 'cadmium', 'As', '砷'].map((name) => nameAnalyte(name).key)).toEqual([
      'kadmium',
      'kadmium',
      'acidsoluble',
      'arsenic',
    ]);
  });

  test.each([
    ['banned or highly toxic pesticide', ['Carbofuran (sum)', "p,p'-DDT", 'Endosulfan sulfate', '環氧乙烷']],
    ['banned or highly toxic pesticide', ["DDE p,p'", "DDT o,p'", 'Total DDT', 'BHC beta', 'alpha HCH', '磷化铝']],
    ['contaminant', ['PCB 153', 'Lead total', 'Total PFAS']],
    ['pathogen', ['STEC O26']],
    ['marine toxin', ['PSP toxins', 'Total DSP']],
    ['plant toxin', ['Total cyanide']],
    [undefined, ['Potassium ferrocyanide', 'Europium', 'CRP', 'Asp']],
    ['banned veterinary drug', ['Nitrofuran metabolites', 'SEM', '氧氟沙星']],
    ['marine toxin', ['Neosaxitoxin', '麻痺性貝毒']],
    ['virus', ['Norovirus GII', '諾羅病毒']],
    ['allergen', ['Undeclared milk', 'Allergen labelling', 'Peanut']],
    ['illegal additive', ['罌粟殼', 'Sudan Red 7B']],
    [undefined, ['enrofloxacin', 'methionine', 'nicotinamide', '苯甲醛', '呋虫胺', '花生酸', 'Chlorate (milk)']],
  ])('the class %s', (name, analytes) => expect(analytes.map(classOf)).toEqual(analytes.map(() => name)));
});

describe('countries', () => {
  const count = (attribute: string, values: string[], { attributes } = rules) =>
    new Set(values.map((value) => attributes.valueKey(attribute, value))).size;

  test.each([
    ['China', 'CN', 'CHN', '中国', '中國', "People's Republic of China"],
    ['the Netherlands', 'NL', 'Holland (Netherlands)', '荷蘭'],
    ['United States', 'U.S.A.', 'us', '美国'],
    ['Türkiye', 'Turkey', '土耳其'],
    ['New Zealand', '新西兰', '紐西蘭'],
  ])('%s is one origin under all its names', (...names) => expect(count('origin', names)).toBe(1));

  test('a state’s code is a country only under a header that says so', () => {
    expect(count('origin', ['CA', 'Canada', 'GD', 'Grenada'])).toBe(4);
    expect(count('countryoforigin', ['CA', 'Canada', 'NA', 'Namibia'])).toBe(3);
    expect(count('brand', ['CN', 'China'])).toBe(2);
    expect(count('origin', ['Jersey (UK)', 'Jersey', 'UK', 'China / USA', 'China'])).toBe(5);
  });

  test('an alias from a country covers its other names', () => {
    const aliased = createRules({ attributes: { origin: { aliases: { Spain: 'Iberia' } } } });
    expect(count('origin', ['ES', '西班牙', 'Iberia'], aliased)).toBe(1);
  });
});

describe('what was stored before names were merged', () => {
  const ORIGINS = { Arden: 'China', Brill: '中国', Corve: 'CN' };
  const entries = program({ samples: 150, failureRate: 0.2 }).map((entry, index) => ({
    ...entry,
    attributes: { food: entry.attributes.food, origin: ORIGINS[entry.attributes.origin] ?? 'Peru' },
    results: entry.results.map((result) =>
      result.analyte === 'lead' ? { ...result, analyte: ['lead', 'Pb', '铅'][index % 3] } : result,
    ),
  }));

  test('a generation gives the scores that it gave', () => {
    const unmerged = createRules({});
    unmerged.nameAnalyte = (name) => ({ ...rules.nameAnalyte(name), key: rules.nameAnalyte(name).spellingKey });
    unmerged.attributes.holdsCountries = () => false;
    const { scheme, model, scores } = train(datasetOf(entries, unmerged));
    const today = (stored) => scoreDataset({ scheme: underAliases(stored, rules), model }, datasetOf(entries));
    expect(today({ ...scheme, mergesNames: undefined })).toEqual(scores);
    expect(today(scheme).risk).not.toEqual(scores.risk);
  });

  test('a correction finds its subject', () => {
    const dataset = datasetOf(entries);
    const { analytes, attributes } = dataset;
    const today = (change) => changeUnderAliases(change, { rules, dataset }, traceAliases({}, rules));
    expect(analytes.keys).toContain(today({ analyte: '铅', severity: 3 }).analyte);
    const { value } = today({ attribute: 'origin', value: '中国', weight: 2 });
    expect(attributes.find(({ key }) => key === 'origin').keys).toContain(value);
  });
});
