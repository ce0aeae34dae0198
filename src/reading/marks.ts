import { memoise } from '../text/memo.ts';
import { indexNames } from '../text/names.ts';

// The words that laboratories put beside a result to change what it means.

const findQualifier = indexNames({
  '<': [
    'U|UJ|UH|UB|ND|nn|left|BDL|BLD|BQL|BLOD|BLOQ|LT|less than|not detected|non-detect|none detected|undetected|未检出|未檢出|不検出',
    'below method detection limit|below LOD|below LOQ|below detection|below detection limit|below reporting limit',
  ],
  '>': ['GT|greater than|more than|above range|present above quantification limit'],
  '=': ['J|J+|M|D|E|B|H|O|EQ|equal|none|measured|estimated|quantified'],
  detected: ['detect|检出|檢出|DNQ|trace|detected not quantified|present below quantification limit'],
});

/** The sign that a flag stands for: U is undetected at the value given, and J an estimated detection. */
export const readQualifier = memoise((text) => {
  const sign = text.normalize('NFKC');
  if (/^(?:[<>]=?|[≤≥=])$/.test(sign)) return sign;
  // `<LOQ`, or one of several codes, as in `U,H`.
  if (/^< ?[a-z]{2,4}$|(?:^|[,;] ?)U(?:[,;]|$)/i.test(sign)) return '<';
  return findQualifier(text)?.name ?? null;
});

const findAnswer = indexNames({ yes: ['y|true|t|1|1.0|x|✓|是'], no: ['n|false|f|0|0.0|否'] });

export const readYesOrNo = memoise((text) => findAnswer(text)?.name ?? null);

/** What a column of each flag may hold, besides yes and no. */
const FLAG_WORDS = {
  retest: indexNames({
    yes: ['retest|retested|re-analysis|复检|複檢|复验|複驗|复测'],
    no: ['initial|initial test|first|first test|original|routine|normal|初检|初檢|初验|初驗'],
  }),
  part_of_sum: indexNames({ yes: ['P002A|part of a sum'], no: ['P001A|P003A|P004A|P005A|individual|sum'] }),
};

export type Flag = keyof typeof FLAG_WORDS;

export function readFlag(flag: Flag, text: string): 'yes' | 'no' | null {
  return FLAG_WORDS[flag](text)?.name ?? readYesOrNo(text);
}

/**
 * `void` can only be said of a record. `refused` can also be said of the food, so it voids a row only among statuses.
 * `checked` is a record that stands, and `open` one that may yet change.
 */
const findStatus = indexNames({
  void: [
    'voided|cancelled|canceled|retracted|superseded|invalid|invalidated|deleted|annulled|obsolete|entered in error|do not use|do not report',
    '作废|已作废|作廢|已作廢|无效|無效|已删除',
  ],
  refused: ['rejected|withdrawn|revoked|撤回|已撤回|撤销|已撤销|取消|已取消|驳回|已驳回'],
  checked: [
    'verified|validated|valid|final|finalised|finalized|authorised|authorized|reviewed|published|reported|complete|completed',
    '有效|已审核|已審核|已发布|已签发',
  ],
  open: ['draft|preliminary|provisional|unverified|registered|confirmed|amended|corrected|current|草稿|待审核'],
});

export const readStatus = memoise((text) => findStatus(text)?.name ?? null);

const findStatusQuestion = indexNames({
  yes: ['retracted|is retracted|void|voided|is void|deleted|is deleted|invalid|superseded|是否作废'],
  no: ['valid|is valid|reportable|是否有效'],
});

/** The answer that voids a row, under a header that asks whether it counts. */
export const voidingAnswer = memoise((header) => (readYesOrNo(header) ? '' : (findStatusQuestion(header)?.name ?? '')));
