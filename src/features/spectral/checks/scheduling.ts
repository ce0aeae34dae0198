import { THE_SERVICE } from '../../../core/audit.ts';
import { addJob, waitingJobs } from '../../../core/jobs/repository.ts';
import type { Reaction } from '../../../core/programs/changes.ts';
import type { Database } from '../../../platform/database.ts';
import { hasScreenings } from '../screenings/repository.ts';
import { checkedModels } from './repository.ts';

const screens = async (tx: Database, programId: number) =>
  (await hasScreenings(tx, programId)) || (await checkedModels(tx, programId)).length > 0;

/** A check reads the program only when it starts, so one that is waiting serves this change too. */
export const checkAfterChange: Reaction = async (tx, { program: { id: programId }, change }) => {
  const matters =
    change.affects !== 'answers' ||
    ['screening.attached', 'screening.removed', 'model-check.changed'].includes(change.action);
  if (matters && (await screens(tx, programId)) && (await waitingJobs(tx, programId, 'spectral-check')).length === 0) {
    await addJob(tx, { programId, kind: 'spectral-check', input: {}, createdBy: THE_SERVICE.name, automatic: true });
  }
  return null;
};
