import { type Actor, record } from '../../core/audit.ts';
import { say } from '../../messages/index.ts';
import { readBlob, writeBlob } from '../../platform/blobs.ts';
import type { Database } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import { type Edition, FORMATS, type IssuedReport, LANGUAGES } from './schemas.ts';

export const EDITIONS: Edition[] = FORMATS.flatMap((format) => LANGUAGES.map((language) => ({ format, language })));

const blobOf = (id: string, { format, language }: Edition) => ({ owner: id, name: `${language}.${format}` });

function reportsOf(db: Database, programId: number) {
  return db
    .selectFrom('reports')
    .select(['id', 'number', 'title', 'firstDay as from', 'lastDay as to'])
    .select(['version', 'generation', 'release', 'issuedBy', 'issuedAt'])
    .where('programId', '=', programId)
    .orderBy('number', 'desc');
}

export function listReports(db: Database, programId: number, { before, count }: { before: number; count: number }) {
  return reportsOf(db, programId).where('number', '<', before).limit(count).execute();
}

export async function nextNumber(db: Database, programId: number): Promise<number> {
  return ((await reportsOf(db, programId).limit(1).executeTakeFirst())?.number ?? 0) + 1;
}

export async function readIssued(db: Database, programId: number, id: string, edition: Edition) {
  const report = await reportsOf(db, programId).where('id', '=', id).executeTakeFirst();
  if (!report) throw notFound(say('no-report', { id }));
  return { ...report, bytes: (await readBlob(db, blobOf(report.id, edition)))!.bytes };
}

/** `files` are in the order of `EDITIONS`. False if another report has taken the number. */
export async function insertReport(
  tx: Database,
  programId: number,
  report: IssuedReport,
  files: Uint8Array[],
  { actor, reason }: { actor: Actor; reason?: string },
): Promise<boolean> {
  const { from, to, ...columns } = report;
  const inserted = await tx
    .insertInto('reports')
    .values({ ...columns, programId, firstDay: from, lastDay: to })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted) return false;
  for (const [index, edition] of EDITIONS.entries()) await writeBlob(tx, blobOf(report.id, edition), files[index]!);
  const details = { number: report.number, from, to, version: report.version };
  await record(tx, { programId, actor, action: 'report.issued', subject: report.id, reason, details });
  return true;
}
