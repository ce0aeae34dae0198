import type { MessagePort } from 'node:worker_threads';
import {
  CamelCasePlugin,
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresDialect,
  type RawBuilder,
  sql,
} from 'kysely';
import pg from 'pg';
import { PortSocket } from './embedded/port-socket.ts';
import type { Tables } from './tables.ts';

/** A pool or a transaction. */
export type Database = Kysely<Tables>;

/** How to reach the database, in a form that can be sent to another thread. */
export type DatabaseAddress = { url: string } | { port: MessagePort };

export interface DatabaseServer {
  kind: 'embedded' | 'postgresql';
  poolConfig: pg.PoolConfig;
  /** An address for one other thread, which closes its port when done. */
  lend(): DatabaseAddress;
  /** Where this process sees all writes: a number that changes with each, before it is acknowledged. */
  writes?: () => number;
  close(): Promise<void>;
}

export function poolConfigFor(address: DatabaseAddress): pg.PoolConfig {
  return 'url' in address
    ? {
        connectionString: address.url,
        connectionTimeoutMillis: 30_000,
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
      }
    : embeddedPoolConfig((connection) => address.port.postMessage(connection, [connection]));
}

export function embeddedPoolConfig(open: (connection: MessagePort) => void): pg.PoolConfig {
  // Every option is set, so that PG* variables meant for another database are ignored.
  return { stream: () => new PortSocket(open), user: 'postgres', database: 'postgres', ssl: false };
}

export function externalServer(url: string): DatabaseServer {
  return { kind: 'postgresql', poolConfig: poolConfigFor({ url }), lend: () => ({ url }), close: async () => {} };
}

const IN_USE = "hashtext('tierwatch in use')";

/** A running process always has a connection open, and PostgreSQL ends the lock with it. */
export async function markInUse(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw(`select pg_advisory_lock_shared(${IN_USE})`));
}

/** If true, no other connection is marked in use, and none can be until the transaction ends. */
export async function hasDatabaseToItself(tx: Database): Promise<boolean> {
  const { rows } = await sql<{ alone: boolean }>`select pg_try_advisory_xact_lock(${sql.raw(IN_USE)}) as alone`.execute(
    tx,
  );
  return rows[0]!.alone;
}

export function openPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool(config);
  // A lost connection fails the query that uses it, and the pool replaces it. An unhandled event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function connect(config: pg.PoolConfig, onCreateConnection?: typeof markInUse): Database {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: openPool(config),
      async onCreateConnection(connection) {
        // pg reads only ISO dates, whatever the server prefers. PgBouncer keeps this setting for each client.
        if (config.connectionString) await connection.executeQuery(CompiledQuery.raw('set datestyle = iso'));
        await onCreateConnection?.(connection);
      },
    }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

/** The database's clock, which all processes share. */
export function secondsFromNow(seconds = 0): RawBuilder<Date> {
  return sql<Date>`clock_timestamp() + make_interval(secs => ${seconds})`;
}

const TRANSIENT_CODE =
  /^(08...|57P0[123]|53300|40001|40P01|ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
const TRANSIENT_MESSAGE = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/;
/** An address was lent to a task, and the embedded database's thread ended before the task began. */
const CLOSED_ADDRESS = 'MessagePort in transfer list is already detached';

/** The database was out of reach or restarting: the same work may well succeed later. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error.message.startsWith(CLOSED_ADDRESS)) return true;
  return TRANSIENT_CODE.test(String((error as { code?: unknown }).code)) || TRANSIENT_MESSAGE.test(error.message);
}

/** A quota or a limit on file size has no code of its own. */
const NO_ROOM_MESSAGE = /^could not .*: (No space left on device|(Disk q|Q)uota exceeded|File too large)$/;

/** The database could not write. The same work will succeed once there is room. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (error as { code?: unknown }).code === '53100' || NO_ROOM_MESSAGE.test(error.message);
}
