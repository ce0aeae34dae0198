/** Matches any phrase of a `|`-separated list at the start of a text, the longest first, and never half a word. */
function leading(...lists: string[]): RegExp {
  return new RegExp(`^(?:${alternatives(lists)})(?!(?<=[a-z])[a-z]) ?`, 'i');
}

function trailing(...lists: string[]): RegExp {
  return new RegExp(` ?(?<![a-z](?=[a-z])|/)(?:${alternatives(lists)})$`, 'i');
}

function alternatives(lists: string[]): string {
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

export const BELOW = leading('<|less than|below|under|小于|小於|低于|低於');
export const AT_MOST = leading(
  '≤|≦|⩽|<=|=<|≯|max|max.|maximum|at most|up to|not more than|no more than|NMT|not exceeding',
  '不得超过|不超过|不得大于|不大于|不得高于|不高于|小于等于|小于或等于|不得超過|不超過|不大於',
);
export const ABOVE = leading('>|more than|greater than|above|over|大于|大於|高于|高於');
export const AT_LEAST = leading(
  '≥|≧|⩾|>=|=>|≮|min|min.|minimum|at least|not less than|no less than|NLT',
  '不得低于|不低于|不得小于|不小于|不得少于|不少于|大于等于|大于或等于|不得低於|不低於|不小於',
);
export const OR_LESS = trailing('max|max.|maximum|or less|以下|及以下|以内');
export const OR_MORE = trailing('min|min.|minimum|or more|以上|及以上');

const REPORTING_LIMITS = [
  'LOD|LOQ|LOR|LLOQ|MDL|MQL|DL|QL|RL|CCα|CCβ|L.O.D.|L.O.Q.',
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
);
export const DETECTED = leading(
  'detected|present|presence|positive|pos|pos.|trace|traces|TNTC|too numerous to count|+|++|+++|(+)',
  '检出|檢出|有检出|阳性|陽性|痕量|多不可计|多不可計',
);

/** As a limit, these join `NOT_DETECTED` in saying that none may be present. */
export const FORBIDDEN = leading(
  'not permitted|not allowed|none permitted|none allowed|prohibited|banned|forbidden|zero tolerance',
  'must be absent|shall be absent|must not be detected|shall not be detected|should not be detected',
  '不得检出|不得檢出|不应检出|不應檢出|不可检出|不能检出|不允许检出|不得含有|不得使用|不允许使用|不得添加|不添加',
  '禁止使用|禁止添加|禁用|非法使用|非法添加|不得残留|不得殘留',
);
export const NO_LIMIT = leading(
  'no limit|no MRL|no ML|none|none set|not set|not established|not specified|not applicable|not regulated|exempt',
  '无|無|无限量|无要求|无标准|未规定|未規定|未制定|未訂定|不作要求|不做要求|不适用|不適用|适量使用|按生产需要适量使用',
);
/** Words before a limit that only say where it comes from. */
export const LIMIT_LABEL = leading('MRL|ML|limit|标签明示值|标签明示|产品明示|产品标示值|明示值|标示值|标准值|限量');
