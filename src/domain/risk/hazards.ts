import { foldText } from '../../text/fold.ts';
import { entriesOf } from '../knowledge/lists.ts';
import { simplified } from '../knowledge/simplified.ts';
import { namesIn, SUBSTANCES, type Substances } from '../knowledge/substances.ts';
import type { Hazard } from './scheme.ts';

/** These are also parts of other things' names, as ofloxacin is of enrofloxacin, and 甲醛 of 苯甲醛. */
const AMBIGUOUS = new Set(
  entriesOf(`ofloxacin, ethion, benzene, methanol, tetramine, cyanide, gluten, bromate, protein, 甲醇, 甲醛, 呋喃, 七氯, 磷胺, 烟碱, 茄碱,
    组胺, 诺龙, 甘精, 霉菌, 酵母, 脂肪, 蛋白质, 麸质`),
);
const isDistinctive = (name: string) => !AMBIGUOUS.has(name) && name.length >= (/^[ -~]+$/.test(name) ? 6 : 2);
const folded = (names: string[]) => names.map((name) => simplified(foldText(name)).replace('[', '(').replace(']', ')'));

function hazardFrom(list: Substances): Hazard[] {
  if (!list.hazard) return [];
  const names = folded(namesIn(list).flat());
  return [
    {
      ...list.hazard,
      names: folded(entriesOf(list.alone)),
      words: names.filter((name) => !isDistinctive(name)),
      parts: [...folded(entriesOf(list.stems)), ...names.filter(isDistinctive)],
    },
  ];
}

/** Model-labelled starting points, not a toxicological assessment. The first match holds; any other analyte has 1. */
export const DEFAULT_HAZARDS: readonly Hazard[] = SUBSTANCES.flatMap(hazardFrom);

/** A key has no spaces, so these run into a short name, as in "Total DDT", "DDE p,p'", "PCB 28" and "STEC O26". */
const QUALIFIERS = 'total|sum(?:of)?|alpha|beta|gamma|delta|[op]p|n?dl|free|bound';
const QUALIFIED = new RegExp(
  `^(?:${QUALIFIERS})?(.{3,}?)(?:${QUALIFIERS}|[op]|o?\\d+|[rd]na|metabolites?|residues?|toxins?|isomers)?$`,
);

export function hazardOf(analyteKey: string, hazards: readonly Hazard[]): Hazard | undefined {
  const pieces = [analyteKey, ...analyteKey.split(/[^\p{L}\d]+/u)].flatMap((piece) => [
    piece,
    QUALIFIED.exec(piece)?.[1],
  ]);
  return hazards.find(
    ({ names, words, parts }) =>
      names.includes(analyteKey) ||
      words?.some((word) => pieces.includes(word)) ||
      parts.some((part) => analyteKey.includes(part)),
  );
}
