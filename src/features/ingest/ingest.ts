import { createHash } from 'node:crypto';
import type { Actor } from '../../core/audit.ts';
import { attributeNames } from '../../core/batches/entries.ts';
import { findAnswer, keepAnswer, publishBatch, stageBatch } from '../../core/batches/repository.ts';
import { type Claim, completeJob } from '../../core/jobs/repository.ts';
import { loadCommitChange, type Reactions } from '../../core/programs/changes.ts';
import { type Program, programById, readRules } from '../../core/programs/repository.ts';
import { readUpload } from '../../core/records/read-upload.ts';
import { presentRecord } from '../../core/views/present.ts';
import type { SampleEntry } from '../../domain/records.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import { invalidRecords, refuseUnopened } from '../../http/refusals.ts';
import { type Reader, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { holdFile } from '../../platform/held-files.ts';
import { Problem } from '../../platform/problem.ts';
import { openSpooled, type Spooled } from '../../platform/spool.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { findingOfFileError } from '../../reading/open-upload.ts';
import type { Reading } from '../../reading/reading.ts';
import { linkBatch, requirePlan } from '../plans/index.ts';
import { batchErrors, contentOf, type Examination, examine, findingsOf } from './examine.ts';
import { type KnownValues, newValuesIn } from './new-values.ts';
import { withOptimisticRetry } from './optimistic-retry.ts';
import { rejectedHref } from './rejected.ts';
import type { BatchAnswer, BatchQuery } from './schemas.ts';
import { stageForView } from './staging.ts';
import { adoptStoredIds } from './stored-ids.ts';

export interface BatchRequest {
  query: BatchQuery;
  actor: Actor;
  idempotencyKey?: string;
  /** Whom the reasons of rejected rows are worded for. */
  reader?: Reader;
}

interface Input extends BatchRequest {
  program: Program;
  /** Unpacked. `sentAs` is its name before that. */
  file: SentFile<Spooled> & { sentAs?: string };
  knownValues: KnownValues[];
  reactions: Reactions;
  /** The job to complete, if this is one. */
  job?: Claim;
}

const PREVIEWED_SAMPLES = 10;

const countResults = (entries: SampleEntry[]) => entries.reduce((count, { results }) => count + results.length, 0);

function answerOf(reading: Reading, examination: Examination, rules: Rules) {
  const { content, effect, duplicateOf } = examination;
  const { format, charset, columns, skippedSheets } = reading;
  return {
    id: duplicateOf ?? null,
    duplicate: duplicateOf !== undefined,
    samples: effect.samples,
    results: countResults(content.entries),
    failing: content.failing,
    noLongerFailing: effect.noLongerFailing,
    ...findingsOf(reading, examination, rules),
    format,
    charset,
    columns,
    skippedSheets,
    job: null as string | null,
  };
}

async function earlierAnswer(db: Database, { program, idempotencyKey }: Input, hash: string) {
  const earlier = idempotencyKey === undefined ? undefined : await findAnswer(db, program.id, idempotencyKey);
  if (!earlier || earlier.contentHash === hash) return earlier?.answer as BatchAnswer | undefined;
  throw new Problem(422, 'idempotency-key-reused', say('idempotency-key-reused'));
}

async function holdRejected(db: Database, { program, reader }: Input, reading: Reading, { refused }: Examination) {
  let rejected: ReturnType<Reading['rejected']> = null;
  try {
    rejected = reading.rejected(refused, reader);
  } catch (error) {
    refuseUnopened([findingOfFileError(error)]);
  }
  return rejected && { rows: rejected.rows, file: await holdFile(db, program.id, rejected) };
}

export default async function ingest(context: TaskContext, input: Input): Promise<BatchAnswer> {
  const { db, report } = context;
  const { program, query, actor, idempotencyKey, job } = input;
  const finish = async (tx: Database, answer: BatchAnswer) => {
    if (job) await completeJob(tx, job, answer);
    return answer;
  };
  if (query.plan) await requirePlan(db, program.id, query.plan);
  const rules = await readRules(db, program);
  const attributes = await attributeNames(db, program, rules);
  const reading = readUpload({ ...input.file, bytes: openSpooled(input.file.bytes) }, query, { rules, attributes });
  report(0.6);

  const sent = await contentOf(reading.entries, query.mode ?? 'merge', rules);
  const requestHash = createHash('sha256')
    .update(sent.hash + JSON.stringify(reading.errors))
    .digest('hex');
  const repeated = query.dryRun || reading.unreadable ? undefined : await earlierAnswer(db, input, requestHash);
  if (repeated) return finish(db, repeated);

  const hasOtherIds = await adoptStoredIds(db, program, reading, attributes);
  const adopted = hasOtherIds ? await contentOf(sent.entries, sent.mode, rules) : sent;
  const examination = await examine(db, program, rules, adopted);
  const { content } = examination;
  const { entries, blocks, mode, hash } = content;
  const outline = answerOf(reading, examination, rules);
  const fatal = batchErrors(reading, examination, rules, attributes);
  const errors = [...outline.errors, ...fatal];
  const { suggestedColumns, charset, attributeTypes } = reading;
  const refused = errors.length > 0 && (query.onError !== 'skip' || fatal.length > 0 || entries.length === 0);
  if (refused && !query.dryRun) throw invalidRecords(errors, { suggestedColumns, charset });

  const newValues = newValuesIn(content.tables, attributeTypes, input.knownValues, rules.attributes);
  if (query.dryRun) {
    const preview = entries.slice(0, PREVIEWED_SAMPLES).map((entry) => presentRecord(rules.judgeAlone(entry)));
    const excerpt = reading.excerpt(errors);
    return finish(db, { ...outline, errors, newValues, rejected: null, suggestedColumns, preview, excerpt });
  }

  const held = await holdRejected(db, input, reading, examination);
  const rejected = held && { rows: held.rows, href: rejectedHref(program, held.file) };
  const filename = input.file.sentAs;
  const batch = {
    programId: program.id,
    mode,
    contentHash: hash,
    filename,
    samples: entries.length,
    results: outline.results,
    attributeTypes,
    createdBy: actor.name,
    rejectedRows: held?.rows,
    rejectedFile: held?.file,
  };
  let staged = examination.duplicateOf ? undefined : await stageForView(context, program, batch, content);
  const commitChange = await loadCommitChange(input.reactions);

  return withOptimisticRetry(db, { program, rules, examination }, async (tx, locked, current) => {
    const repeated = await earlierAnswer(tx, input, requestHash);
    if (repeated) return finish(tx, repeated);
    // Another batch has brought some of these ids with other dates, since this one was staged with them.
    if (current.content.hash !== hash) throw invalidRecords(findingsOf(reading, current, rules).errors);
    const latest =
      current === examination ? outline : answerOf(reading, { ...current, refused: examination.refused }, rules);
    const answer = { ...latest, newValues, rejected };

    if (!current.duplicateOf) {
      const { samples, results, noLongerFailing } = answer;
      const { subject, job } = await commitChange(tx, locked, {
        action: 'batch.posted',
        actor,
        reason: query.reason,
        affects: 'data',
        affectsAlerts: true,
        isHistory: query.history,
        async write(changed) {
          // Not yet staged if the batch that it duplicated has only just been withdrawn.
          staged ??= await stageBatch(tx, batch, blocks, () => {});
          await publishBatch(tx, changed, staged, samples);
          const details = { filename, mode, samples, results, noLongerFailing, rejectedRows: rejected?.rows };
          return { subject: staged.id, details };
        },
      });
      answer.id = subject;
      answer.job = job;
    }
    if (query.plan) {
      const link = { plan: await requirePlan(tx, program.id, query.plan), batch: answer.id!, linked: true };
      await linkBatch({ db: tx, commitChange }, await programById(tx, program.id), { actor }, link);
    }
    if (idempotencyKey !== undefined)
      await keepAnswer(tx, { programId: program.id, key: idempotencyKey, contentHash: requestHash, answer });
    return finish(tx, answer);
  });
}
