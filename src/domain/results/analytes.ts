import { foldText, tidyText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { lazily } from '../knowledge/lists.ts';
import { simplified } from '../knowledge/simplified.ts';
import { substanceNames } from '../knowledge/substances.ts';
import { ANALYTE_NAMES, ELEMENT_SYMBOLS } from './analyte-names.ts';

export interface AnalyteName {
  /** Equal keys are one analyte. */
  key: string;
  name: string;
  /** The key before the names of one substance in other languages, and its symbols, are merged. */
  spellingKey: string;
}

type Named = Omit<AnalyteName, 'spellingKey'>;

/** A note on how the amount is expressed, such as (以Pb计), (干样品,以Al计), (KOH) or (as Pb). */
const BASIS_NOTE =
  /[(（[【] ?(?:(?:[干乾][样樣]品[,，、 ]{0,2})?以[^()（）]{1,30}[计計]|KOH|(?:expressed )?as [a-z\d₀-₉]{1,6}) ?[)）\]】]/gi;
/** These say which species was measured: 砷(以无机砷计) is not 砷(以总砷计). */
const SPECIES = /[无無][机機]|甲基汞|[三六][价價]|[总總][砷汞]/;
/** Which products a test applies to: 菌落总数(限熟制食品). */
const SCOPE_NOTE = /[(（]限[^()（）]{1,30}[)）]/g;
/** Reports give the unit with the name: `铅/(mg/kg)`, `Lead, ppm`. */
const UNIT_NOTE = /(?<=.)(?:[,，/]? ?[(（[]|[,，] ?)(pp[mbt]|(?:[mµμun]?g|cfu|mpn)\/\d{0,3}(?:k?g|m?l))[)）\]]?$/i;
const SAME_SUBSTANCE =
  /(?:及其[钾鉀钠鈉钙鈣铝鋁盐鹽色淀、,，和]{1,10}|的?[残殘]留量|(?<![净淨总總合])含量| and its (?:sodium |potassium )?salts?)(?= ?[(（]|$)/i;
const SYMBOL = /^(?:[A-Za-z]{2}|[A-Z]{3,4})$/;

const keyOf = (name: string) =>
  foldText(name)
    .replace(/[[【]/g, '(')
    .replace(/[\]】]/g, ')')
    .replace(/(?<=.)[.。]$/, '');

export function unitInName(written: string): string | undefined {
  return written.includes('/') || /pp/i.test(written) ? UNIT_NOTE.exec(written)?.[1] : undefined;
}

function withoutNotes(written: string): string {
  const bare = tidyText(
    written
      .replace(UNIT_NOTE, '')
      .replace(SCOPE_NOTE, '')
      .replace(BASIS_NOTE, (note) => (SPECIES.test(note) ? note : '')),
  );
  const [, element = '', symbol = ''] = /^([^(（]{1,12})[(（]([a-z]{2})[)）]$/i.exec(bare) ?? [];
  if (ELEMENT_SYMBOLS.get(foldText(element)) === symbol.toLowerCase()) return element.trim();
  return bare.replace(SAME_SUBSTANCE, '').trim() || bare || written;
}

const MERGED = new Map(ANALYTE_NAMES.flatMap((names) => names.map((name) => [keyOf(name), names[0]] as const)));

function bySpelling(written: string): Named {
  const stem = withoutNotes(tidyText(written));
  const name = MERGED.get(keyOf(stem)) ?? stem;
  return { key: keyOf(name), name };
}

const substanceKeys = lazily(() => {
  const keyed = (name: string) => simplified(keyOf(name));
  return new Map(substanceNames().flatMap((names) => names.map((name) => [keyed(name), keyed(names[0]!)] as const)));
});

/** Two names of one substance, as in `Cadmium (镉)`, `镉 Cd` or `呋喃唑酮代谢物(AOZ)`. */
const TWO_NAMES = [/^([^()]+)\((.+)\)$/, /^(\p{Script=Han}+)\/?([a-z][ -~]*)$/u, /^([ -.0-~]+)\/?(\p{Script=Han}+)$/u];

function bySubstance(written: string): Named {
  const { key: spelled, name } = bySpelling(written);
  const [key, known] = [simplified(spelled), substanceKeys()];
  const pairs = known.has(key)
    ? []
    : TWO_NAMES.map((form) =>
        form
          .exec(key)
          ?.slice(1)
          .map((part) => known.get(part)),
      );
  return { key: known.get(key) ?? pairs.find((pair) => pair?.[0] && pair[0] === pair[1])?.[0] ?? key, name };
}

/** A program's alias applies to every name that `identify` takes for the one that it is given for. */
function withAliases(identify: (written: string) => Named, aliases: Record<string, string>) {
  const asWritten = new Map<string, Named>();
  const byKey = new Map<string, Named>();
  for (const [alias, target] of Object.entries(aliases)) {
    const named = { key: identify(target).key, name: tidyText(target) };
    asWritten.set(keyOf(alias), named);
    byKey.set(identify(alias).key, named);
    if (!byKey.has(named.key)) byKey.set(named.key, named);
  }

  return (written: string): Named => {
    let named = asWritten.get(keyOf(written)) ?? identify(written);
    const chain: string[] = [];
    while (byKey.has(named.key) && !chain.includes(named.key)) {
      chain.push(named.key);
      named = byKey.get(named.key)!;
    }
    // Aliases that form a cycle all resolve to the same member of it.
    const circle = chain.includes(named.key) ? chain.slice(chain.indexOf(named.key)) : [];
    return circle.length > 0 ? byKey.get(circle.sort()[0]!)! : named;
  };
}

/** Merges the names of an analyte. Its `name` stays in the language in which it was written. */
export function createAnalyteNamer(aliases: Record<string, string>): (written: string) => AnalyteName {
  const spell = withAliases(bySpelling, aliases);
  // An alias from a symbol may say that it means something else here, and must not take the substance along.
  const ofNames = Object.entries(aliases).filter(([alias]) => !SYMBOL.test(alias));
  const merge = withAliases(bySubstance, Object.fromEntries(ofNames));
  return memoise((written) => {
    const { key: spellingKey, name } = spell(written);
    return { key: merge(name).key, name, spellingKey };
  });
}
