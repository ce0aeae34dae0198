import countries from 'i18n-iso-countries/index.js';
import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { entriesOf, lazily } from './lists.ts';
import { simplified } from './simplified.ts';

/** Model-labelled: names in use besides the runtime's own (Unicode CLDR), and those that differ between its versions. */
const OTHER_NAMES: Record<string, string> = {
  ARE: 'UAE, 阿联酋, 阿拉伯联合酋长国',
  AUS: '澳洲',
  BIH: 'Bosnia, 波黑',
  BRA: 'Brasil',
  BRN: 'Brunei Darussalam',
  CHN: "PRC, PR China, People's Republic of China, Mainland China, China Mainland, 中华人民共和国, 中国大陆",
  CIV: "Ivory Coast, Cote d'Ivoire",
  COD: 'Democratic Republic of the Congo, Democratic Republic of Congo, DR Congo, DRC, 刚果民主共和国',
  COG: 'Republic of the Congo, Republic of Congo',
  CPV: 'Cape Verde, Cabo Verde',
  CZE: 'Czech Republic, Czechia, 捷克共和国',
  DEU: 'Deutschland, Federal Republic of Germany',
  DOM: 'Dominican Rep, 多米尼加',
  ESP: 'Espana',
  GBR: 'UK, Great Britain, Britain, United Kingdom of Great Britain and Northern Ireland, 联合王国',
  GRC: 'EL, Hellas',
  HKG: 'Hong Kong SAR, 中国香港',
  IDN: '印尼',
  IRL: 'Republic of Ireland, Eire',
  IRN: 'Islamic Republic of Iran, Iran (Islamic Republic of)',
  KOR: 'Republic of Korea, Korea Republic of, Korea South, Korea, 大韩民国, 南韩, 韩国',
  LAO: "Lao PDR, Lao People's Democratic Republic",
  MAC: 'Macau, Macao, 中国澳门',
  MDA: 'Republic of Moldova, Moldova Republic of',
  MKD: 'Macedonia, North Macedonia',
  MMR: 'Myanmar, Burma',
  NLD: 'Holland, Nederland',
  PRK: "Democratic People's Republic of Korea, Korea North, DPRK",
  RUS: 'Russian Federation, 俄罗斯联邦, 俄国',
  SAU: '沙特',
  SVK: 'Slovak Republic',
  SWZ: 'Swaziland, Eswatini',
  SYR: 'Syrian Arab Republic',
  TUR: 'Turkey, Turkiye',
  TWN: '中国台湾',
  TZA: 'United Republic of Tanzania, Tanzania United Republic of',
  USA: 'United States of America, 美利坚合众国',
  ZAF: 'Republic of South Africa, RSA',
};

/** Countries' codes that also stand for a state or province of the United States or China. */
const REGION_CODES = new Set(
  `al ar az ca co de ga id il in ky la ma md me mn mo ms mt nc ne pa sc sd tn va
   bj gd gs hn sh sn sx tj`.split(/\s+/),
);

const nameKey = (name: string) =>
  simplified(foldText(name))
    .normalize('NFD')
    .replace('&', 'and')
    .replace(/^the|\(the\)|[^\p{L}\d]/gu, '')
    .replace(/^saint/, 'st');

const codesByName = lazily(() => {
  const namers = ['en', 'zh-Hans', 'zh-Hant'].flatMap((locale) =>
    (['long', 'short'] as const).map((style) => new Intl.DisplayNames(locale, { type: 'region', style })),
  );
  const index = new Map<string, string>();
  for (const [alpha2, alpha3] of Object.entries(countries.getAlpha2Codes())) {
    const names = [alpha2, alpha3, ...namers.map((namer) => namer.of(alpha2)!), ...entriesOf(OTHER_NAMES[alpha3])];
    for (const name of names) if (!index.has(nameKey(name))) index.set(nameKey(name), alpha3.toLowerCase());
  }
  // These far more often mean "not available" and the European Community than Namibia and Ecuador.
  for (const code of ['na', 'ec']) index.delete(code);
  return index;
});

const LONGEST_NAME = 80;

/** A name may be given twice, as in "Holland (the Netherlands)". "Jersey (UK)" names two places, and is neither. */
const countryNamed = memoise((name): string | null => {
  if (name.length > LONGEST_NAME) return null;
  const [whole, first, second] = [name, ...name.split(/[(（]/)].map((part) => codesByName().get(nameKey(part)));
  return whole ?? (first === second ? first : null) ?? null;
});

/**
 * The ISO 3166 alpha-3 code, in lower case, of the country that a name or code stands for. A code that may be a state's,
 * such as CA, counts only if the caller knows that the text is a country.
 */
export function countryKey(name: string, { isCountry }: { isCountry: boolean }): string | undefined {
  const mayBeRegion = REGION_CODES.has(name.toLowerCase());
  return (isCountry || !mayBeRegion ? countryNamed(name) : null) ?? undefined;
}

/** The ISO 3166 alpha-2 code of a place that was given this key, if it is a country. */
export function alpha2Of(key: string, name: string): string | undefined {
  return countryNamed(name) === key ? countries.alpha3ToAlpha2(key.toUpperCase()) : undefined;
}
