import { createHash, randomUUID } from 'node:crypto';
import type { Actor } from '../../../core/audit.ts';
import { loadCommitChange, type Reactions } from '../../../core/programs/changes.ts';
import { changeProgram } from '../../../core/programs/repository.ts';
import type { SampleTable } from '../../../domain/columnar/sample-table.ts';
import { say } from '../../../messages/index.ts';
import { keepBlobs } from '../../../platform/blobs.ts';
import { Problem } from '../../../platform/problem.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { listed } from '../../../reading/spectra/reading.ts';
import { captionOf, type DescribedModel, loadModel, predictWith } from '../models/predictor.ts';
import { matchSamples } from '../program-samples.ts';
import { openUpload } from '../reading/open-upload.ts';
import type { Upload } from '../reading/upload.ts';
import { writeSpectra } from './kept-spectra.ts';
import { reasonsToSuspect } from './reasons.ts';
import { insertScreenings, type NewScreening, suspectSamples } from './repository.ts';
import { sampleIdsOf } from './sample-ids.ts';
import type { Criterion } from './schemas.ts';

/** An upload's screenings are stored by one statement, which must be quick. */
const MOST_SPECTRA = 5000;

interface Attachment {
  programId: number;
  table: SampleTable;
  model: DescribedModel;
  upload: Upload;
  /** The sample that all the spectra are of, whatever their ids. */
  sample?: string;
  criterion: Criterion;
  actor: Actor;
  reason?: string;
  reactions: Reactions;
}

export default async function attach({ db }: TaskContext, attachment: Attachment) {
  const { programId, table, model, criterion, actor, reason } = attachment;
  const read = openUpload(attachment.upload);
  if (read.spectra.length > MOST_SPECTRA) {
    throw new Problem(413, 'too-large', say('too-many-to-attach', { most: MOST_SPECTRA }));
  }
  const written = sampleIdsOf(read, attachment.sample);
  const matches = matchSamples(table, written);
  const spectra = read.spectra.map((spectrum, row) => {
    const id = written[row]!;
    return { ...spectrum, sample: matches.get(id) ?? (id === spectrum.id ? (spectrum.sample ?? id) : id) };
  });
  const { predictions, warnings } = await predictWith(db, model, spectra);
  const keepsSpectra = model.task.kind === 'number';
  const distinct = new Map<string, NewScreening>();
  for (const [row, { id: _, sample: __, ...prediction }] of predictions.entries()) {
    const { sample: sampleId, y } = spectra[row]!;
    const spectrumHash = createHash('sha256').update(y).digest('base64url');
    const finding = { reasons: reasonsToSuspect(prediction, criterion), ...captionOf(model), prediction, criterion };
    distinct.set(spectrumHash + sampleId, { sampleId, spectrumHash, spectrum: keepsSpectra ? row : null, finding });
  }
  const sampleIds = [...new Set(spectra.map(({ sample }) => sample))];
  const known = new Set(matches.values());
  const unmatched = sampleIds.filter((id) => !known.has(id));

  const upload = randomUUID();
  if (keepsSpectra) await writeSpectra(db, upload, (await loadModel(db, model.id)).axis, spectra);
  const commitChange = await loadCommitChange(attachment.reactions);
  return changeProgram(db, programId, async (tx, program) => {
    const before = await suspectSamples(tx, programId, sampleIds);
    const shared = { programId, upload, model: model.id, createdBy: actor.name };
    const screenings = await insertScreenings(tx, shared, [...distinct.values()]);
    await keepBlobs(tx, upload);
    const after = await suspectSamples(tx, programId, sampleIds);
    const cleared = sampleIds.filter((id) => before.has(id) && !after.has(id));
    const suspects = screenings.filter(({ suspect }) => suspect).map(({ sample }) => sample);
    const details = { model: model.id, criterion, screened: screenings.length, suspects, cleared };
    await commitChange(tx, program, {
      action: 'screening.attached',
      actor,
      reason,
      affects: 'answers',
      write: async () => ({ subject: upload, details }),
    });
    return {
      upload,
      screened: screenings.length,
      suspect: suspects.length,
      unmatched: unmatched.length,
      cleared: cleared.length,
      screenings,
      warnings: [
        ...(unmatched.length > 0
          ? [say('samples-unmatched', { count: unmatched.length, ids: listed(unmatched) })]
          : []),
        ...(cleared.length > 0 ? [say('suspects-cleared', { count: cleared.length, ids: listed(cleared) })] : []),
        ...warnings,
        ...read.warnings,
      ],
    };
  });
}
