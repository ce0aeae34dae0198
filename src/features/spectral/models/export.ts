import type { TaskContext } from '../../../platform/threads.ts';
import { writeExport } from './export-file.ts';
import { readTrained } from './repository.ts';

export default async function exportModel({ db }: TaskContext, { id, name }: { id: string; name: string | null }) {
  return writeExport(name, { report: await readTrained(db, id, 'report'), model: await readTrained(db, id, 'model') });
}
