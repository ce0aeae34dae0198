import { CHEMICALS } from './chemicals.ts';
import { DRUGS_AND_ADDITIVES } from './drugs-and-additives.ts';
import { entriesOf } from './lists.ts';
import { MICROBES_AND_TOXINS } from './microbes-and-toxins.ts';
import { PESTICIDES } from './pesticides.ts';

/**
 * Lists of substances, by hazard class. Each entry is one measurement, with `=` between its names. The first name makes
 * the key that generations and corrections store, so it must stay first. A salt, a sum or one species of an element is
 * another measurement. A symbol that has two meanings in any letter case, such as Co and CO, is left out.
 */
export interface Substances {
  /** Null for those that are only merged, and have the ordinary severity. */
  hazard: { name: string; severity: number } | null;
  entries: string;
  /** Other parts of names that show the class. */
  stems?: string;
  /** Names that show the class only when they stand alone. */
  alone?: string;
}

/** Where a name fits several classes, the first holds. */
export const SUBSTANCES: readonly Substances[] = [
  ...MICROBES_AND_TOXINS,
  ...PESTICIDES,
  ...DRUGS_AND_ADDITIVES,
  ...CHEMICALS,
];

export const namesIn = ({ entries }: Substances): string[][] => entriesOf(entries).map((entry) => entry.split('='));
export const substanceNames = (): string[][] => SUBSTANCES.flatMap(namesIn);
