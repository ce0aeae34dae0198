import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A folder for the whole run, which is removed at its end. */
export default function setUp(project) {
  const folder = mkdtempSync(path.join(tmpdir(), 'tierwatch-test-'));
  project.provide('scratch', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
