import type { Actor } from '../../../core/audit.ts';
import { type SentFile, unpack } from '../../../formats/sent-file.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { cleanText } from '../../../reading/clean-text.ts';
import { readExport } from './export-file.ts';
import { insertModel } from './repository.ts';

export default async function importModel(
  { db }: TaskContext,
  { file, name, ...origin }: { file: SentFile; name?: string; programId: number | null; actor: Actor },
): Promise<string> {
  const exported = readExport(unpack(file).bytes);
  return insertModel(db, exported, {
    ...origin,
    name: name ?? (exported.name && cleanText(exported.name)),
    dataset: null,
  });
}
