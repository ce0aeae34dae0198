import { isPlaceholder, plainForms } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import type { ResultEntry } from '../records.ts';
import { type Amount, LONGEST_CELL, type Unreadable, unreadable } from './amount.ts';
import { readBasis } from './basis.ts';
import { readLimit } from './limit.ts';
import { readReportingLimit } from './remarks.ts';
import { createTranslator, type Translate } from './result-words.ts';
import { readUncertainty } from './uncertainty.ts';
import { readBareNumber, readValue } from './value.ts';

function readLod(text: string, mark?: DecimalMark): Amount | Unreadable | null {
  if (isPlaceholder(text)) return null;
  const plain = plainForms(text);
  return plain.length > LONGEST_CELL ? unreadable() : readReportingLimit(plain, mark);
}

function readersFor(translate: Translate, mark?: DecimalMark) {
  const value = memoise((text) => readValue(text, mark));
  return {
    value(written: string, planSize: number | null = null) {
      const text = translate(written);
      return readBareNumber(text, mark) ?? (planSize === null ? value(text) : readValue(text, mark, planSize));
    },
    // A program's words come second here: where the value `-` means "not detected", the limit `-` still means no limit.
    limit: memoise((text) => {
      const limit = readLimit(text, mark);
      return limit?.kind === 'unreadable' ? readLimit(translate(text), mark) : limit;
    }),
    basis: memoise(readBasis),
    lod: memoise((text) => readLod(text, mark)),
    uncertainty: memoise((text) => (isPlaceholder(text) ? null : readUncertainty(text, mark))),
  };
}

export type CellReaders = ReturnType<typeof readersFor>;

/** Readers that parse each distinct text once. A text means different things under different decimal marks. */
export function createCellReaders(resultWords: Record<string, string>): (result: ResultEntry) => CellReaders {
  const translate = createTranslator(resultWords);
  const [undecided, point, comma] = [readersFor(translate), readersFor(translate, '.'), readersFor(translate, ',')];
  return ({ decimalMark }) => (decimalMark === undefined ? undecided : decimalMark === '.' ? point : comma);
}
