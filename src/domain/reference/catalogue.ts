import { foldText } from '../../text/fold.ts';
import { indexByNames, type NameIndex } from './name-index.ts';
import type { Term } from './tables.ts';

/** FoodEx2 adds facets to a code, as in `A01DJ#F21.A07SE$F28.A07KQ`. */
const FACETS = /#f\d\d\..*$/i;

/** A hierarchy of foods or analytes. */
export class Catalogue {
  readonly withCode: NameIndex<Term>;
  /** From the surest. */
  readonly indexes: readonly NameIndex<Term>[];

  /** Names with equal keys are one. `shortened` gives what else a term's name may be cut to. */
  constructor(
    private readonly terms: readonly Term[],
    keyOf: (name: string) => string,
    shortened: (name: string) => string[] = () => [],
  ) {
    this.withCode = indexByNames(terms, (code) => foldText(code).replace(FACETS, ''), [({ code }) => [code]]);
    const exactly = indexByNames(terms, foldText, [({ name }) => [name]]);
    const merged = indexByNames(terms, keyOf, [
      ({ name }) => [name],
      ({ otherNames = [] }) => otherNames,
      ({ name }) => shortened(name),
    ]);
    this.indexes = [this.withCode, exactly, merged];
  }

  /** The term with this code, name or other name. */
  find(text: string): Term | undefined {
    for (const index of this.indexes) {
      const term = index(text);
      if (term) return term;
    }
    return undefined;
  }

  /** The term, and then each group that it is in, from the narrowest. Empty if there is no such term. */
  lineage(text: string): Term[] {
    const lineage = [];
    for (let term = this.find(text); term; term = this.terms[term.parent ?? -1]) lineage.push(term);
    return lineage;
  }
}
