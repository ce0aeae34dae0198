import { plainForms } from '../text/fold.ts';

export type EconomicZone = 'east' | 'central' | 'west' | 'northeast';

export interface Province {
  readonly name: string;
  /** The National Bureau of Statistics' four regions, which leave out Hong Kong, Macao and Taiwan. */
  readonly zone: EconomicZone | null;
  /** Of the capital, in degrees. */
  readonly latitude: number;
  readonly longitude: number;
}

const TABLE: readonly [name: string, others: string, zone: EconomicZone | null, latitude: number, longitude: number][] =
  [
    ['Beijing', '北京', 'east', 39.9, 116.41],
    ['Tianjin', '天津', 'east', 39.13, 117.2],
    ['Hebei', '河北', 'east', 38.04, 114.51],
    ['Shanghai', '上海', 'east', 31.23, 121.47],
    ['Jiangsu', '江苏|江蘇', 'east', 32.06, 118.8],
    ['Zhejiang', '浙江', 'east', 30.27, 120.16],
    ['Fujian', '福建', 'east', 26.07, 119.3],
    ['Shandong', '山东|山東', 'east', 36.65, 117.12],
    ['Guangdong', '广东|廣東', 'east', 23.13, 113.26],
    ['Hainan', '海南', 'east', 20.04, 110.2],
    ['Shanxi', '山西', 'central', 37.87, 112.55],
    ['Anhui', '安徽', 'central', 31.82, 117.23],
    ['Jiangxi', '江西', 'central', 28.68, 115.86],
    ['Henan', '河南', 'central', 34.75, 113.63],
    ['Hubei', '湖北', 'central', 30.59, 114.31],
    ['Hunan', '湖南', 'central', 28.23, 112.94],
    ['Inner Mongolia', '内蒙|內蒙|Nei Mongol|Neimenggu', 'west', 40.84, 111.75],
    ['Guangxi', '广西|廣西', 'west', 22.82, 108.37],
    ['Chongqing', '重庆|重慶', 'west', 29.56, 106.55],
    ['Sichuan', '四川', 'west', 30.57, 104.07],
    ['Guizhou', '贵州|貴州', 'west', 26.65, 106.63],
    ['Yunnan', '云南|雲南', 'west', 25.04, 102.71],
    ['Tibet', '西藏|Xizang', 'west', 29.65, 91.14],
    ['Shaanxi', '陕西|陝西', 'west', 34.34, 108.94],
    ['Gansu', '甘肃|甘肅', 'west', 36.06, 103.83],
    ['Qinghai', '青海', 'west', 36.62, 101.78],
    ['Ningxia', '宁夏|寧夏', 'west', 38.49, 106.23],
    ['Xinjiang', '新疆|兵团|兵團', 'west', 43.83, 87.62],
    ['Liaoning', '辽宁|遼寧', 'northeast', 41.81, 123.43],
    ['Jilin', '吉林', 'northeast', 43.82, 125.32],
    ['Heilongjiang', '黑龙江|黑龍江', 'northeast', 45.8, 126.53],
    ['Hong Kong', '香港|Hongkong', null, 22.32, 114.17],
    ['Macao', '澳门|澳門|Macau', null, 22.2, 113.54],
    ['Taiwan', '台湾|台灣|臺灣', null, 25.03, 121.57],
  ];

const BY_NAME = new Map<string, Province>(
  TABLE.flatMap(([name, others, zone, latitude, longitude]) => {
    const province = { name, zone, latitude, longitude };
    return [name, ...others.split('|')].map((spelling) => [spelling.toLowerCase(), province] as const);
  }),
);

const COUNTRY = '(?:(?:中[国國]|中华人民共和国|china)[ ,/·-]{0,3})?';
/** Streets and districts are often named after provinces: 北京路 is in Guangzhou, and 河北区 in Tianjin. */
const NAMESAKE = '[东南西北中]?(?:路|街|大道|大街)|[区县镇乡村]|州|藏族| (?:road|rd|street|st|avenue)\\b';
const LEADING_PROVINCE = new RegExp(`^${COUNTRY}(${[...BY_NAME.keys()].join('|')})(?!(?<=[a-z])[a-z]|${NAMESAKE})`);

/** The Chinese province that a text names, or that an address starts with. */
export function findProvince(text: string): Province | null {
  const name = LEADING_PROVINCE.exec(plainForms(text).toLowerCase())?.[1];
  return BY_NAME.get(name ?? '') ?? null;
}

const EARTH_RADIUS_KM = 6371;

/** The great-circle distance between two capitals (haversine), to the kilometre. */
export function distanceKm(from: Province, to: Province): number {
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(from.latitude)) * Math.cos(radians(to.latitude));
  const h = haversine(to.latitude - from.latitude) + narrowing * haversine(to.longitude - from.longitude);
  return Math.round(2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(h)));
}
