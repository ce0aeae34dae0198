import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { templateDatabase } from './template.ts';

export const ADMIN_KEY = 'an-admin-key-for-tests-only-0123456789';
const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;

export const scratchFolder = () => mkdtempSync(path.join(inject('scratch'), 'folder-'));

export async function embeddedStorage() {
  const folder = scratchFolder();
  cpSync(await templateDatabase(), path.join(folder, 'postgres'), { recursive: true });
  return { settings: { TIERWATCH_DATA_DIR: folder }, drop: async () => {} };
}

async function administer(statement) {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function externalStorage() {
  if (!TEST_DATABASE_URL) throw new Error('These tests need TEST_DATABASE_URL');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
  // Without force, so that a leaked connection fails the test file.
  return {
    settings: { DATABASE_URL: url, REDIS_URL: TEST_REDIS_URL },
    drop: () => administer(`drop database ${name}`),
  };
}

/** An empty database: on PostgreSQL where TEST_DATABASE_URL is set, and otherwise embedded. */
export const freshStorage = TEST_DATABASE_URL ? externalStorage : embeddedStorage;
