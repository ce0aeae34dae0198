import { completeJob, type Job } from '../../../core/jobs/repository.ts';
import { findRow, type SampleTable } from '../../../domain/columnar/sample-table.ts';
import { learningCurve, selectSamples } from '../../../domain/spectral/selection.ts';
import { chooseTarget } from '../../../domain/spectral/selection-input.ts';
import { say } from '../../../messages/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { requireNamedDataset, type StoredAnnotations } from '../datasets/repository.ts';
import { isAnalysed, matchSamples } from '../program-samples.ts';
import { withProblems } from '../refusals.ts';
import type { Selection, SelectionRequest } from './schemas.ts';

function analysedIn(table: SampleTable, { ids, samples }: StoredAnnotations): Set<string> {
  // Rows that have no ids are numbered, and those numbers name no sample.
  if (!samples && ids.every((id, row) => id === `${row + 1}`)) return new Set();
  const matches = matchSamples(
    table,
    ids.map((id, row) => samples?.[row] ?? id),
  );
  return new Set([...matches].flatMap(([name, id]) => (isAnalysed(table, findRow(table, id)) ? name : [])));
}

/** `table` has the samples of the dataset's program. */
export default async function select(
  { db, report }: TaskContext,
  { job, table }: { job: Job; table?: SampleTable },
): Promise<void> {
  const request = job.input as SelectionRequest;
  const { name: datasetName, ...dataset } = await requireNamedDataset(db, request.dataset);
  const input = { ...request, ...dataset, analysed: table && analysedIn(table, dataset) };
  const { ids, warnings } = withProblems(() => selectSamples(input));
  const curve = request.compare ? withProblems(() => learningCurve(input, report)) : undefined;
  if (curve === null) warnings.push(say('too-few-to-compare'));
  const target = chooseTarget(input)?.column.name ?? null;
  await completeJob(db, job, { ids, datasetName, target, curve, warnings } satisfies Selection);
}
