import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { ReferenceKind } from '../../domain/reference/tables.ts';
import { type SentFile, unpack } from '../../formats/sent-file.ts';
import { invalidRecords, refuseUnopened } from '../../http/refusals.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { readReferenceTable } from '../../reading/reference/read-reference.ts';

interface Input {
  kind: ReferenceKind;
  file: SentFile;
  charset?: string;
}

/** Reads the file into its stored form, or refuses it. */
export default async function readTable(_: TaskContext, { kind, file, charset = file.charset }: Input) {
  const { rows, edition, errors, warnings } = await readReferenceTable(kind, unpack(file), charset);
  refuseUnopened(errors);
  if (errors.length > 0) throw invalidRecords(errors);
  const json = JSON.stringify(rows);
  const digest = createHash('sha256').update(`${edition}\n${json}`).digest('hex');
  return { bytes: gzipSync(json) as Uint8Array, digest, rows: rows.length, edition, warnings };
}
