import { type Message, say } from '../../../messages/index.ts';
import { indices } from '../../../numeric/chemometrics/matrix.ts';
import { foldText } from '../../../text/fold.ts';
import { SpectralRefusal } from '../refusal.ts';
import { matchIds } from '../sample-ids.ts';
import { isTestMark, numberIn, readClasses } from '../targets.ts';
import type { Annotations, Report, TargetColumn } from '../types.ts';

/** Cross-validation must leave enough standards to fit a line to. */
export const MIN_STANDARDS = 5;
/** References that differ by less than this share are the same result, rounded. */
const ROUNDING = 0.01;

/** What is known of the spectra from the other instrument. */
export interface Standards {
  /** Rows that a transfer learns from. */
  rows: number[];
  /** Rows that only judge it. */
  test: number[];
  /** For each row: the same sample's row in the model's own dataset. */
  partners: (number | undefined)[];
  /** For each row: equal for scans of one sample. */
  samples: string[];
  /** The task's columns, with each row's own reference or else its partner's. */
  targets: TargetColumn[];
  notes: Message[];
}

export function columnsOf(task: Report['task']): string[] {
  if (task.kind === 'authenticity') return [];
  return task.kind === 'grades' ? task.indicators.map(({ column }) => column) : [task.target];
}

/** Null where a cell is blank, or the column is missing. */
function cellsOf(data: Annotations | undefined, name: string): (string | null)[] {
  const column =
    data?.targets.find((one) => one.name === name) ??
    data?.targets.find((one) => foldText(one.name) === foldText(name));
  return column ? readClasses(column, data!.ids) : [];
}

function agree(one: string, other: string): boolean {
  const [a, b] = [numberIn(one), numberIn(other)];
  return a === null || b === null ? foldText(one) === foldText(other) : Math.abs(a - b) <= ROUNDING * Math.abs(b);
}

/** `training` is the model's own dataset, if that still exists. */
export function readStandards(task: Report['task'], scanned: Annotations, training?: Annotations): Standards {
  if (!training && task.kind !== 'number') throw new SpectralRefusal(say('transfer-needs-dataset'));
  const columns = columnsOf(task).map((name) => ({
    name,
    own: cellsOf(scanned, name),
    known: cellsOf(training, name),
  }));
  const names = scanned.ids.map((id, row) => scanned.samples?.[row] ?? id);
  const named = training?.ids.flatMap((id, row) => [[training.samples?.[row] ?? id, row] as const, [id, row] as const]);
  const rowOf = new Map(named);
  const matches = matchIds([...scanned.ids, ...names], () => rowOf.keys());
  const partners = scanned.ids.map((id, row) => {
    const partner = rowOf.get(matches.get(id) ?? matches.get(names[row]!) ?? '');
    // Ids such as 1, 2, 3 may meet by chance. Another reference value shows that it is another sample.
    const differs = columns.some(({ own, known }) => own[row] && known[partner!] && !agree(own[row], known[partner!]!));
    return differs ? undefined : partner;
  });
  const targets = columns.map(({ name, own, known }) => ({
    name,
    values: partners.map((partner, row) => own[row] ?? known[partner!] ?? null),
  }));
  const isUsable = (row: number) =>
    targets.length > 0 ? targets.every(({ values }) => values[row] !== null) : partners[row] !== undefined;
  const all = indices(names.length);
  const offered = all.filter((row) => !isTestMark(scanned.split?.[row]));
  const rows = offered.filter(isUsable);
  const samples = partners.map((partner, row) => (partner === undefined ? `own ${names[row]}` : `known ${partner}`));
  const count = new Set(rows.map((row) => samples[row])).size;
  if (count < MIN_STANDARDS) {
    const wanted = { fewest: MIN_STANDARDS, count, names: columnsOf(task) };
    const code = !training ? 'too-few-references' : targets.length > 0 ? 'too-few-standards' : 'too-few-pairs';
    throw new SpectralRefusal(say(code, wanted));
  }
  const left = offered.filter((row) => !isUsable(row));
  return {
    rows,
    test: all.filter((row) => isTestMark(scanned.split?.[row]) && isUsable(row)),
    partners,
    samples,
    targets,
    notes: left.length > 0 ? [say('standards-left-out', { count: left.length, example: scanned.ids[left[0]!]! })] : [],
  };
}
