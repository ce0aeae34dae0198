import { type Program, readSettings } from '../../core/programs/repository.ts';
import { readReference } from '../../core/reference/repository.ts';
import { judgeSamples } from '../../core/views/build-view.ts';
import { createRules } from '../../domain/samples/rules.ts';
import { type SentFile, unpack } from '../../formats/sent-file.ts';
import { prefixed } from '../../http/query.ts';
import { invalidRecords, refuseUnopened } from '../../http/refusals.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { readLimitTable } from '../../reading/limits/read-limits.ts';
import type { LimitsQuery } from './schemas.ts';
import { createNameMatcher, type ProgramNames } from './unmatched.ts';

interface Input {
  program: Program;
  names: ProgramNames;
  file: SentFile;
  query: LimitsQuery;
}

/** Reads the file, or refuses it. A dry run gets the program's samples as the table would judge them. */
export default async function readLimitFile({ db }: TaskContext, { program, names, file, query }: Input) {
  const settings = await readSettings(db, program);
  const reference = await readReference(db, program);
  const { limitKeys: keys, judgeResult } = createRules(settings, [], reference);
  const { known, findUnmatched } = createNameMatcher(names, keys);
  const { unreadable, limits, ...reading } = readLimitTable(unpack(file), {
    settings,
    charset: query.charset ?? file.charset,
    defaults: Object.fromEntries(prefixed<string>(query, 'defaults.')),
    judge: judgeResult,
    keys,
    foodAttribute: names.foods[0]?.attribute ?? 'food',
    known,
  });
  const { errors, suggestedColumns } = reading;
  if (unreadable) refuseUnopened(errors);
  const isRefused = unreadable || (errors.length > 0 && query.onError !== 'skip');
  if (isRefused && !query.dryRun) throw invalidRecords(errors, { suggestedColumns });

  const judged =
    query.dryRun && !unreadable ? await judgeSamples(db, createRules(settings, limits, reference), program) : null;
  return { limits, judged, report: { ...reading, ...findUnmatched(limits) } };
}
