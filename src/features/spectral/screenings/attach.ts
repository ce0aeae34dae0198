import { createHash, randomUUID } from 'node:crypto';
import type { Actor } from '../../../core/audit.ts';
import { loadCommitChange, type Reactions } from '../../../core/programs/changes.ts';
import { changeProgram } from '../../../core/programs/repository.ts';
import { say } from '../../../messages/index.ts';
import { Problem } from '../../../platform/problem.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { predictWith } from '../models/predictor.ts';
import type { ModelSummary } from '../models/schemas.ts';
import { openUpload } from '../reading/open-upload.ts';
import type { Upload } from '../reading/upload.ts';
import { reasonsToSuspect } from './criterion.ts';
import { type NewScreening, upsertScreenings } from './repository.ts';
import { sampleIdsOf } from './sample-ids.ts';
import type { Criterion } from './schemas.ts';

/** An upload's screenings are stored by one statement, which must be quick. */
const MOST_SPECTRA = 5000;

interface Attachment {
  programId: number;
  model: { id: string; name: string | null; task: ModelSummary['task'] };
  upload: Upload;
  /** The sample that all the spectra are of, whatever their ids. */
  sample?: string;
  criterion: Criterion;
  actor: Actor;
  reason?: string;
  reactions: Reactions;
}

export default async function attach({ db }: TaskContext, attachment: Attachment) {
  const { programId, model, criterion, actor, reason } = attachment;
  const read = openUpload(attachment.upload);
  const { spectra, warnings } = read;
  if (spectra.length > MOST_SPECTRA) {
    throw new Problem(413, 'too-large', say('too-many-to-attach', { most: MOST_SPECTRA }));
  }
  const sampleIds = sampleIdsOf(read, attachment.sample);
  const { task } = model;
  const target = task.kind === 'grades' ? task.indicators.map(({ column }) => column).join(', ') : task.target;
  const distinct = new Map<string, NewScreening>();
  for (const [index, answer] of (await predictWith(db, model.id, spectra)).entries()) {
    const { id: _, ...prediction } = answer;
    const sampleId = sampleIds[index]!;
    const spectrumHash = createHash('sha256').update(spectra[index]!.y).digest('base64url');
    const finding = {
      reasons: reasonsToSuspect(answer, criterion),
      modelName: model.name,
      target,
      prediction,
      criterion,
    };
    distinct.set(spectrumHash + sampleId, { sampleId, spectrumHash, finding });
  }

  const upload = randomUUID();
  const commitChange = await loadCommitChange(attachment.reactions);
  return changeProgram(db, programId, async (tx, program) => {
    const shared = { programId, upload, model: model.id, createdBy: actor.name };
    const screenings = await upsertScreenings(tx, shared, [...distinct.values()]);
    const suspects = screenings.filter(({ suspect }) => suspect).map(({ sample }) => sample);
    const details = { model: model.id, criterion, screened: screenings.length, suspects };
    await commitChange(tx, program, {
      action: 'screening.attached',
      actor,
      reason,
      affects: 'answers',
      write: async () => ({ subject: upload, details }),
    });
    return { upload, screened: screenings.length, suspect: suspects.length, screenings, warnings };
  });
}
