import { createHash } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { tryLock } from 'fs-native-extensions';
import { createDatabase } from '../../dist/platform/embedded/durable-pglite.js';

const fromRoot = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const CACHE = fromRoot('node_modules/.cache/tierwatch');
/** All that decides what a new database holds. */
const MAKERS = ['dist/platform/embedded/durable-pglite.js', 'node_modules/@electric-sql/pglite/package.json'];

/** An empty embedded database, to be copied. Making one takes seconds, so it is kept from run to run. */
export async function templateDatabase() {
  const hash = createHash('sha256');
  for (const file of MAKERS) hash.update(readFileSync(fromRoot(file)));
  const template = path.join(CACHE, `database-${hash.digest('hex').slice(0, 16)}`);
  mkdirSync(CACHE, { recursive: true });
  const lock = openSync(`${template}.lock`, 'a+');
  try {
    while (!tryLock(lock)) await setTimeout(50);
    if (!existsSync(template)) await createDatabase(template);
  } finally {
    closeSync(lock);
  }
  return template;
}
