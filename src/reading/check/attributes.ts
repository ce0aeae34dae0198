import type { SampleEntry } from '../../domain/records.ts';
import { type Cell, codeOf, textOf } from '../../formats/tables/table.ts';
import { say, together } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { readPlainNumber } from '../../text/numbers.ts';
import { saysNothing } from '../clean-text.ts';
import type { SampleDraft } from '../draft.ts';
import type { Place } from '../reading.ts';
import type { AttributeColumn, AttributeColumns } from './attribute-columns.ts';
import type { CheckContext } from './context.ts';
import { disagreement } from './sample-fields.ts';

type Attributes = SampleEntry['attributes'];

/** Fills in the entry's attributes. */
export function checkAttributes(
  { attributes }: SampleEntry,
  drafts: SampleDraft[],
  columns: AttributeColumns,
  context: CheckContext,
): void {
  let firstPlaces: Map<AttributeColumn, Place> | undefined;
  for (const draft of drafts) {
    const own = columns.of(draft.source);
    for (let index = 0; index < draft.attributes.length; index++) {
      const cell = draft.attributes[index];
      const column = own[index]!;
      if (!cell || column.isPerResult) continue;
      const value =
        column.type === 'number'
          ? numberIn(cell, column, draft, index, context)
          : column.texts.get(codeOf(cell))!.cleaned;
      if (value === undefined || value === '') continue;

      const earlier = Object.hasOwn(attributes, column.name) ? attributes[column.name] : undefined;
      if (earlier === value) continue;
      if (earlier === undefined || (isWeak(earlier, column) && !isWeak(value, column)))
        put(attributes, column.name, value);
      else if (!isWeak(value, column) && foldText(`${earlier}`) !== foldText(`${value}`)) {
        firstPlaces ??= new Map();
        if (!firstPlaces.has(column)) firstPlaces.set(column, firstPlaceOf(column, drafts, columns));
        const conflict = disagreement(column.name, `${value}`, `${earlier}`, firstPlaces.get(column)!);
        const message = together(conflict, say('or-ignore-column'));
        context.reject({
          code: 'conflicting-attribute',
          ...draft.source.placeOf(draft.row, index),
          value: `${value}`,
          message,
        });
      }
    }
  }
  for (const { name, type, fallback } of columns.all) {
    if (fallback === undefined || Object.hasOwn(attributes, name)) continue;
    put(
      attributes,
      name,
      (type === 'number' ? readPlainNumber(fallback, context.options.settings.decimalMark) : null) ?? fallback,
    );
  }
}

/** A placeholder, or a word where a number belongs, gives way to another row's value and contradicts none. */
function isWeak(value: string | number, { type }: AttributeColumn): boolean {
  return typeof value === 'string' && (type === 'number' || saysNothing(value));
}

function numberIn(
  cell: Cell,
  column: AttributeColumn,
  { source, row }: SampleDraft,
  index: number,
  context: CheckContext,
) {
  const text = textOf(cell);
  if (saysNothing(text)) return undefined;
  const reading = context.marks.read(source, `attribute ${column.key}`, cell, source.pointIsDecimal);
  const isAmbiguous = reading !== null && 'error' in reading;
  const number = isAmbiguous ? null : readPlainNumber(text, reading?.mark);
  if (number !== null) return number;
  const cause = isAmbiguous ? reading.error : say('not-a-number', { name: column.name, text });
  const code = isAmbiguous ? 'ambiguous-attribute' : 'not-a-number';
  context.warn({ code, ...source.placeOf(row, index), value: text, message: together(cause, say('kept-as-text')) });
  return column.texts.get(codeOf(cell))!.cleaned;
}

function firstPlaceOf(column: AttributeColumn, drafts: SampleDraft[], columns: AttributeColumns): Place {
  const indexIn = (draft: SampleDraft) =>
    columns.of(draft.source).findIndex((each, index) => each === column && draft.attributes[index]);
  const first = drafts.find((draft) => indexIn(draft) >= 0)!;
  return first.source.placeOf(first.row, indexIn(first));
}

/** Assigning to `__proto__` would set the object's prototype instead. */
function put(attributes: Attributes, name: string, value: string | number): void {
  if (name === '__proto__')
    Object.defineProperty(attributes, name, { value, enumerable: true, writable: true, configurable: true });
  else attributes[name] = value;
}
