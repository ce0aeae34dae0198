import type { Actor } from '../../../core/audit.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { openUpload } from '../reading/open-upload.ts';
import type { Upload } from '../reading/upload.ts';
import { withProblems } from '../refusals.ts';
import { assembleDataset } from './assemble.ts';
import { insertDataset } from './repository.ts';

export default async function store(
  { db }: TaskContext,
  { upload, ...row }: { upload: Upload; programId: number | null; name: string | null; actor: Actor },
): Promise<string> {
  const { dataset, summary } = withProblems(() => assembleDataset(openUpload(upload)));
  return insertDataset(db, dataset, { ...row, summary });
}
