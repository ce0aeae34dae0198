import { type FileHandle, open, stat, writeFile } from 'node:fs/promises';
import type { Config } from '../config.ts';
import { type Manifest, migrationsOf, readBackup, restoreBackup, takeBackup } from '../features/backup/index.ts';
import type { Database } from '../platform/database.ts';
import { DirectoryInUse, holdsDatabase } from '../platform/embedded/server.ts';
import { createLog } from '../platform/log.ts';
import { Closers, reachDatabase } from '../wiring.ts';
import { Client } from './client.ts';
import { writeNewFile } from './new-file.ts';

type Options = { force?: boolean };

const isSet = (name: string) => Boolean(process.env[name]?.trim());
const placeOf = (config: Config) => (config.databaseUrl ? 'the database at DATABASE_URL' : config.dataDirectory);

function contentsOf({ tables }: Manifest): string {
  const rowsOf = (name: string) => (tables.find((table) => table.name === name)?.rows ?? 0).toLocaleString('en');
  return `programs: ${rowsOf('programs')}, batches: ${rowsOf('batches')}, generations: ${rowsOf('generations')}`;
}

async function withDatabase(config: Config, work: (db: Database) => Promise<void>) {
  const closers = new Closers();
  try {
    await work((await reachDatabase(config, createLog(config.logLevel), closers)).db);
  } finally {
    await closers.close();
  }
}

async function fromService(config: Config, draft: FileHandle, because: string): Promise<string> {
  try {
    const { body } = await new Client(config).fetch('GET', '/v1/backup');
    await writeFile(draft, body!).catch((error: Error) => {
      throw error instanceof TypeError ? new Error('The service broke the backup off. Its log has the cause.') : error;
    });
    return `the service at ${config.serviceUrl}`;
  } catch (error) {
    throw new Error(`${because}, so the service was asked. ${(error as Error).message}`);
  }
}

/** Writes the backup from the database or the running service, and returns a description of that source. */
async function writeBackup(config: Config, draft: FileHandle): Promise<string> {
  const { databaseUrl, dataDirectory } = config;
  if (!databaseUrl && isSet('TIERWATCH_URL') && !isSet('TIERWATCH_DATA_DIR')) {
    return fromService(config, draft, 'TIERWATCH_URL is set and TIERWATCH_DATA_DIR is not');
  }
  if (!databaseUrl && !holdsDatabase(dataDirectory)) {
    const missing = `There is no database in ${dataDirectory}`;
    const namesService = isSet('TIERWATCH_URL') || !isSet('TIERWATCH_DATA_DIR');
    if (namesService && config.serviceKey) return fromService(config, draft, missing);
    throw new Error(`${missing}. Set TIERWATCH_DATA_DIR, DATABASE_URL, or TIERWATCH_URL and TIERWATCH_KEY.`);
  }
  try {
    await withDatabase(config, (db) => takeBackup(db, { setAside: false }, (bytes) => writeFile(draft, bytes)));
    return placeOf(config);
  } catch (error) {
    if (error instanceof DirectoryInUse) return fromService(config, draft, `${dataDirectory} is in use`);
    throw error;
  }
}

export async function backup(config: Config, file: string, { force = false }: Options): Promise<void> {
  const summary = await writeNewFile(file, force, async (draft) => {
    const source = await writeBackup(config, draft);
    return `Backed up ${source} to ${file} (${contentsOf((await readBackup(draft)).manifest)}).`;
  });
  console.log(summary);
}

export async function restore(config: Config, file: string, options: Options): Promise<void> {
  if (!(await stat(file).catch(() => undefined))?.isFile()) throw new Error(`There is no file ${file}.`);
  const handle = await open(file);
  try {
    const saved = await readBackup(handle);
    // Check the backup before opening the database, so that a refusal does not create a directory.
    await migrationsOf(saved);
    await withDatabase(config, (db) => restoreBackup(db, saved, options));
    const { manifest } = saved;
    console.log(`Restored the backup of ${manifest.takenAt} into ${placeOf(config)} (${contentsOf(manifest)}).`);
  } finally {
    await handle.close();
  }
}
