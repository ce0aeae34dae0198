import { buildDataset, type Dataset, type Earlier } from '../../domain/columnar/dataset.ts';
import { gather, gatherArrays } from '../../domain/columnar/gather.ts';
import { pickInOrder, pickMerged } from '../../domain/columnar/picks.ts';
import { orderRows } from '../../domain/columnar/row-order.ts';
import { buildTable, findRow, idAt, MISSING, type SampleTable } from '../../domain/columnar/sample-table.ts';
import type { Scores } from '../../domain/risk/labels.ts';
import { scoreDataset } from '../../domain/risk/model.ts';
import { orderByRisk } from '../../domain/risk/risk-order.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import { share } from '../../platform/shared-memory.ts';
import type { TaskContext } from '../../platform/threads.ts';
import {
  attributeNames,
  batchesWithdrawnSince,
  entriesOf,
  inPieces,
  liveBatches,
  statementsOf,
} from '../batches/entries.ts';
import type { Program } from '../programs/repository.ts';
import { recentModel, recentRules } from './recent.ts';

export interface Contents {
  dataset: Dataset;
  /** Null until there is a generation. */
  scores: Scores | null;
  /** Rows by rising risk. Equal risks keep the table's order. */
  byRisk: Int32Array | null;
}

/** An earlier state of the same program, under the same rules. */
export interface Base extends Contents {
  program: Program;
}

/** A batch that is written but not yet published, with each of its samples judged alone. */
interface Staged {
  number: number;
  tables: SampleTable[];
}

export interface StartingPoint {
  program: Program;
  base?: Base;
}

interface Input extends StartingPoint {
  /** Included as if it had been published. */
  staged?: Staged;
}

function forEachId(table: SampleTable, visit: (id: string) => void): void {
  for (let row = 0; row < table.count; row++) visit(idAt(table, row));
}

/** The samples that batches posted or withdrawn since `base` have touched, as they now stand. */
async function readChanges(db: Database, rules: Rules, { program, base, staged }: Input) {
  const since = base?.program.version ?? 0;
  const posted = await liveBatches(db, program, since);
  const withdrawn = (await batchesWithdrawnSince(db, program, since)).filter(
    (batch) => batch.publishedVersion <= since,
  );

  // Most samples are in one batch only, and are judged as they stream past. The rest are looked up afterwards.
  const [seen, touchedAgain] = [new Set<string>(), new Set<string>()];
  const tables = [buildTable([], rules), ...(staged?.tables ?? [])];
  if (posted.length > 0) for (const table of tables) forEachId(table, (id) => seen.add(id));
  for await (const entries of entriesOf(db, posted)) {
    const firstSeen = entries.filter(({ id }) => {
      const again = seen.has(id);
      (again ? touchedAgain : seen).add(id);
      return !again;
    });
    tables.push(buildTable(firstSeen.map(rules.judgeAlone), rules));
  }
  const before = base?.dataset.table;
  if (before?.count) {
    for (const table of tables) forEachId(table, (id) => findRow(before, id) !== MISSING && touchedAgain.add(id));
  }
  for await (const entries of entriesOf(db, withdrawn)) for (const { id } of entries) touchedAgain.add(id);

  const streamed = tables.length;
  for (const ids of inPieces([...touchedAgain])) {
    const statements = await statementsOf(db, { ...program, staged: staged?.number }, ids);
    tables.push(buildTable([...statements.values()].map(rules.judge), rules));
  }
  const picks = pickInOrder(
    tables,
    (source, id) => source >= streamed || touchedAgain.size === 0 || !touchedAgain.has(id),
  );
  return { changed: gather(tables, picks), outdated: touchedAgain };
}

/** All of a program's samples, as other rules than its own would judge them. */
export async function judgeSamples(db: Database, rules: Rules, program: Program): Promise<SampleTable> {
  return (await readChanges(db, rules, { program })).changed;
}

export default async function buildView({ db }: TaskContext, input: Input): Promise<Contents> {
  const { program, base, staged } = input;
  const rules = await recentRules(db, program);
  const names = await attributeNames(db, { ...program, staged: staged?.number }, rules);
  const { changed, outdated } = await readChanges(db, rules, input);

  let [table, earlier] = [changed, undefined as Earlier | undefined];
  if (base?.dataset.table.count) {
    const before = base.dataset.table;
    const dropped = [...outdated].map((id) => findRow(before, id)).filter((row) => row !== MISSING);
    earlier = { dataset: base.dataset, picks: pickMerged(before, changed, dropped) };
    table = changed.count + dropped.length > 0 ? gather([before, changed], earlier.picks) : before;
  }
  const dataset = buildDataset(table, names, rules, earlier);
  if (program.generation === null) return share({ dataset, scores: null, byRisk: null });

  const score = async (samples: Dataset) => scoreDataset(await recentModel(db, program), samples);
  if (!earlier || base?.program.generation !== program.generation) {
    const scores = await score(dataset);
    return share({ dataset, scores, byRisk: orderByRisk(scores.risk) });
  }
  const { picks } = earlier;
  const scores = gatherArrays([base.scores!, await score(buildDataset(changed, names, rules))], picks);
  return share({ dataset, scores, byRisk: orderRows(scores.risk, { order: base.byRisk!, picks }) });
}
