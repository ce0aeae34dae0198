import { hash } from 'node:crypto';
import pg from 'pg';
import { connect, type Database } from './database.ts';

/** A statement was missing or there already, as behind a pooler that shares sessions, or a migration has changed it. */
const UNRELIABLE_STATEMENT = ['26000', '42P05', '0A000'];
const CONNECTIONS = 4;

/**
 * For the few reads that every request makes. They have connections of their own, so they wait for no other work, and
 * PostgreSQL plans each once. Where prepared statements turn out not to last, it goes on without them.
 */
export function connectForPolls(config: pg.PoolConfig): Database {
  const names = new Map<string, string>();
  let prepares = true;

  class PreparingClient extends pg.Client {
    override query(...[text, values]: unknown[]): never {
      return this.#read(text as string, values as unknown[]) as never;
    }

    async #read(text: string, values?: unknown[]): Promise<pg.QueryResult> {
      if (!prepares) return super.query(text, values);
      // Named by its text, so that a pooled session can never hold another statement under the name.
      if (!names.has(text)) names.set(text, hash('sha1', text));
      try {
        return await super.query({ name: names.get(text), text, values });
      } catch (error) {
        if (!UNRELIABLE_STATEMENT.includes((error as pg.DatabaseError).code!)) throw error;
        prepares = false;
        return super.query(text, values);
      }
    }
  }
  return connect({ ...config, max: CONNECTIONS, Client: PreparingClient as never });
}
