import type { Actor } from '../../../core/audit.ts';
import type { Report, SpectralModel } from '../../../domain/spectral/index.ts';
import type { Database } from '../../../platform/database.ts';
import { catalogueOf } from '../catalogue.ts';
import type { ModelSummary } from './schemas.ts';

export const models = catalogueOf<ModelSummary>('model');

export interface Trained {
  model: SpectralModel;
  report: Report;
}

interface Origin {
  programId: number | null;
  name: string | null;
  /** Null for an import. */
  dataset: string | null;
  actor: Actor;
}

/** `alongside` runs in the transaction that publishes the model. */
export function insertModel(
  db: Database,
  { model, report }: Trained,
  { dataset, ...entry }: Origin,
  alongside?: (tx: Database, id: string) => Promise<void>,
): Promise<string> {
  const { task, preset, judgedOn, metrics, axis, confusion } = report;
  const classes = task.kind === 'class' ? (confusion?.labels ?? []) : null;
  const summary: ModelSummary = { dataset, task, classes, preset, from: axis[0]!, to: axis.at(-1)!, judgedOn, metrics };
  const action = dataset === null ? 'spectral-model.imported' : 'spectral-model.trained';
  const details = { name: entry.name, dataset, task, preset, metrics };
  return models.insert(db, { ...entry, summary, blobs: { model, report }, event: { action, details }, alongside });
}

export function readTrained<Part extends keyof Trained>(db: Database, id: string, part: Part) {
  return models.jsonOf<Trained[Part]>(db, id, part);
}
