import { type Selectable, sql } from 'kysely';
import type { AttributeName } from '../../domain/columnar/dataset.ts';
import type { AttributeType, SampleEntry } from '../../domain/records.ts';
import type { Statement } from '../../domain/samples/merge.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import type { Tables } from '../../platform/tables.ts';
import { blocksWith } from './locate.ts';
import { type BlockKey, readBlocks, recentBlocks } from './read-blocks.ts';

/** Few enough that the embedded database is soon free for other callers. */
export const ROWS_PER_STATEMENT = 2000;

export interface AsOf {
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

/** Those that were published after the version `since`. */
export function liveBatches(db: Database, program: AsOf, since = 0): Promise<LiveBatch[]> {
  return db
    .selectFrom('batches')
    .select(['id', 'number', 'samples', 'publishedVersion'])
    .where(isLive(program))
    .where('publishedVersion', '>', since)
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

const BLOCK_KEY = sql`batch, position, octet_length(id_hashes) / 4 as samples`;

/** Each batch's entries in order, a block at a time. */
export async function* entriesOf(db: Database, batches: { number: number }[]): AsyncGenerator<SampleEntry[]> {
  if (batches.length === 0) return;
  const { rows } = await sql<BlockKey>`
    select block.* from unnest(${batches.map(({ number }) => number)}::integer[]) with ordinality as wanted(number),
      lateral (select ${BLOCK_KEY} from batch_blocks where batch = wanted.number offset 0) as block
    order by ordinality, position`.execute(db);
  for await (const block of readBlocks(db, rows)) yield block.entries();
}

/** What the live batches say of each of these samples, in order. A sample that none carries is left out. */
export async function statementsOf(
  db: Database,
  program: AsOf,
  ids: string[],
): Promise<Map<string, StoredStatement[]>> {
  const statements = new Map<string, StoredStatement[]>();
  const blocks = await blocksWith(db, program, ids);
  if (blocks.length === 0) return statements;
  const { rows: batches } = await sql<Omit<StoredStatement, 'entry'> & { number: number }>`
    select number, mode = 'replace' as replaces, id as batch, created_at as posted_at, created_by as posted_by
    from unnest(${[...new Set(blocks.map(({ batch }) => batch))]}::integer[]) as wanted(wanted),
      lateral (select * from batches where number = wanted offset 0) as batches
    where ${isLive(program)}
    order by published_version`.execute(db);

  const wanted = new Set(ids);
  const found = new Map(batches.map(({ number }) => [number, [] as SampleEntry[]]));
  const live = blocks.filter(({ batch }) => found.has(batch));
  for await (const { key, block } of recentBlocks(db, program.id, live)) {
    const entries = found.get(key.batch)!;
    for (let row = 0; row < block.ids.length; row++) if (wanted.has(block.ids[row]!)) entries.push(block.entryAt(row));
  }
  for (const { number, ...batch } of batches) {
    for (const entry of found.get(number)!) {
      if (!statements.has(entry.id)) statements.set(entry.id, []);
      statements.get(entry.id)!.push({ entry, ...batch });
    }
  }
  return statements;
}

export async function idsIn(db: Database, batchId: string): Promise<string[]> {
  const { rows } = await sql<BlockKey>`
    select ${BLOCK_KEY} from batch_blocks where batch = (select number from batches where id = ${batchId})`.execute(db);
  const ids: string[] = [];
  for await (const block of readBlocks(db, rows)) ids.push(...block.ids);
  return ids;
}

/** What live batches say of the samples on these dates whose ids start with `prefix`. */
export async function entriesByIdPrefix(db: Database, program: AsOf, prefix: string, dates: string[]) {
  const { rows } = await sql<BlockKey>`
    select ${BLOCK_KEY} from batch_blocks
    where batch in (select number from batches where ${isLive(program)})
      and exists (select from unnest(${dates}::text[]) as day where day between first_day and last_day)
    order by batch, position`.execute(db);
  const wanted = new Set(dates);
  const entries: SampleEntry[] = [];
  for await (const block of readBlocks(db, rows)) {
    const own = block.ids.flatMap((id, row) => (id.startsWith(prefix) ? block.entryAt(row) : []));
    entries.push(...own.filter(({ sampledOn }) => wanted.has(sampledOn)));
  }
  return entries;
}
