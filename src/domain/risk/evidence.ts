// What a sample's risk rests on: its own results, and the record of samples like it.
import { type Message, say, together } from '../../messages/index.ts';
import { sum } from '../../numeric/statistics.ts';
import { attributeAt, type Dataset } from '../columnar/dataset.ts';
import { FAIL, idAt, MISSING, PASS } from '../columnar/sample-table.ts';
import { findingsOf } from '../report/outcomes.ts';
import { findValue } from './corrections.ts';
import type { Level } from './labels.ts';
import type { Examples } from './model.ts';
import type { Reason } from './reasons.ts';
import { stateOf, stillHolds } from './sample-risks.ts';
import type { Change, RiskScheme } from './scheme.ts';

/** A scored sample, as row 0 of its dataset. */
export interface Scored {
  scheme: RiskScheme;
  dataset: Dataset;
  examples: Examples;
  reasons: Reason[];
  risk: number;
  level: Level;
}

const MOST_NAMED = 3;

const partOf = (reasons: Reason[], ...kinds: Reason['kind'][]) =>
  sum(reasons.filter(({ kind }) => kinds.includes(kind)).map(({ contribution }) => contribution));

/** The risk in parts, which add up to it. */
export const partsOf = ({ reasons }: Scored) => ({
  baseline: partOf(reasons, 'baseline'),
  thisSample: partOf(reasons, 'analyte', 'results', 'verdict', 'band'),
  samplesLikeIt: partOf(reasons, 'attribute'),
  expert: partOf(reasons, 'expert'),
});

/** For each of the sample's values: the counts that the generation learned from. The largest part of the risk first. */
export function samplesLike({ scheme, dataset, examples, reasons }: Scored) {
  return scheme.attributes
    .flatMap(({ key, name, type, values }, index) => {
      const known = values[examples.assessment.values[index]![0] ?? MISSING];
      if (!known) return [];
      return {
        attribute: name,
        value: type === 'number' ? known.value : String(attributeAt(dataset, key, 0)),
        samples: known.samples,
        failures: known.failures,
        weight: known.weight,
        learnedWeight: known.learned ?? null,
        contribution: reasons.find((one) => one.kind === 'attribute' && one.name === name)?.contribution ?? 0,
      };
    })
    .sort((a, b) => b.contribution - a.contribution);
}

/** Whether a change is about the sample, one of its values, or something found in it. */
export function touches({ scheme, dataset, examples }: Scored, change: Change): boolean {
  const { table, analytes } = dataset;
  if ('sample' in change) return change.sample === idAt(table, 0) && stillHolds(change, stateOf(table, 0));
  if ('analyte' in change)
    return findingsOf(table, 0).some((result) => analytes.keys[analytes.codes[result]!] === change.analyte);
  const changed = findValue(scheme, change.attribute, change.value);
  return scheme.attributes.some(({ values }, at) => changed && values[examples.assessment.values[at]![0]!] === changed);
}

function describeFindings({ table, analytes }: Dataset): Message {
  const named = (results: number[]) => results.map((result) => String(analytes.values[analytes.codes[result]!]));
  const found = findingsOf(table, 0);
  const failing = found.filter((result) => table.results.verdict[result] === FAIL);
  if (failing.length > 0) return say('evidence-fails', { analytes: named(failing) });
  if (table.samples.verdict[0] === FAIL) return say('evidence-fails-as-stated');
  if (found.length > 0) return say('evidence-found', { analytes: named(found) });
  return say(table.samples.verdict[0] === PASS ? 'evidence-nothing' : 'evidence-not-judged');
}

/** A result within its limit may be the gravest thing about a sample. */
function describeHarm({ table, analytes, harm }: Dataset): Message | null {
  const reaching = findingsOf(table, 0).filter((result) => harm && harm.results.share[result]! >= 1);
  if (reaching.length === 0) return null;
  return say('evidence-harm', { analytes: reaching.map((result) => String(analytes.values[analytes.codes[result]!])) });
}

/** A failure explains a critical level, and a low one needs no explaining. */
function describeLevel(scored: Scored): Message | null {
  const { scheme, dataset, risk } = scored;
  if (scored.level !== 'medium' && scored.level !== 'high') return null;
  const level = say(`evidence-${scored.level}`);
  if (risk <= scheme.thresholds.medium) return say('evidence-for-review', { level });
  const parts = partsOf(scored);
  if (parts.expert !== 0) return say('evidence-by-expert', { level });
  const hasFindings = findingsOf(dataset.table, 0).length > 0;
  if (hasFindings && parts.thisSample >= parts.samplesLikeIt) return say('evidence-mostly-own', { level });
  const values = samplesLike(scored)
    .filter(({ contribution, weight }) => contribution > 0 && weight > 1)
    .slice(0, MOST_NAMED)
    .map(({ attribute: name, value, failures, samples, learnedWeight }) =>
      learnedWeight === null
        ? say('evidence-value', { name, value, failures, samples })
        : say('evidence-corrected-value', { name, value }),
    );
  if (values.length === 0) return say('evidence-by-rank', { level });
  return say(hasFindings ? 'evidence-mostly-alike' : 'evidence-only-alike', { level, values });
}

/** What was found in the dataset's one sample, and then why it has its level. */
export const describeSample = (dataset: Dataset, scored: Scored | null) =>
  together(describeFindings(dataset), describeHarm(dataset), scored && describeLevel(scored));
