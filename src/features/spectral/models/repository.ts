import { randomUUID } from 'node:crypto';
import { type Actor, record } from '../../../core/audit.ts';
import type { Report, SpectralModel } from '../../../domain/spectral/index.ts';
import type { Database } from '../../../platform/database.ts';
import { catalogueOf, FORMAT } from '../catalogue.ts';
import { readJsonParts, writeJsonParts } from '../parts.ts';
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
export async function insertModel(
  db: Database,
  { model, report }: Trained,
  { actor, dataset, ...row }: Origin,
  alongside?: (tx: Database, id: string) => Promise<void>,
): Promise<string> {
  const id = randomUUID();
  const { task, preset, judgedOn, metrics, axis, confusion } = report;
  const classes = task.kind === 'class' ? (confusion?.labels ?? []) : null;
  const summary: ModelSummary = { dataset, task, classes, preset, from: axis[0]!, to: axis.at(-1)!, judgedOn, metrics };
  await writeJsonParts(db, id, 'model', model);
  await writeJsonParts(db, id, 'report', report);
  await db.transaction().execute(async (tx) => {
    const stored = { ...row, id, format: FORMAT, summary: JSON.stringify(summary), createdBy: actor.name };
    await tx.insertInto('spectralModels').values(stored).execute();
    const action = dataset === null ? 'spectral-model.imported' : 'spectral-model.trained';
    const details = { name: row.name, dataset, task, preset, metrics };
    await record(tx, { programId: row.programId, actor, action, subject: id, details });
    await alongside?.(tx, id);
  });
  return id;
}

export async function readTrained<Part extends keyof Trained>(db: Database, id: string, part: Part) {
  const content = await readJsonParts<Trained[Part]>(db, id, part);
  if (!content) throw models.missing(id);
  return content;
}
