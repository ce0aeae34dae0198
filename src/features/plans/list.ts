// An uploaded list: lots to choose from or segments to add, with figures of their own.
import { type RecordsInput, readUnstored } from '../../core/records/unstored-records.ts';
import { numberIn } from '../../domain/columnar/dataset.ts';
import type { SampleEntry } from '../../domain/records.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { headerKey } from '../../text/names.ts';
import { decimalMarkEvidence } from '../../text/numbers.ts';
import type { Listed } from './bounds.ts';
import { LARGEST_BUDGET, LARGEST_FIGURE, MOST_LISTED_SEGMENTS } from './schemas.ts';

type Figures = Omit<Listed, 'segment'>;

export interface List {
  rows: 'candidates' | 'segments';
  items: { entry: SampleEntry; figures: Figures }[];
}

const HEADERS: Record<keyof Figures, string> = {
  volume: 'volume, volumes, tonnes, tonnage, consumption, 产量, 销量, 消费量, 进口量',
  cost: 'cost, costs, unit cost, cost per sample, 费用, 单价, 检验费',
  minimum: 'minimum, min, legal minimum, minimum samples, 最少, 最少样品数, 法定最低数',
  cap: 'cap, max, maximum, maximum samples, 最多, 最多样品数',
};
const FIGURES = new Map(
  Object.entries(HEADERS).flatMap(([figure, headers]) =>
    headers.split(', ').map((header) => [headerKey(header), figure as keyof Figures]),
  ),
);

/** A unit may follow in brackets, as in "Cost (EUR)". */
const figureNamed = (header: string) => FIGURES.get(headerKey(header.replace(/\s*[(（][^(（]*$/, '')));

function readFigure(figure: keyof Figures, column: string, written: string | number, row: string): number {
  if (typeof written === 'string' && decimalMarkEvidence(written) === 'ambiguous') {
    throw invalidAt('', say('separator-open', { cell: written }));
  }
  const value = numberIn(written) ?? Number.NaN;
  const isCount = figure === 'minimum' || figure === 'cap';
  const fits = isCount ? Number.isInteger(value) && value <= LARGEST_BUDGET : value <= LARGEST_FIGURE;
  if (fits && (figure === 'cost' ? value > 0 : value >= 0)) return value;
  const params = { column, row, value: String(written) };
  throw invalidAt('', say(isCount ? 'list-needs-count' : 'list-needs-amount', params));
}

/** A column that the program has as an attribute stays one, such as a bottle's volume. */
export function readList(
  input: RecordsInput,
  known: Parameters<typeof readUnstored>[1],
  { list, rows }: { list?: string; rows?: List['rows'] },
) {
  const { entries, warnings, withoutIds } = readUnstored(input, known, { ignoresResults: true, list });
  const held = new Set(known.attributes.map(({ key }) => key));
  const figureOf = (name: string) => (held.has(known.rules.attributes.key(name)) ? undefined : figureNamed(name));
  const columnOf = new Map<keyof Figures, string>();
  const items = entries.map((entry) => {
    const cells = Object.entries(entry.attributes);
    const attributes = Object.fromEntries(cells.filter(([name]) => !figureOf(name)));
    const figures: Figures = {};
    for (const [name, value] of cells) {
      const figure = figureOf(name);
      if (!figure) continue;
      const first = columnOf.get(figure) ?? name;
      if (first !== name) throw invalidAt('', say('list-figure-twice', { first, second: name }));
      columnOf.set(figure, name);
      figures[figure] = readFigure(figure, name, value, Object.values(attributes).join(', ') || entry.id);
    }
    return { entry: { ...entry, attributes }, figures };
  });
  const looksLikeSegments =
    withoutIds.length === entries.length &&
    items.some(({ figures: { volume, minimum, cap } }) => (volume ?? minimum ?? cap) !== undefined);
  const read: List = { rows: rows ?? (looksLikeSegments ? 'segments' : 'candidates'), items };
  if (read.rows === 'segments' && items.length > MOST_LISTED_SEGMENTS) {
    throw invalidAt('', say('too-many-segments-to-plan', { most: MOST_LISTED_SEGMENTS }));
  }
  const isOfFigure = ({ code, value = '' }: (typeof warnings)[number]) =>
    code === 'unknown-attribute' && figureOf(value);
  return { list: read, warnings: warnings.filter((warning) => !isOfFigure(warning)) };
}

/** The figures of a segment that has several rows: the volumes add up, and otherwise the strictest holds. */
export function joinFigures(rows: Figures[]): Figures {
  const join = (figure: keyof Figures, combine: (a: number, b: number) => number) => {
    const given = rows.flatMap((row) => row[figure] ?? []);
    return given.length > 0 ? given.reduce((a, b) => combine(a, b)) : undefined;
  };
  return {
    volume: join('volume', (a, b) => a + b),
    cost: join('cost', Math.max),
    minimum: join('minimum', Math.max),
    cap: join('cap', Math.min),
  };
}
