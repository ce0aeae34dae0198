import type { findBatch } from '../../core/batches/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import { HELD_DAYS } from '../../platform/held-files.ts';

type StoredBatch = NonNullable<Awaited<ReturnType<typeof findBatch>>>;

export const rejectedHref = ({ name }: Program, file: string) =>
  `/v1/programs/${encodeURIComponent(name)}/rejected/${file}`;

export function presentBatch(program: Program, { rejectedRows: rows, rejectedFile: file, ...batch }: StoredBatch) {
  const isHeld = file !== null && Date.now() < batch.createdAt.getTime() + HELD_DAYS * 86_400_000;
  return { ...batch, rejected: rows === null ? null : { rows, href: isHeld ? rejectedHref(program, file) : null } };
}
