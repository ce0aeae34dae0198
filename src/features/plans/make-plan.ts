import type { Actor } from '../../core/audit.ts';
import { loadCommitChange, type Reactions } from '../../core/programs/changes.ts';
import { readSettings } from '../../core/programs/repository.ts';
import { today } from '../../domain/dates.ts';
import { presentPlan } from '../../domain/plans/plan.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { openForecaster } from '../forecast/index.ts';
import { storePlan } from './changes.ts';
import { type List, readList } from './list.ts';
import { type ProgramNow, planNow } from './plan-now.ts';
import { revisionsOf } from './repository.ts';
import type { PlanRequest } from './schemas.ts';
import { type Form, writePlan } from './write-plan.ts';

export interface Upload {
  file: SentFile;
  /** The member of the file that lists the rows, where they came in the request's JSON. */
  list?: string;
  rows?: List['rows'];
}

interface Input extends ProgramNow, Form {
  request: PlanRequest;
  upload?: Upload;
  actor: Actor;
  reactions: Reactions;
}

export default async function makePlan({ db }: TaskContext, input: Input): Promise<Uint8Array> {
  const { program, dataset, upload, actor } = input;
  const { name, reason, basis, date = today(), ...options } = input.request;
  const { rules } = await openForecaster(db, input);
  const query = { charset: undefined, 'defaults.sampled_on': date, ...options };
  const known = { rules, attributes: dataset.attributes.filter(({ derived }) => !derived) };
  const { list, warnings } = upload
    ? readList({ program, settings: await readSettings(db, program), file: upload.file, query }, known, upload)
    : { list: undefined, warnings: [] };

  const asked = { request: { ...options, date }, list };
  const draft = await planNow(db, input, asked);
  const shown = { ...presentPlan(draft), basis, warnings };
  if (name === undefined) return writePlan(shown, input);
  const changer = { db, commitChange: await loadCommitChange(input.reactions) };
  const plan = await storePlan(changer, { programId: program.id, actor, reason }, name, asked, draft);
  return writePlan({ ...(await revisionsOf(db, plan)).at(-1), ...shown }, input);
}
