import { foldText } from '../../text/fold.ts';
import { headerKey } from '../../text/names.ts';
import { type Meaning, OWN_PREFIX, RESULT_FIELDS, type ResultField } from '../fields.ts';
import { BAR } from '../packed/bars.ts';
import type { ColumnMeaning, ReadingSettings } from '../settings.ts';
import { findField } from './header-names.ts';
import { concentrationIn, isUnit, splitHeader } from './header-unit.ts';

export interface Recognised {
  meaning: ColumnMeaning;
  /** Lower is surer; a program's own mapping is surest. */
  rank: number;
  /** A unit written in the header. */
  unit?: string;
  /** For a header such as 不合格项目║检验结果║标准值: the fields that its cells pack, in order. */
  packs?: (ResultField | 'failed_analyte')[];
}

export const MAPPED = -1;
const LONGEST_HEADER = 200;
const DATE_PATTERN = /^[ymd年月日/.\- ]{6,}$/i;
/** A note could change what these mean: `Limit (lower)`, `Date (expiry)`. */
const CHANGED_BY_NOTES: readonly Meaning[] = ['value', 'limit', 'sampled_on', 'sample_id', 'unit', 'row_number'];

/** What a header means by its name alone. */
export function createRecogniser(settings: ReadingSettings): (header: string) => Recognised | null {
  const mapped = new Map(Object.entries(settings.columns ?? {}).map(([header, to]) => [headerKey(header), to]));
  return (header) => {
    if (header === '' || header.length > LONGEST_HEADER) return null;
    const split = splitHeader(header);
    const unit = split && isUnit(split.note) ? split.note : undefined;
    const meaning = mapped.get(headerKey(header)) ?? (unit ? mapped.get(headerKey(split!.name)) : undefined);
    const packs = packedFields(header);
    if (meaning) return { meaning, rank: MAPPED, unit: unit ?? concentrationIn(header), packs };
    if (foldText(header).startsWith(OWN_PREFIX)) return { meaning: 'ignore', rank: MAPPED };
    if (packs) return { meaning: 'results', rank: 0, packs };

    const known = findField(header) ?? (split && findNoted(split.name, split.note));
    return known ? { meaning: known.name, rank: known.rank, unit } : null;
  };
}

function findNoted(name: string, note: string) {
  const known = findField(name);
  const byNote = findField(note);
  if (byNote?.name === 'verdict' && known?.name === 'value') return byNote;
  if (!known || !CHANGED_BY_NOTES.includes(known.name)) return known;
  const isHarmless = isUnit(note) || DATE_PATTERN.test(note) || byNote?.name === known.name;
  return isHarmless ? known : findField(`${note} ${name}`);
}

function packedFields(header: string): Recognised['packs'] {
  const fields = header.split(BAR).map((part) => findField(part)?.name);
  const [first, ...others] = fields;
  const isPacked =
    (first === 'analyte' || first === 'failed_analyte') &&
    others.length > 0 &&
    others.every((field) => RESULT_FIELDS.includes(field as ResultField));
  return isPacked ? (fields as Recognised['packs']) : undefined;
}
