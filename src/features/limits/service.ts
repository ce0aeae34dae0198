import { isDeepStrictEqual } from 'node:util';
import type { FastifyReply } from 'fastify';
import type { Actor } from '../../core/audit.ts';
import { changeProgram, insertLimits, type Program, readLimits } from '../../core/programs/repository.ts';
import { compareVerdicts, reportVerdictChanges } from '../../core/programs/verdict-changes.ts';
import type { Services } from '../../core/services.ts';
import type { View } from '../../core/views/views.ts';
import { FAIL, idAt, type SampleTable } from '../../domain/columnar/sample-table.ts';
import { foodAttributes } from '../../domain/harm/columns.ts';
import { VERDICTS } from '../../domain/records.ts';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import { runForCaller, sizedFor, sizedForSamples } from '../../http/tasks.ts';
import type { Task } from '../../platform/threads.ts';
import type readLimitFile from './read-limits.ts';
import { type LimitsQuery, MOST_PREVIEWED } from './schemas.ts';
import type { ProgramNames } from './unmatched.ts';

const READ: Task<typeof readLimitFile> = { lane: 'small-upload', module: new URL('./read-limits.js', import.meta.url) };

const countOf = (limits: LegalLimit[]) => limits.filter(({ skipped }) => !skipped).length;

function namesIn({ dataset, rules }: View): ProgramNames {
  return {
    analytes: dataset.analytes.values.map(String),
    foods: foodAttributes(dataset, rules).map(({ key, values }) => ({ attribute: key, values: values.map(String) })),
  };
}

function changedSamples(before: SampleTable, after: SampleTable) {
  const [was, is] = [before.samples.verdict, after.samples.verdict];
  const gravity = (row: number) => (was[row] === FAIL ? 2 : is[row] === FAIL ? 1 : 0);
  return [...was.keys()]
    .filter((row) => was[row] !== is[row])
    .sort((a, b) => gravity(b) - gravity(a))
    .slice(0, MOST_PREVIEWED)
    .map((row) => ({ id: idAt(before, row), before: VERDICTS[was[row]!]!, after: VERDICTS[is[row]!]! }));
}

export async function uploadLimits(
  services: Services,
  program: Program,
  file: SentFile,
  query: LimitsQuery,
  actor: Actor,
  reply: FastifyReply,
) {
  const view = await services.views.latest(program);
  const input = { program: view.program, names: namesIn(view), file, query };
  // A dry run judges all the program's samples again, however small the file is.
  const task = sizedForSamples(sizedFor(READ, [file]), query.dryRun ? view.dataset.table.count : 0);
  const { limits, judged, report } = await runForCaller(services.threads, reply, task, input);
  if (!query.dryRun) return { ...(await replaceLimits(services, program.id, limits, actor, query.reason)), ...report };

  const { table } = view.dataset;
  const changed = compareVerdicts(table, judged ?? table);
  return { limits: countOf(limits), changed, job: null, ...report, preview: changedSamples(table, judged ?? table) };
}

export async function replaceLimits(
  services: Services,
  programId: number,
  limits: LegalLimit[],
  actor: Actor,
  reason?: string,
) {
  const { before, after, job } = await changeProgram(services.db, programId, async (tx, before) => {
    const previous = await readLimits(tx, before);
    if (isDeepStrictEqual(previous, limits)) return { before, after: before, job: null };
    const { program: after, job } = await services.commitChange(tx, before, {
      action: 'limits.changed',
      actor,
      reason,
      affects: 'rules',
      affectsAlerts: true,
      async write(program) {
        await insertLimits(tx, program, limits);
        const skippedRows = limits.length - countOf(limits) || undefined;
        const counts = { limits: countOf(limits), previousLimits: countOf(previous), skippedRows };
        const details = { version: program.version, ...counts };
        return { subject: program.name, details };
      },
    });
    return { before, after, job };
  });
  return { limits: countOf(limits), changed: await reportVerdictChanges(services, before, after, actor), job };
}
