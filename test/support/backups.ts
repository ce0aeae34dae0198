import path from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect } from 'vitest';
import { readConfig } from '../../dist/config.js';
import { Closers, reachDatabase } from '../../dist/wiring.js';
import { run } from './command.ts';
import { lead, meatProducts, sample } from './records.ts';
import { FOODS } from './reference.ts';
import { scratchFolder } from './storage.ts';

export async function backUp(settings) {
  const file = path.join(scratchFolder(), 'records.backup');
  expect(await run(['backup', file], settings, scratchFolder())).toMatchObject({ code: 0 });
  return file;
}

export async function restore(file, settings, ...flags) {
  expect(await run(['restore', file, ...flags], settings)).toMatchObject({ code: 0 });
}

export async function withDatabase(settings, work) {
  const closers = new Closers();
  try {
    return await work((await reachDatabase(readConfig(settings), pino({ level: 'silent' }), closers)).db);
  } finally {
    await closers.close();
  }
}

/** Every row and sequence of the schema, read in another way than a backup reads them. */
export function everythingIn(settings) {
  return withDatabase(settings, async (db) => {
    const rowsOf = async (query) => (await query.execute(db)).rows;
    const found = {
      sequences: await rowsOf(sql`select sequencename, last_value from pg_sequences
        where schemaname = 'public' order by sequencename`),
    };
    const tables = sql`select tablename from pg_tables where schemaname = 'public' 
      and tablename <> 'installation' and tablename not like 'cached%'`;
    for (const { tablename } of await rowsOf(tables)) {
      const rows = await rowsOf(sql`select * from ${sql.id(tablename)}`);
      found[tablename] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return found;
  });
}

/** A trained and corrected program, with text that a careless copy would change. */
export async function programWorthKeeping(server) {
  const program = await server.newProgram();
  const awkward = ['line\nbreak', 'tab\t"quote" \\N \\u0000', '四川\u2028🥓', "'); drop table keys; --", 'NULL'];
  await program.post(meatProducts(1500));
  await program.post(awkward.map((food, index) => sample(`${index} ${food}`, [lead(0.7)], { attributes: { food } })));
  await program.post([sample('coded', [lead(0.3)], { attributes: { food: 'F3' } })]);
  await server.ok('PUT', '/v1/reference/foods', FOODS);
  for (const arfd of [1, 0.003]) await server.ok('PUT', '/v1/reference/doses', `substance,arfd\nlead,${arfd}`);
  await program.train({ params: { trees: 20 } });
  const changes = [{ attribute: 'food', value: 'cured meat', weight: 3 }];
  await server.done((await program.ok('POST', '/corrections', { reason: awkward.join(), changes })).job);
  await server.ok('POST', '/v1/keys', { name: 'held', role: 'viewer', programs: [program.name, 'another'] });
  // A job left waiting would run after a restore, and change what the tests compare.
  await server.done((await program.ok('POST', '/alerts/scan')).job);
  for (const { id } of (await program.get('/jobs')).items) await server.ended(id);
  return program;
}
