/** Spellings are in lower case without spaces, with µ written `u`. Sizes are decimals, so that they stay exact. */
type Measure = readonly [kind: string, size: string, spellings: string];

/** What stands above the stroke. With `PER`, the base units are mg/kg, mg/L, CFU/kg and so on. */
export const AMOUNTS: readonly Measure[] = [
  ['mass', '1e6', 'kg kilogram kilograms 千克 公斤'],
  ['mass', '1e3', 'g gram grams 克 公克'],
  ['mass', '1', 'mg milligram milligrams 毫克'],
  ['mass', '1e-3', 'ug mcg microg microgram micrograms 微克'],
  ['mass', '1e-6', 'ng nanogram nanograms 纳克 奈克'],
  ['mass', '1e-9', 'pg picogram picograms 皮克'],
  ['volume', '1e3', 'l 升'],
  ['volume', '1', 'ml 毫升'],
  ['volume', '1e-3', 'ul 微升'],
  ['moles', '1e3', 'mol'],
  ['moles', '1', 'mmol'],
  ['moles', '1e-3', 'umol'],
  ['equivalents', '1', 'meq meqo2'],
  ['colonies', '1', 'cfu ufc kbe kve'],
  ['probable number', '1', 'mpn npp nmp'],
  ['count', '1', '个 個'],
  ['activity', '1e3', 'kbq'],
  ['activity', '1', 'bq'],
  ['international units', '1', 'iu'],
  ['energy', '1', 'kj'],
  ['energy', '4.184', 'kcal'],
  ['conductance', '1e3', 'ms'],
  ['conductance', '1', 'us'],
];

/** What stands below the stroke, after an optional number: the 100 mL of g/100mL. */
export const PER: readonly Measure[] = [
  ['mass', '1', 'kg kilogram 千克 公斤'],
  ['mass', '1e-3', 'g gram 克 公克'],
  ['mass', '0.1', '百克'],
  ['mass', '1e-6', 'mg 毫克'],
  ['volume', '1', 'l litre liter dm3 升 公升'],
  ['volume', '0.1', 'dl'],
  ['volume', '1e-3', 'ml cm3 毫升'],
  ['volume', '1e3', 'm3'],
  ['area', '100', 'm2'],
  ['area', '1', 'dm2'],
  ['area', '0.01', 'cm2 平方厘米'],
  ['length', '1', 'cm'],
  ['length', '100', 'm'],
  ['energy', '1', 'kj'],
  ['energy', '4.184', 'kcal'],
  ['day', '1', 'd day 日 天 每日'],
];

/** Names of whole units, EFSA's SSD2 codes among them. */
export const SHORTHANDS: readonly (readonly [unit: string, spellings: string])[] = [
  ['mg/kg', 'ppm partspermillion g061a'],
  ['ug/kg', 'ppb partsperbillion g050a'],
  ['ng/kg', 'ppt partspertrillion'],
  ['g/100g', '%w/w %(w/w) %m/m %(m/m) wt%'],
  ['g/100ml', '%w/v %(w/v) %m/v %(m/v)'],
  ['ml/100ml', '%vol %(vol) vol% %v/v %(v/v) %abv'],
];

/** Units of scales that go below zero. */
export const SIGNED = ['°c', '°f', '°', 'mv'];
/** Units that convert to nothing else. */
export const STANDALONE = '倍 度 ph aw ntu °t °p °bx °brix brix ebc mm'.split(' ');
/** Ways to say that a number has no unit. */
export const NO_UNIT = ['无', '無', '无量纲', '无单位', 'none', 'unitless', 'dimensionless'];

/** What an amount is a share of. Amounts on different bases are not compared. */
export const BASES: readonly (readonly [basis: string, spellings: string])[] = [
  ['dry matter', 'dw dm dryweight drymatter drybasis 干重 干基'],
  ['fat', 'fat lipid fatbasis 脂肪'],
  ['', 'ww fw wetweight freshweight 湿重 鲜重'],
];
