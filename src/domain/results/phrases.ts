/** Matches any phrase of a `|`-separated list at the start of a text, the longest first, and never half a word. */
function leading(...lists: string[]): RegExp {
  return new RegExp(`^(?:${alternatives(lists)})(?!(?<=[a-z])[a-z]) ?`, 'i');
}

function trailing(...lists: string[]): RegExp {
  return new RegExp(` ?(?<![a-z](?=[a-z])|/)(?:${alternatives(lists)})$`, 'i');
}

/** The phrases of `|`-separated lists as a pattern, the longest first. A space may also be a hyphen, or missing. */
export function alternatives(lists: readonly string[]): string {
  return lists
    .flatMap((list) => list.split('|'))
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[.+*()]/g, '\\$&').replaceAll(' ', '[ -]?'))
    .join('|');
}

/** The text after a phrase, or null where the phrase isn't there. */
export function without(phrase: RegExp, text: string): string | null {
  return phrase.test(text) ? text.replace(phrase, '') : null;
}

export const BELOW = leading(
  '<|less than|below|under|小于|小於|低于|低於|unter|kleiner als|inférieur à|inferior a|menor que',
);
export const AT_MOST = leading(
  '≤|≦|⩽|<=|=<|≯|max|max.|maximum|at most|up to|not more than|no more than|NMT|not exceeding',
  '不得超过|不超过|不得大于|不大于|不得高于|不高于|小于等于|小于或等于|不得超過|不超過|不大於',
);
export const ABOVE = leading('>|more than|greater than|above|over|大于|大於|高于|高於');
export const AT_LEAST = leading(
  '≥|≧|⩾|>=|=>|≮|min|min.|minimum|at least|not less than|no less than|NLT',
  '不得低于|不低于|不得小于|不小于|不得少于|不少于|大于等于|大于或等于|不得低於|不低於|不小於',
);
export const OR_LESS = trailing('max|max.|maximum|or less|以下|及以下|以内|以內|以下であること');
export const AND_BELOW = trailing('未満|未满|未滿|未満であること');
export const AND_ABOVE = trailing('超|超過|を超える');
export const OR_MORE = trailing('min|min.|minimum|or more|以上|及以上');

const REPORTING_LIMITS = [
  'LOD|LOQ|LOR|LLOQ|MDL|MQL|DL|QL|RL|CCα|CCβ|L.O.D.|L.O.Q.|LD|LQ|LDD|LDQ|BG|NG|NWG|CCalpha|CCbeta',
  'Nachweisgrenze|Bestimmungsgrenze|limite de détection|limite de quantification',
  '検出限界|検出下限|定量限界|定量下限|検出限界値|検出下限値|定量下限値|檢出極限',
  'detection limit|quantification limit|quantitation limit|reporting limit',
  'limit of detection|limit of quantification|limit of quantitation|limit of reporting',
  '检出限|定量限|检测限|报告限|方法检出限|最低检出限|方法定量限|檢出限|檢測限|定量極限|偵測極限',
];
export const REPORTING_LIMIT = leading(...REPORTING_LIMITS);

export const NOT_DETECTED = leading(
  'ND|N.D|N.D.|N. D.|N/D|not detected|non detect|non detected|none detected|no detection|not detectable|undetected',
  'undetectable|not found|none found|not present|absent|absence|negative|neg|neg.|nil|no growth|BDL|BLD|BLQ|BQL|BLOQ|BLOD',
  'no residues|no residue detected|no residues detected|no residues found|none were detected',
  'none were detected above the set RL|n.n.|nicht nachweisbar|non détecté|no detectado',
  '未检出|未檢出|未检测到|未檢測到|未测出|未验出|未驗出|无检出|無檢出|阴性|陰性|不検出|(-)',
  '検出せず|検出されず|検出しない|検出なし|未検出',
  'negativ|nicht nachgewiesen|négatif|non decelé|non décelé|negativo|ausencia|ausência|ausente|não detectado|assente',
  'non rilevato|non rilevabile|negatief|afwezig|niet aangetoond|niet aantoonbaar|nie wykryto|nieobecne',
  // A can is commercially sterile if nothing grows in it.
  'sterile|commercially sterile|commercial sterility|商业无菌|商業無菌|符合商业无菌|符合商业无菌要求|符合商業無菌',
);
export const DETECTED = leading(
  'detected|present|presence|positive|pos|pos.|trace|traces|tr|tr.|TNTC|too numerous to count|+|++|+++|(+)',
  '检出|檢出|有检出|阳性|陽性|痕量|多不可计|多不可計|検出|検出あり|検出限界以上|痕跡|微量',
  'positiv|nachweisbar|nachgewiesen|Spuren|positif|présence|détecté|positivo|presencia|presente|detectado|rilevato',
  'positief|aanwezig|aangetoond|wykryto',
  'not sterile|non sterile|unsterile|not commercially sterile|non commercially sterile',
  '非商业无菌|非商業無菌|不符合商业无菌|不符合商业无菌要求|不符合商業無菌|未达到商业无菌',
);
/** After a word for "detected", or alone, these say that there was too little to measure. */
export const NOT_QUANTIFIED = leading(
  'DNQ|not quantified|not quantifiable|unquantified|nicht bestimmbar|nicht quantifizierbar|non quantifié|non quantifiable',
  '未定量|无法定量|無法定量|不能定量',
);

/** As a limit, these join `NOT_DETECTED` in saying that none may be present. */
export const FORBIDDEN = leading(
  'not permitted|not allowed|none permitted|none allowed|prohibited|banned|forbidden|zero tolerance',
  'must be absent|shall be absent|must not be detected|shall not be detected|should not be detected',
  '不得检出|不得檢出|不应检出|不應檢出|不可检出|不能检出|不允许检出|不得含有|不得使用|不允许使用|不得添加|不添加',
  '禁止使用|禁止添加|禁用|非法使用|非法添加|不得残留|不得殘留|不得验出|不得驗出|不含',
  '検出されないこと|検出してはならない|検出されてはならない|含有してはならない|陰性であること|不検出であること',
  'must be commercially sterile|应符合商业无菌|应符合商业无菌要求|应符合商业无菌的要求|應符合商業無菌',
  // The USDA writes NT where no tolerance is set, which makes any residue a violation.
  'NT|N.T.|N.T|no tolerance|no tolerance established',
);
export const NO_LIMIT = leading(
  'no limit|no MRL|no ML|none|none set|not set|not established|not specified|not applicable|not regulated',
  '无|無|无限量|无要求|无标准|未规定|未規定|未制定|未訂定|不作要求|不做要求|不适用|不適用|适量使用|按生产需要适量使用',
);
/** Any amount is allowed. */
export const EXEMPT = leading(
  'EX|exempt|tolerance exempt|exempted|exempt from tolerance|no MRL required|MRL not required|豁免|豁免限量|免訂|免訂容許量|得免訂容許量',
);
/** Words before a limit that only say where it comes from. */
export const LIMIT_LABEL = leading('MRL|ML|limit|标签明示值|标签明示|产品明示|产品标示值|明示值|标示值|标准值|限量');
