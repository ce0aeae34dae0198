import type { Actor } from '../../../core/audit.ts';
import type { Trained } from '../../../domain/spectral/index.ts';
import { weaknessesOf } from '../../../domain/spectral/report/notes.ts';
import type { Database } from '../../../platform/database.ts';
import { catalogueOf } from '../catalogue.ts';
import type { ModelSummary } from './schemas.ts';

export const models = catalogueOf<ModelSummary>('model');

interface Origin {
  programId: number | null;
  name: string | null;
  /** Null for an import. */
  dataset: string | null;
  /** The model that it is a transfer or an update of. */
  source?: string;
  actor: Actor;
}

/** `alongside` runs in the transaction that publishes the model. */
export function insertModel(
  db: Database,
  { model, report }: Trained,
  { dataset, source, ...entry }: Origin,
  alongside?: (tx: Database, id: string) => Promise<void>,
): Promise<string> {
  const { task, preset, judgedOn, metrics, axis, unit, confusion, datasetName } = report;
  const classes = task.kind === 'class' ? (confusion?.labels ?? []) : null;
  const summary: ModelSummary = {
    dataset,
    datasetName,
    source,
    task,
    classes,
    preset,
    from: axis[0]!,
    to: axis.at(-1)!,
    unit,
    judgedOn,
    metrics,
    warnings: weaknessesOf(report),
  };
  const action = source
    ? 'spectral-model.transferred'
    : dataset === null
      ? 'spectral-model.imported'
      : 'spectral-model.trained';
  const details = { name: entry.name, dataset, source, task, preset, metrics };
  return models.insert(db, { ...entry, summary, blobs: { model, report }, event: { action, details }, alongside });
}

export function readTrained<Part extends keyof Trained>(db: Database, id: string, part: Part) {
  return models.jsonOf<Trained[Part]>(db, id, part);
}
