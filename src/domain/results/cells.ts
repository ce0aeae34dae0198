import { isPlaceholder, plainForms } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import type { ResultEntry } from '../records.ts';
import { type Amount, LONGEST_CELL, type Unreadable, unreadable } from './amount.ts';
import { readLimit } from './limit.ts';
import { readReportingLimit } from './remarks.ts';
import { readUncertainty } from './uncertainty.ts';
import { readBareNumber, readValue } from './value.ts';

function readLod(text: string, mark?: DecimalMark): Amount | Unreadable | null {
  if (isPlaceholder(text)) return null;
  const plain = plainForms(text);
  return plain.length > LONGEST_CELL ? unreadable() : readReportingLimit(plain, mark);
}

function readersFor(mark?: DecimalMark) {
  const value = memoise((text) => readValue(text, mark));
  return {
    value: (text: string) => readBareNumber(text, mark) ?? value(text),
    limit: memoise((text) => readLimit(text, mark)),
    lod: memoise((text) => readLod(text, mark)),
    uncertainty: memoise((text) => (isPlaceholder(text) ? null : readUncertainty(text, mark))),
  };
}

export type CellReaders = ReturnType<typeof readersFor>;

/** Readers that parse each distinct text once. A text means different things under different decimal marks. */
export function createCellReaders(): (result: ResultEntry) => CellReaders {
  const [undecided, point, comma] = [readersFor(), readersFor('.'), readersFor(',')];
  return ({ decimalMark }) => (decimalMark === undefined ? undecided : decimalMark === '.' ? point : comma);
}
