// Finds target leakage: attributes filled in after the verdict. They would do well in a backtest and predict nothing.
import { type Message, say, together } from '../../messages/index.ts';
import { areaUnderCurve, rank } from '../../numeric/evaluation/ranking.ts';
import { devianceResidual, sum } from '../../numeric/statistics.ts';
import type { Attribute } from '../columnar/dataset.ts';
import { FAIL, MISSING, type SampleTable } from '../columnar/sample-table.ts';

const MIN_OF_EACH_VERDICT = 5;
/** Gaps between the share of failures and the share of passes that record an attribute. */
const LEAK_GAP = 0.5;
const HARMLESS_GAP = 0.2;
const MIN_DEVIATIONS = 3.5;
const MIN_OF_A_VALUE = 5;
const CERTAIN_RATE = 0.95;
const LEAK_SHARE = 0.25;
const LEAK_ODDS_RATIO = 100;
const CERTAIN_AREA = 0.98;

interface Verdicts {
  rows: Int32Array;
  /** For each of `rows`. */
  fails: Uint8Array;
  failures: number;
  passes: number;
}

/** Counts by value, with the missing value first. */
function countBy({ keys, codes }: Attribute, { rows, fails }: Verdicts, counts = (_row: number) => true) {
  const [passes, failures] = [new Int32Array(keys.length + 1), new Int32Array(keys.length + 1)];
  for (let index = 0; index < rows.length; index++) {
    if (counts(rows[index]!)) (fails[index] ? failures : passes)[codes[rows[index]!]! + 1]!++;
  }
  return { passes, failures };
}

function recordedShares(attribute: Attribute, verdicts: Verdicts) {
  const { passes, failures } = countBy(attribute, verdicts);
  const [ofFailures, ofPasses] = [1 - failures[0]! / verdicts.failures, 1 - passes[0]! / verdicts.passes];
  const ofAll = 1 - (failures[0]! + passes[0]!) / verdicts.rows.length;
  const isSuspect =
    Math.abs(ofFailures - ofPasses) >= LEAK_GAP &&
    Math.max(
      Math.abs(devianceResidual(verdicts.failures - failures[0]!, verdicts.failures, ofAll)),
      Math.abs(devianceResidual(verdicts.passes - passes[0]!, verdicts.passes, ofAll)),
    ) >= MIN_DEVIATIONS;
  return { ofFailures, ofPasses, isSuspect };
}

/** Whether `other` explains the gap. For example, only imports have a country, and imports fail more. */
function isExplainedBy(other: Attribute, attribute: Attribute, verdicts: Verdicts): boolean {
  const { ofFailures, ofPasses } = recordedShares(attribute, verdicts);
  const all = countBy(other, verdicts);
  const recorded = countBy(other, verdicts, (row) => attribute.codes[row] !== MISSING);
  const expected = all.failures.reduce(
    (sum, failures, value) => sum + (failures * (recorded.passes[value]! + ofPasses)) / (all.passes[value]! + 1),
    0,
  );
  return Math.abs(ofFailures - expected / verdicts.failures) < HARMLESS_GAP;
}

/** Looks for values that nearly always fail. Rare values are pooled, because free text is seldom repeated. */
function leakInValues(attribute: Attribute, verdicts: Verdicts): Message | null {
  const counts = countBy(attribute, verdicts);
  const [certain, rare] = [0, 1].map(() => ({ failures: 0, passes: 0 })) as [Tally, Tally];
  const isCertain = ({ failures, passes }: Tally) => failures >= CERTAIN_RATE * (failures + passes);
  function add(to: Tally, { failures, passes }: Tally) {
    to.failures += failures;
    to.passes += passes;
  }
  for (const [value, failures] of counts.failures.entries()) {
    const tally = { failures, passes: counts.passes[value]! };
    if (failures + tally.passes < MIN_OF_A_VALUE) add(rare, tally);
    else if (isCertain(tally)) add(certain, tally);
  }
  if (isCertain(rare)) add(certain, rare);

  const odds = (failures: number, passes: number) => (failures + 0.5) / (passes + 0.5);
  const { failures, passes } = certain;
  const oddsRatio = odds(failures, passes) / odds(verdicts.failures - failures, verdicts.passes - passes);
  const enough = failures >= Math.max(MIN_OF_EACH_VERDICT, LEAK_SHARE * verdicts.failures);
  if (!enough || oddsRatio < LEAK_ODDS_RATIO) return null;
  return say('leak-values', { failures, samples: failures + passes, share: failures / verdicts.failures });
}

interface Tally {
  failures: number;
  passes: number;
}

function leakInNumbers({ type, values, codes }: Attribute, { rows, fails }: Verdicts): Message | null {
  if (type !== 'number') return null;
  const numbers = Float64Array.from(rows, (row) => Number(values[codes[row]!]));
  const isNumber = (_: number, index: number) => Number.isFinite(numbers[index]);
  const ranking = rank(numbers.filter(isNumber), fails.filter(isNumber));
  const area = areaUnderCurve(ranking);
  const enough = Math.min(ranking.positives, ranking.rows - ranking.positives) >= MIN_OF_EACH_VERDICT;
  if (!enough || Math.max(area, 1 - area) < CERTAIN_AREA) return null;
  return say(area > 0.5 ? 'leak-above' : 'leak-below', { share: Math.max(area, 1 - area) });
}

/** Each leaking attribute, with the reason. `trusted` ones, such as the food, are known before any verdict. */
export function findLeaks(
  { samples }: SampleTable,
  rows: Int32Array,
  attributes: Attribute[],
  trusted: ReadonlySet<Attribute>,
): Map<Attribute, Message> {
  const fails = Uint8Array.from(rows, (row) => Number(samples.verdict[row] === FAIL));
  const failures = sum(fails);
  const verdicts = { rows, fails, failures, passes: rows.length - failures };
  const found = new Map<Attribute, Message>();
  if (Math.min(failures, verdicts.passes) < MIN_OF_EACH_VERDICT) return found;
  const note = (attribute: Attribute, sign: Message) => found.set(attribute, together(sign, say('leak')));

  for (const attribute of attributes.filter((one) => !trusted.has(one))) {
    const sign = leakInValues(attribute, verdicts) ?? leakInNumbers(attribute, verdicts);
    if (sign) note(attribute, sign);
  }
  const suspects = attributes.filter((one) => recordedShares(one, verdicts).isSuspect);
  const confounders = attributes.filter((one) => !found.has(one) && !suspects.includes(one));
  for (const attribute of suspects) {
    if (confounders.some((other) => isExplainedBy(other, attribute, verdicts))) continue;
    const { ofFailures, ofPasses } = recordedShares(attribute, verdicts);
    note(attribute, say('leak-recorded', { ofFailures, ofPasses }));
  }
  return found;
}
