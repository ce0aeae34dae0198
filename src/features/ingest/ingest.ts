import { createHash } from 'node:crypto';
import type { SampleEntry } from '../../domain/records.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import type { Database } from '../../platform/database.ts';
import { holdFile } from '../../platform/held-files.ts';
import { Problem } from '../../platform/problem.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { Reading } from '../../reading/reading.ts';
import { scanSoon } from '../alerts/scheduling.ts';
import { type Actor, record } from '../audit/repository.ts';
import { attributeNames } from '../dataset/repository.ts';
import { trainIfDue } from '../generations/scheduling.ts';
import { type Claim, completeJob } from '../jobs/repository.ts';
import { type Program, raiseVersion, readRules } from '../programs/repository.ts';
import { presentRecord } from '../samples/present.ts';
import { batchErrors, contentOf, type Examination, examine, findingsOf } from './examine.ts';
import { type KnownValues, newValuesIn } from './new-values.ts';
import { whileCurrent } from './overtaking.ts';
import { readUpload } from './read-upload.ts';
import { invalidRecords } from './refusals.ts';
import { findAnswer, keepAnswer, publishBatch, stageBatch } from './repository.ts';
import type { BatchAnswer, BatchQuery } from './schemas.ts';
import { stageForView } from './staging.ts';

export interface BatchRequest {
  query: BatchQuery;
  actor: Actor;
  idempotencyKey?: string;
}

interface Order extends BatchRequest {
  program: Program;
  file: SentFile;
  knownValues: KnownValues[];
  quietSeconds: number;
  /** The job to complete, if this is one. */
  job?: Claim;
}

const PREVIEWED_SAMPLES = 10;

const countResults = (entries: SampleEntry[]) => entries.reduce((count, { results }) => count + results.length, 0);

function answerOf(reading: Reading, examination: Examination): Omit<BatchAnswer, 'newValues' | 'rejected'> {
  const { content, effect, twin } = examination;
  const { format, charset, columns, skippedSheets } = reading;
  return {
    id: twin ?? null,
    duplicate: twin !== undefined,
    samples: effect.samples,
    results: countResults(content.entries),
    failing: content.failing,
    noLongerFailing: effect.noLongerFailing,
    ...findingsOf(reading, examination),
    format,
    charset,
    columns,
    skippedSheets,
    job: null,
  };
}

async function earlierAnswer(db: Database, { program, idempotencyKey }: Order, hash: string) {
  const earlier = idempotencyKey === undefined ? undefined : await findAnswer(db, program.id, idempotencyKey);
  if (!earlier || earlier.contentHash === hash) return earlier?.answer as BatchAnswer | undefined;
  throw new Problem(
    422,
    'idempotency-key-reused',
    'This Idempotency-Key came earlier with other records. Use a new one.',
  );
}

async function holdRejected(db: Database, { id, name }: Program, reading: Reading, { refused }: Examination) {
  const rejected = reading.rejected(refused);
  if (!rejected) return null;
  return {
    rows: rejected.rows,
    href: `/v1/programs/${encodeURIComponent(name)}/rejected/${await holdFile(db, id, rejected)}`,
  };
}

export default async function ingest(context: TaskContext, order: Order): Promise<BatchAnswer> {
  const { db, report } = context;
  const { program, query, actor, idempotencyKey, job } = order;
  const finish = async (tx: Database, answer: BatchAnswer) => {
    if (job) await completeJob(tx, job, answer);
    return answer;
  };
  const rules = await readRules(db, program);
  const attributes = await attributeNames(db, program, rules);
  const reading = readUpload(order.file, query, { rules, attributes });
  report(0.3);

  const sent = contentOf(reading.entries, query.mode ?? 'merge', rules);
  const requestHash = createHash('sha256')
    .update(sent.hash + JSON.stringify(reading.errors))
    .digest('hex');
  const repeated = query.dryRun || reading.unreadable ? undefined : await earlierAnswer(db, order, requestHash);
  if (repeated) return finish(db, repeated);

  const examination = await examine(db, program, rules, sent);
  const { entries, lines, mode, hash } = examination.content;
  const outline = answerOf(reading, examination);
  const fatal = batchErrors(reading, examination, rules, attributes);
  const errors = [...outline.errors, ...fatal];
  const { suggestedColumns, charset, attributeTypes } = reading;
  const refused = errors.length > 0 && (query.onError !== 'skip' || fatal.length > 0 || entries.length === 0);
  if (refused && !query.dryRun) throw invalidRecords(errors, { suggestedColumns, charset });

  const newValues = newValuesIn(entries, attributeTypes, order.knownValues, rules.attributes);
  if (query.dryRun) {
    const preview = entries.slice(0, PREVIEWED_SAMPLES).map((entry) => presentRecord(rules.judgeAlone(entry)));
    return finish(db, { ...outline, errors, newValues, rejected: null, suggestedColumns, preview });
  }

  const rejected = await holdRejected(db, program, reading, examination);
  const { filename } = order.file;
  const batch = {
    programId: program.id,
    mode,
    contentHash: hash,
    filename,
    results: outline.results,
    attributeTypes,
    createdBy: actor.name,
  };
  let staged = examination.twin ? undefined : await stageForView(context, { program, rules }, batch, lines);

  return whileCurrent(db, { program, rules, examination }, async (tx, locked, current) => {
    const repeated = await earlierAnswer(tx, order, requestHash);
    if (repeated) return finish(tx, repeated);
    // Another batch has brought some of these ids with other dates, since this one was staged with them.
    if (current.content.hash !== hash) throw invalidRecords(findingsOf(reading, current).errors);
    const latest = current === examination ? outline : answerOf(reading, { ...current, refused: examination.refused });
    const answer = { ...latest, newValues, rejected };

    if (!current.twin) {
      // Its twin may have been withdrawn just now.
      staged ??= await stageBatch(tx, batch, lines, () => {});
      const changed = await raiseVersion(tx, locked, 'data');
      await publishBatch(tx, changed, staged, answer.samples);
      const { samples, results, noLongerFailing } = answer;
      const details = { filename, mode, samples, results, noLongerFailing, rejectedRows: rejected?.rows };
      await record(tx, {
        programId: program.id,
        actor,
        action: 'batch.posted',
        subject: staged.id,
        reason: query.reason,
        details,
      });
      await scanSoon(tx, program.id);
      answer.id = staged.id;
      answer.job = await trainIfDue(tx, changed, order.quietSeconds);
    }
    if (idempotencyKey !== undefined)
      await keepAnswer(tx, { programId: program.id, key: idempotencyKey, contentHash: requestHash, answer });
    return finish(tx, answer);
  });
}
