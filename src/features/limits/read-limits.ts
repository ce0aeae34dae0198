import { type Program, readSettings } from '../../core/programs/repository.ts';
import { createJudge } from '../../domain/results/judge.ts';
import { type SentFile, unpack } from '../../formats/sent-file.ts';
import { invalidRecords, refuseUnopened } from '../../http/refusals.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { readLimitTable } from '../../reading/limit-table.ts';

export default async function readLimitFile(
  { db }: TaskContext,
  { program, file, charset }: { program: Program; file: SentFile; charset?: string },
) {
  const settings = await readSettings(db, program);
  const { limits, errors } = readLimitTable(unpack(file), {
    settings,
    charset: charset ?? file.charset,
    judge: createJudge(settings),
  });
  refuseUnopened(errors);
  if (errors.length > 0) throw invalidRecords(errors);
  return limits;
}
