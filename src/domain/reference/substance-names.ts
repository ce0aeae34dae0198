// The ways in which one substance is written. A metabolite, an isomer or an ester is another substance.
import { plainForms } from '../../text/fold.ts';
import { createAnalyteNamer } from '../results/analytes.ts';

const LONGEST_NAME = 400;
const builtIn = createAnalyteNamer({});

/** Hyphens and commas make no difference, and "chlorates" are "chlorate". */
export function substanceKey(name: string): string {
  const { key } = builtIn(plainForms(name).replace(/(?<=ate|ide|ite)s$/i, ''));
  return key.replace(/(?<!\()-|[,'´_]/g, '');
}

/** Splits `Captan (sum of captan (and THPI))` at the bracket that its last one closes. */
function lastNote(name: string): { stem: string; note: string } | null {
  if (!name.endsWith(')')) return null;
  for (let at = name.length - 1, depth = 0; at > 0; at--) {
    depth += Number(name[at] === ')') - Number(name[at] === '(');
    if (depth === 0) return { stem: name.slice(0, at).trim(), note: name.slice(at + 1, -1).trim() };
  }
  return null;
}

const SYNONYM = /^(?:aka|formerly:?|syn\.?) (.+)/i;
/** A note that says how much of the residue was measured, and the EU's marks `(F)` and `(R)`. */
const SCOPE =
  /\b(?:sum|total|parent|analyte|definition|incl(?:\.|udes|uding)|expressed as)(?!\w)|^[AFR]$|[总總][量和]|之和/i;
/** These name a valency, an isomer, an ester or a metabolite, even in a file that is all in capitals. */
const ANOTHER_FORM =
  '[IVX]+|ALPHA|BETA|GAMMA|DELTA|LAMBDA|ZETA|TAU|CIS|TRANS|OA|OXON|OXYGEN|OXIME|METABOLITE|DESTHIO|[A-Z]+(?:YL|OXY|ATE|IDE|ONE)';
/** As in `Carbendazim (MBC)`. */
const ABBREVIATION = new RegExp(`^(?!.*\\b(?:${ANOTHER_FORM})\\b)[A-Z][A-Z\\d -]+$`);
const SUM = /^(?:total|sum of) |,? (?:sum|total)$/i;
/** An index puts the prefix last: `Cyhalothrin, Lambda`. */
const INVERTED = /^([a-z]+), ([a-z]+)-?$/i;
const EXPRESSED_AS = /\bexpressed as ([^()]+)\)?$/i;

const CATIONS = 'sodium|potassium|calcium|magnesium|ammonium|alumin(?:i)?um';
const SALT = new RegExp(
  `[ -](?:di)?(?:${CATIONS}|(?:hydro)?chloride|hcl|bromide|benzoate|olamine|trimesium)(?: salts?)?$`,
  'i',
);
const LEADING_CATION = new RegExp(`^(?:di)?(?:${CATIONS}) (?=\\S+ate$)`, 'i');
/** What is left of "methyl bromide" or "sodium chloride" is no substance whose salt that is. */
const NO_BASE = new RegExp(
  `^(?:${CATIONS}|hydrogen|(?:m?eth|vin|benz)yl(?:ene)?|\\w+(?:ic|ous)|copper|zinc|mercury)$`,
  'i',
);

function withoutSalt(name: string): string[] {
  const base = name.replace(SALT, '');
  return base === name || NO_BASE.test(base) ? [] : [base];
}

/** Other names for a row of a table of doses. There, a note in brackets never makes it another substance. */
export function namesInTable(substance: string): string[] {
  const { stem, note } = lastNote(plainForms(substance)) ?? {};
  if (!stem || !note) return [];
  const synonym = SYNONYM.exec(note)?.[1] ?? (ABBREVIATION.test(note) ? note : null);
  return synonym ? [stem, synonym] : [stem];
}

export const basesInTable = (substance: string) => [substance, ...namesInTable(substance)].flatMap(withoutSalt);

/** The name as it is, and then without each note at its end that leaves it the same substance. */
export function withoutNotes(analyte: string): string[] {
  const names = [plainForms(analyte)];
  for (let split = lastNote(names[0]!); split?.stem; split = lastNote(split.stem)) {
    if (![SCOPE, SYNONYM, ABBREVIATION].some((kind) => kind.test(split!.note))) break;
    names.push(split.stem);
  }
  return names;
}

/** The names under which a laboratory's analyte may have its dose, the surest first. */
export function namesOfAnalyte(analyte: string): string[] {
  if (analyte.length > LONGEST_NAME) return [analyte];
  const names = withoutNotes(analyte);
  const bare = names.at(-1)!.replace(SUM, '');
  const expressedAs = EXPRESSED_AS.exec(names[0]!)?.slice(1) ?? [];
  const respelled = [bare.replace(INVERTED, '$2-$1'), ...withoutSalt(bare), bare.replace(LEADING_CATION, '')];
  return [...new Set([...names, bare, ...respelled, ...expressedAs])];
}
