import { type Selectable, sql } from 'kysely';
import type { AttributeName } from '../../domain/columnar/dataset.ts';
import type { AttributeType, SampleEntry } from '../../domain/records.ts';
import type { Statement } from '../../domain/samples/merge.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import type { Tables } from '../../platform/tables.ts';

/** Few enough that the embedded database is soon free for other callers. */
export const ROWS_PER_STATEMENT = 2000;

interface AsOf {
  id: number;
  version: number;
  /** The number of a staged batch, to be read as if it were published next. */
  staged?: number;
}

export type LiveBatch = Pick<Selectable<Tables['batches']>, 'id' | 'number' | 'samples'> & {
  publishedVersion: number;
};

export interface StoredStatement extends Statement {
  batch: string;
  postedAt: Date;
  postedBy: string;
}

/** A staged batch has no `published_version`, so it sorts last. */
function isLive({ id, version, staged }: AsOf) {
  return sql<boolean>`batches.program_id = ${id} and (batches.number = ${staged ?? null}
    or published_version <= ${version} and (withdrawn_version is null or withdrawn_version > ${version}))`;
}

/** Names the live batches in order. A batch never changes, so equal keys hold the same statements. */
export async function batchesKeyOf(db: Database, program: AsOf): Promise<string> {
  const { rows } = await sql<{ key: string }>`
    select coalesce(string_agg(number::text, ',' order by published_version), '') as key
    from batches where ${isLive(program)}`.execute(db);
  return rows[0]!.key;
}

export function liveBatches(db: Database, program: AsOf): Promise<LiveBatch[]> {
  return db
    .selectFrom('batches')
    .select(['id', 'number', 'samples', 'publishedVersion'])
    .where(isLive(program))
    .orderBy('publishedVersion')
    .$narrowType<{ publishedVersion: number }>()
    .execute();
}

/** `carried` counts a sample once for each batch that has it, and `added` counts those that were new after `since`. */
export async function sampleCounts(db: Database, program: AsOf, since = 0) {
  const { rows } = await sql<{ carried: number; added: number }>`
    select coalesce(sum(samples), 0)::float8 as carried,
      coalesce(sum(added) filter (where published_version > ${since}), 0)::float8 as added
    from batches where ${isLive(program)}`.execute(db);
  return rows[0]!;
}

export function batchesWithdrawnSince(db: Database, program: AsOf, since: number) {
  return db
    .selectFrom('batches')
    .select(['number', 'samples', 'publishedVersion'])
    .where('programId', '=', program.id)
    .where('withdrawnVersion', '>', since)
    .where('withdrawnVersion', '<=', program.version)
    .$narrowType<{ publishedVersion: number }>()
    .execute();
}

/** The first live batch to carry an attribute fixes its spelling and, unless the settings say, its type. */
export async function attributeNames(db: Database, program: AsOf, rules: Rules): Promise<AttributeName[]> {
  const { rows } = await sql<{ types: string }>`
    select attribute_types::text as types from batches where ${isLive(program)}
    group by 1 order by min(published_version)`.execute(db);
  const names = new Map<string, AttributeName>();
  for (const [name, type] of rows.flatMap((row) => Object.entries<AttributeType>(JSON.parse(row.types)))) {
    const key = rules.attributes.key(name);
    if (!names.has(key)) names.set(key, { key, name, type: rules.attributes.typesSet.get(key) ?? type });
  }
  return [...names.values()];
}

export function* inPieces<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT) {
    yield items.slice(start, start + ROWS_PER_STATEMENT);
  }
}

type Range = { batch: number; from: number; to: number };

/** Cuts large batches, and joins small ones, into statements of about the same size. */
function rangesOf(batches: { number: number; samples: number }[]): Range[][] {
  const statements: Range[][] = [];
  let room = 0;
  for (const { number, samples } of batches) {
    for (let from = 0; from < samples; ) {
      if (room === 0) {
        statements.push([]);
        room = ROWS_PER_STATEMENT;
      }
      const to = Math.min(samples, from + room);
      statements.at(-1)!.push({ batch: number, from, to });
      room -= to - from;
      from = to;
    }
  }
  return statements;
}

// `offset 0` keeps each lateral lookup on its index. The embedded database has no statistics to plan with.

export async function* entriesOf(db: Database, batches: { number: number; samples: number }[]) {
  for (const ranges of rangesOf(batches)) {
    const { rows } = await sql<{ entries: string }>`
      select string_agg(entry, ',') as entries
      from json_to_recordset(${JSON.stringify(ranges)}) as range(batch integer, "from" integer, "to" integer),
        lateral (
          select entry from sample_entries
          where batch = range.batch and position >= range."from" and position < range."to" offset 0
        ) as found`.execute(db);
    yield JSON.parse(`[${rows[0]!.entries}]`) as SampleEntry[];
  }
}

/** What the live batches say of each of these samples, in order. A sample that none carries is left out. */
export async function statementsOf(
  db: Database,
  program: AsOf,
  ids: string[],
): Promise<Map<string, StoredStatement[]>> {
  const { rows } = await sql<Omit<StoredStatement, 'entry'> & { entry: string }>`
    select entry, mode = 'replace' as replaces, batches.id as batch, created_at as posted_at, created_by as posted_by
    from unnest(${ids}::text[]) as wanted(id),
      lateral (
        select batch, entry from sample_entries where program_id = ${program.id} and sample_id = wanted.id offset 0
      ) as found
      join batches on batches.number = found.batch
    where ${isLive(program)}
    order by published_version`.execute(db);
  const statements = new Map<string, StoredStatement[]>();
  for (const row of rows) {
    const entry = JSON.parse(row.entry) as SampleEntry;
    if (!statements.has(entry.id)) statements.set(entry.id, []);
    statements.get(entry.id)!.push({ ...row, entry });
  }
  return statements;
}

export async function idsIn(db: Database, batchId: string): Promise<string[]> {
  const { rows } = await sql<{ ids: string[] }>`
    select coalesce(json_agg(sample_id), '[]') as ids from sample_entries
    where batch = (select number from batches where id = ${batchId})`.execute(db);
  return rows[0]!.ids;
}

/** What live batches say of the samples on these dates whose ids start with `prefix`. */
export async function entriesByIdPrefix(db: Database, program: AsOf, prefix: string, dates: string[]) {
  const { rows } = await sql<{ entry: string }>`
    select entry from sample_entries
    where program_id = ${program.id} and sample_id >= ${prefix} and sample_id < ${`${prefix}~`}
      and batch in (select number from batches where ${isLive(program)})
      and substring(entry from '"sampledOn":"([^"]+)"') = any(${dates}::text[])
    order by batch, position`.execute(db);
  return rows.map(({ entry }) => JSON.parse(entry) as SampleEntry);
}
