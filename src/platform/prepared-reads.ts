// The few reads that every request makes. They have connections of their own, so they wait for no other work.
import { hash } from 'node:crypto';
import type { Compilable } from 'kysely';
import type pg from 'pg';
import { memoise } from '../text/memo.ts';
import { type DatabaseServer, openPool } from './database.ts';
import { shareReads } from './shared-reads.ts';

/** A statement was missing or there already, as behind a pooler that shares sessions, or a migration has changed it. */
const UNRELIABLE_STATEMENT = ['26000', '42P05', '0A000'];
const CONNECTIONS = 4;

export interface PreparedReads {
  /**
   * Builds a query once, and gives a function that reads its first row. Callers share reads and rows, as `shareReads`
   * says. Only the last text may hold a NUL. It is cut short there, since PostgreSQL would refuse it.
   */
  prepare<Texts extends string[], Row>(
    build: (...texts: Texts) => Compilable<Row>,
  ): (...texts: Texts) => Promise<Row | undefined>;
  close(): Promise<void>;
}

const memberFor = memoise((column) => column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));

/** As Kysely would give the row. A column whose name ends in `_at` is taken to hold a time. */
function rowOf(columns: Record<string, unknown>): object {
  const row: Record<string, unknown> = {};
  for (const [column, value] of Object.entries(columns)) {
    row[memberFor(column)] = column.endsWith('_at') && value !== null ? new Date(value as string) : value;
  }
  return row;
}

/** PostgreSQL plans each statement once. Where prepared statements turn out not to last, it goes on without them. */
export function preparedReads(server: Pick<DatabaseServer, 'kind' | 'poolConfig' | 'writes'>): PreparedReads {
  const pool = openPool({ ...server.poolConfig, max: CONNECTIONS });
  // The embedded database's connections share one session.
  let prepares = server.kind !== 'embedded';

  async function read(statement: pg.QueryConfig): Promise<object | undefined> {
    const name = prepares ? statement.name : undefined;
    try {
      const [first] = (await pool.query({ ...statement, name })).rows;
      return first && rowOf(first.found);
    } catch (error) {
      if (!name || !UNRELIABLE_STATEMENT.includes((error as pg.DatabaseError).code!)) throw error;
      prepares = false;
      return read(statement);
    }
  }

  return {
    prepare(build) {
      const blanks = Array.from({ length: build.length }, (_, index) => `\0${index}`);
      const { sql, parameters } = build(...(blanks as Parameters<typeof build>)).compile();
      // As one column, since describing and parsing many takes longer than the query does.
      const text = `select to_json(found) as found from (${sql}) as found`;
      // Named by its text, so that a pooled session can never hold another statement under the name.
      const name = hash('sha1', text);
      const shared = shareReads(server, (asked) => {
        const texts = asked.split('\0');
        return read({ name, text, values: parameters.map((own) => texts[blanks.indexOf(own as string)] ?? own) });
      });
      return (...texts) => shared(texts.join('\0')) as never;
    },
    close: () => pool.end(),
  };
}
