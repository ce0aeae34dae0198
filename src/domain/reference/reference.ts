import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { Catalogue } from './catalogue.ts';
import { type DoseTable, indexDoses } from './doses.ts';
import { substanceKey, withoutNotes } from './substance-names.ts';
import type { Portion, ReferenceKind, ReferenceRows } from './tables.ts';

/** The tables that are loaded, ready for use. They hold nothing of any program's, so all programs share them. */
export interface Reference {
  doses?: DoseTable;
  portions?: readonly Portion[];
  foods?: Catalogue;
  analytes?: Catalogue;
}

const OPENERS: { [Kind in ReferenceKind]: (rows: ReferenceRows[Kind]) => Reference[Kind] } = {
  doses: indexDoses,
  portions: (rows) => rows,
  foods: (terms) => new Catalogue(terms, foldText),
  analytes: (terms) => new Catalogue(terms, substanceKey, (name) => withoutNotes(name).slice(1)),
};

export function openTable<Kind extends ReferenceKind>(kind: Kind, rows: ReferenceRows[Kind]): Reference {
  return { [kind]: OPENERS[kind](rows) };
}

/** Builds the tables' indexes in small steps, for a thread that has other work to do meanwhile. */
export function* indexing({ doses, foods, analytes }: Reference): Iterable<void> {
  for (const index of [...Object.values(doses ?? {}), ...(foods?.indexes ?? []), ...(analytes?.indexes ?? [])])
    yield* index.build();
}

type Namer = (written: string) => AnalyteName;

/** Also gives a code its name. An alias comes first, and may itself lead to a code. */
export function namingCodes(nameAnalyte: Namer, analytes: Catalogue | undefined): Namer {
  if (!analytes) return nameAnalyte;
  return memoise((written) => {
    const named = nameAnalyte(written);
    const term = analytes.withCode(named.name);
    return term ? nameAnalyte(term.name) : named;
  });
}
