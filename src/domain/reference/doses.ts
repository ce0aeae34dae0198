import { memoise } from '../../text/memo.ts';
import type { AnalyteName } from '../results/analytes.ts';
import type { Catalogue } from './catalogue.ts';
import { indexByNames } from './name-index.ts';
import { basesInTable, namesInTable, namesOfAnalyte, substanceKey } from './substance-names.ts';
import type { Dose } from './tables.ts';

export type DoseTable = ReturnType<typeof indexDoses>;

export function indexDoses(doses: readonly Dose[]) {
  return {
    named: indexByNames(doses, substanceKey, [
      ({ substance }) => [substance],
      ({ substance }) => namesInTable(substance),
      ({ substance }) => basesInTable(substance),
    ]),
    withCas: indexByNames(doses, String, [({ cas }) => (cas ? [cas] : [])]),
  };
}

interface Naming {
  analytes: Catalogue | undefined;
  aliases: Record<string, string>;
  nameAnalyte(written: string): AnalyteName;
}

/** Finds a merged analyte's dose: by its own name, a spelling that an alias merged into it, or the catalogue's. */
export function createDoseFinder(doses: DoseTable | undefined, { analytes, aliases, nameAnalyte }: Naming) {
  return memoise((analyte): Dose | null => {
    if (!doses) return null;
    const { key } = nameAnalyte(analyte);
    const spellings = Object.keys(aliases).filter((alias) => nameAnalyte(alias).key === key);
    const firstNamed = (names: string[]) => names.map(doses.named).find(Boolean);
    const own = [analyte, ...spellings].flatMap(namesOfAnalyte);
    const direct = firstNamed(own);
    if (direct) return direct;

    const term = own.map((name) => analytes?.find(name)).find(Boolean);
    if (!term) return null;
    return (
      firstNamed([...namesOfAnalyte(term.name), ...(term.otherNames ?? [])]) ?? doses.withCas(term.cas ?? '') ?? null
    );
  });
}
