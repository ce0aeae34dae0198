import { headerWords } from './header-names.ts';
import { concentrationIn } from './header-unit.ts';

/** Words that narrow nothing down: "Lab result flag" is a flag, but "Consignment status" is not a result's status. */
const FILLER =
  /\b(?:results?|res|values?|measure|lab|laboratory|test|analysis|analytical|record|row|data|codes?|text|name|identifier|type|is|was|of|the|an?|\d+)\b|结果|結果|检验|檢驗|检测|檢測|记录|数据|[^\p{L}%]/gu;

/** A test for headers that say one of these words, and otherwise only filler, a unit, or the words that may go with them. */
export function headersOf(words: string, mayGoWith = '\\0'): (header: string) => boolean {
  const [own, others] = [words, mayGoWith].map((list) => new RegExp(`(?<![a-z])(?:${list})(?![a-z])`, 'gu'));
  return (header) => {
    const name = headerWords(header.replace(concentrationIn(header) ?? '', ''));
    const rest = name.replace(own!, ' ');
    return rest !== name && rest.replace(others!, ' ').replace(FILLER, '') === '';
  };
}
