import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import type { StatedVerdict } from '../records.ts';

/** Yes, no, true, 1 and 0 are left out: their meaning depends on the header, so a program must give it. */
const WORDS: readonly [StatedVerdict, string][] = [
  ['pass', 'pass|passed|passes|passing|ok|compliant|complies|compliance|in compliance|conform|conforms|conforming'],
  ['pass', 'satisfactory|acceptable|accepted|qualified|within limit|within limits|below limit|below MRL|not exceeded'],
  [
    'pass',
    '合格|合格项|合格項|合格样品|合格樣品|符合|符合规定|符合規定|符合要求|符合标准|符合標準|通过|通過|达标|達標',
  ],
  ['pass', '未超标|未超標|抽检合格|检验合格|檢驗合格|复检合格|複檢合格|所检项目合格|所检项目符合要求|與規定相符'],
  ['fail', 'fail|failed|fails|failing|failure|not ok|non-compliant|not compliant|non-compliance|does not comply'],
  ['fail', 'non-conform|non-conforming|not conforming|does not conform|unsatisfactory|unacceptable|rejected'],
  ['fail', 'unqualified|violation|violative|exceeded|exceeds|exceedance|exceeds limit|above limit|above MRL'],
  [
    'fail',
    '不合格|不合格项|不合格項|不合格样品|不合格樣品|不符合|不符合规定|不符合規定|不符規定|與規定不符|不符合要求',
  ],
  ['fail', '不符合标准|不符合標準|不通过|不通過|未通过|未通過|不达标|不達標|超标|超標'],
  ['fail', '抽检不合格|检验不合格|檢驗不合格|复检不合格|複檢不合格'],
  ['pass', 'no violation|within MRL|<MRL|≤MRL|in spec|within spec|within specification|conforme|纯抽检合格样品'],
  ['fail', 'exceeds MRL|MRL exceeded|>MRL|over limit|out of spec|out of specification|OOS|NOK|non-conforme'],
  ['fail', '纯抽检不合格样品'],
  ['problem', 'problem|problem finding|问题项|問題項|问题|問題|问题样品|問題樣品'],
  ['unjudged', 'unjudged|not judged|not evaluated|not assessed|not tested|untested|not analysed|not analyzed'],
  ['unjudged', 'not applicable|pending|inconclusive|不判定|不判定项|不判定項|未判定|不予判定|不作判定|不做判定'],
  ['unjudged', '无法判定|無法判定|未检验|未檢驗|未检验项|未检测|未檢測|未检|未檢|不适用|不適用|待判定'],
  ['pass', '適合|konform'],
  ['fail', '不適合|不適|違反|nicht konform|no conforme'],
  // EFSA's SSD2 codes for the evaluation of a result (evalCode) and its assessment (resAsses).
  ['pass', 'J002A|J031A|J034A|J035A|J037A|J040A'],
  ['fail', 'J003A|J036A|J038A|J041A'],
  ['unjudged', 'J029A|J050A|J054A'],
  // Its codes for tests for TSE: negative, and the kinds of positive case.
  ['pass', 'J051A'],
  ['fail', 'J043A|J044A|J045A|J046A|J047A|J048A|J049A|J052A|J053A|J055A'],
];

const wordKey = (text: string) => foldText(text).replace(/(?<=\p{L})(?:[-_.。!]|\([项項]\))/gu, '');

const BUILT_IN = WORDS.flatMap(([verdict, words]) => words.split('|').map((word) => [word, verdict] as const));

/** Reads verdict words; null is an unknown one. A program's own words win over the built-in ones. */
export function createVerdictReader(extra: Record<string, StatedVerdict>): (text: string) => StatedVerdict | null {
  const verdicts = new Map([...BUILT_IN, ...Object.entries(extra)].map(([word, verdict]) => [wordKey(word), verdict]));
  return memoise((text) => {
    const key = wordKey(text);
    const known = verdicts.get(key);
    if (known) return known;
    // One verdict in two languages, as in `合格 (Pass)`. Any other note might reverse the word, so it stays unknown.
    const parts = key.split(/[()/]/).filter((part) => part !== '');
    const [first = null, ...others] = parts.map((part) => verdicts.get(part) ?? null);
    return others.every((other) => other === first) ? first : null;
  });
}
