import { sql } from 'kysely';
import { traceAliases, underAliases } from '../../domain/risk/aliases.ts';
import type { Importance } from '../../domain/risk/importance.ts';
import type { RiskScheme } from '../../domain/risk/scheme.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { say } from '../../messages/index.ts';
import type { Model } from '../../numeric/boosting/index.ts';
import type { Database } from '../../platform/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { type Program, readSettings } from '../programs/repository.ts';
import type { Report } from './schemas.ts';

/** The stored format of the scheme, the report and the importance. The model has its own format number. */
const FORMAT = 1;

export interface Generation {
  /** The version of the program that it learned from. */
  version: number;
  report: Report;
  importance: Importance[];
  scheme: RiskScheme;
  model: Model;
  onnx: Uint8Array;
  createdBy: string;
  createdAt: Date;
}

/** Refuses a part that `pruneGenerations` has removed. */
export async function readGeneration<Part extends keyof Generation>(
  db: Database,
  programId: number,
  number: number,
  parts: Part[],
): Promise<Pick<Generation, Part>> {
  const row = await db
    .selectFrom('generations')
    .select(['format', ...(parts as (keyof Generation)[])])
    .where((generation) => generation.and({ programId, number }))
    .executeTakeFirst();
  if (!row) throw notFound(say('no-such-generation', { number }));
  if (row.format !== FORMAT)
    throw new Error(`Generation ${number} has format ${row.format}; this release reads ${FORMAT}`);
  if (Object.values(row).includes(null))
    throw new Problem(410, 'generation-removed', say('generation-removed', { number }));
  return row as Generation;
}

/** A scheme from before names were merged keeps its scores, so its aliases are not traced. */
async function underTodaysNames(
  db: Database,
  id: number,
  { scheme, version }: Pick<Generation, 'scheme' | 'version'>,
  rules: Rules,
) {
  return underAliases(
    scheme,
    rules,
    scheme.mergesNames && traceAliases(await readSettings(db, { id, version }), rules),
  );
}

/** A generation, ready to score samples that are named by today's rules. */
export async function readModel(db: Database, programId: number, number: number, rules: Rules) {
  const stored = await readGeneration(db, programId, number, ['scheme', 'version', 'model']);
  return { scheme: await underTodaysNames(db, programId, stored, rules), model: stored.model };
}

export async function activeScheme(
  db: Database,
  { id, generation }: Program,
  rules: Rules,
): Promise<RiskScheme | null> {
  return generation === null
    ? null
    : underTodaysNames(db, id, await readGeneration(db, id, generation, ['scheme', 'version']), rules);
}

export function noGeneration(): Problem {
  return new Problem(409, 'no-generation', say('no-generation'));
}

function numbered(db: Database, programId: number) {
  return db.selectFrom('generations').where('programId', '=', programId).orderBy('number', 'desc');
}

export function newestGeneration(db: Database, programId: number) {
  return numbered(db, programId)
    .select(['number', 'version', 'createdAt', sql<number>`(report -> 'data' ->> 'samples')::integer`.as('samples')])
    .select(sql<{ id: string }[]>`report -> 'corrections'`.as('corrections'))
    .limit(1)
    .executeTakeFirst();
}

export function listGenerations(db: Database, programId: number, { before, count }: { before: number; count: number }) {
  return numbered(db, programId)
    .select(['number', 'report', 'createdBy', 'createdAt', sql<boolean>`model is null`.as('removed')])
    .where('number', '<', before)
    .limit(count)
    .$narrowType<{ report: Report }>()
    .execute();
}

/** A generation that is ready to store. Its thread has written the large parts as JSON. */
export type Candidate = Pick<Generation, 'version' | 'report' | 'onnx'> &
  Record<'importance' | 'scheme' | 'model', string>;

/** Needs the program's lock. */
export async function insertGeneration(tx: Database, programId: number, candidate: Candidate, createdBy: string) {
  const number = ((await newestGeneration(tx, programId))?.number ?? 0) + 1;
  const [report, onnx] = [JSON.stringify(candidate.report), Buffer.from(candidate.onnx)];
  await tx
    .insertInto('generations')
    .values({ ...candidate, programId, number, format: FORMAT, report, onnx, createdBy })
    .execute();
  return number;
}
