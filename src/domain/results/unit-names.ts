/** Spellings are in lower case without spaces, with µ written `u`. Sizes are decimals, so that they stay exact. */
type Measure = readonly [kind: string, size: string, spellings: string];

/** What stands before the slash. With `PER`, the base units are mg/kg, mg/L, CFU/kg and so on. */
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
  ['equivalents', '1', 'meq meqo2 mval'],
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

/** What stands after the slash, after an optional number: the 100 mL of g/100mL. */
export const PER: readonly Measure[] = [
  ['mass', '1', 'kg kilogram 千克 公斤'],
  ['mass', '1e-3', 'g gram 克 公克'],
  ['mass', '0.1', '百克'],
  ['mass', '1e-6', 'mg 毫克'],
  ['volume', '1', 'l litre liter dm3 升 公升'],
  ['volume', '100', 'hl'],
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

/** Names of whole units. */
export const SHORTHANDS: readonly (readonly [unit: string, spellings: string])[] = [
  ['mg/kg', 'ppm partspermillion'],
  ['ug/kg', 'ppb partsperbillion'],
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

/** SSD2's codes for units, by their number: 61 is G061A. Codes that aren't listed compare only with themselves. */
export const SSD2_UNITS: readonly string[] = [
  '1:bq/kg 2:bq/l 4:none 8:° 9:°brix 11:°p 13:g/100g 14:g/100ml 15:g/kg 16:g/l 17:g/ml 21:/10g 22:/100g 23:/100ml',
  '24:/20ml 25:/25g 26:/250ml 27:/50ml 28:/g 29:/kg 32:/cm2 33:kg/25g 35:kj/100g 36:cfu 37:cfu/100ml 38:cfu/25g',
  '39:cfu/25ml 40:cfu/250ml 41:cfu/50ml 42:cfu/g 43:cfu/ml 44:cfu/cm2 45:ug/0.01g 46:ug/100g 47:ug/100ml 48:ug/25g',
  '49:ug/g 50:ug/kg 51:ug/l 52:ug/ml 53:ug/dm2 56:us/cm 57:mg/100g 58:mg/100ml 60:mg/g 61:mg/kg 62:mg/l 63:mg/mg',
  '64:mg/dm2 66:meq/kg 67:ml/10g 68:ml/100g 69:ml/100ml 70:mmol/kg 71:mmol/l 72:ms/m 73:ms/cm 75:mpn/g 76:ng/g',
  '77:ng/kg 78:ng/l 79:ng/ml 80:pg/g 81:pg/kg 83:‰ 88:%vol 91:/0.1g 92:/10g 93:/100g 94:/25g 95:/g 105:iu 106:kj',
  '107:kcal 112:ul 113:us 115:mmol 118:ms 119:mol 120:ng 125:pg 138:% 141:°c 142:ul/10g 143:ul/g 144:ul/kg 145:ul/l',
  '147:ebc 148:g 149:kg/m2 150:kg/m3 151:kj/100ml 152:kj/l 154:l 155:mg 156:ml 157:mm 159:meq 160:meq/l 163:ntu',
  '164:/0.1g 165:/ml 167:kg 171:g/hl 174:/25ml 175:/l 177:kcal/100g 178:kcal/100ml 179:kcal/l 187:meq/kg 188:mg/l',
  '190:mg/cm2 191:mg/ml 193:mmol/100g 208:ug/d 209:mg/d 233:g/d 235:mg/m3 239:kg/d 245:ug/m3 246:ug/m2 247:ug/cm2',
  '252:iu/g 253:ml/kg 254:kg/l 256:ul/cm2 261:meq/g 281:ng/cm2 283:ug 288:ppm 295:log 303:umol 304:umol/g',
];
