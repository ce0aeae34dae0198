import type { ResultEntry, SampleEntry, StatedVerdict } from '../../domain/records.ts';
import { joinPlanUnits } from '../../domain/samples/plan-rows.ts';
import { shareLimits } from '../../domain/samples/shared-limits.ts';
import { textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { placedResult, type SampleDraft } from '../draft.ts';
import type { RowPlace } from '../table/ssd2-cells.ts';
import type { CheckContext } from './context.ts';
import { checkResult, type Fault, type ReadResult } from './result-entry.ts';

/** `positions` counts through the results of all the sample's drafts. Without it, each is in its own place. */
interface Results {
  read: ReadResult[];
  positions?: number[];
}

type Report = (position: number, fault: Fault) => void;

function readEach(
  drafts: SampleDraft[],
  sampleVerdict: StatedVerdict | undefined,
  report: Report,
  context: CheckContext,
): Results {
  const read: ReadResult[] = [];
  let positions: number[] | undefined;
  let position = 0;
  for (const draft of drafts) {
    const results = draft.source.resultsOf(draft);
    for (let index = 0; index < results.length; index++, position++) {
      const checked = checkResult(results[index]!, draft.source, sampleVerdict, context);
      if (checked.faults.length > 0) for (const fault of checked.faults) report(position, fault);
      if (checked.read) {
        read.push(checked.read);
        positions?.push(position);
      } else positions ??= [...read.keys()];
    }
  }
  return { read, positions };
}

/** Fills in the sample's results. */
export function checkResults(sample: SampleEntry, drafts: SampleDraft[], context: CheckContext): void {
  const sampleVerdict = sample.verdict;
  const report = createReporter(drafts, context);
  let results = readEach(drafts, sampleVerdict, report, context);
  if (results.read.some(({ listedAsFailing }) => listedAsFailing))
    results = withNamedFailures(results, sampleVerdict, context);
  let { read, positions } = results;
  // With no sum beside them, the parts are all that there is to judge.
  if (read.every(({ entry }) => entry.partOfSum)) {
    read = read.map((result) => changed(result, 'partOfSum', {}, sampleVerdict, context));
  }

  const together = faultsTogether(read, sampleVerdict, context);
  const entries = new Array<ResultEntry>(read.length);
  for (let index = 0; index < read.length; index++) {
    const { entry, faults: alone } = read[index]!;
    entries[index] = entry;
    const faults = together?.get(index) ?? alone;
    if (faults.length > 0) for (const fault of faults) report(positions?.[index] ?? index, fault);
    // The judge warns of a computed failure in a passing sample; this is the stated one.
    if (sampleVerdict === 'pass' && entry.verdict === 'fail' && !read.some(({ entry }) => entry.retest)) {
      const message = say('pass-with-failing-result', { analyte: entry.analyte });
      report(positions?.[index] ?? index, {
        severity: 'warning',
        code: 'pass-with-failing-result',
        field: 'value',
        message,
      });
    }
  }
  sample.results = entries;
  if (drafts.some(({ source }) => source.ssd2))
    sample.ssd2 = context.collectSsd2(rowsOf(drafts, entries.length, positions));
}

/** The row of each result, or the sample's first if it has none. */
function rowsOf(drafts: SampleDraft[], count: number, positions?: number[]): RowPlace[] {
  if (count === 0) return [drafts.find(({ source }) => source.ssd2)!];
  const all = drafts.flatMap((draft) => {
    const { source } = draft;
    return source.resultsOf(draft).map((_, index) => ({ source, row: source.rowOfResult(draft, index) }));
  });
  return positions?.map((position) => all[position]!) ?? all;
}

function createReporter(drafts: SampleDraft[], context: CheckContext): Report {
  let places: { draft: SampleDraft; index: number }[] | undefined;
  return (position, { severity, field, code, message, value }) => {
    places ??= drafts.flatMap((draft) => draft.source.resultsOf(draft).map((_, index) => ({ draft, index })));
    const result = placedResult(places[position]!.draft, places[position]!.index);
    const finding = { code, ...result.origin.placeOf(result, field), value: value ?? textOf(result[field]), message };
    (severity === 'error' ? context.reject : context.warn)(finding);
  };
}

/** A copy without one member, and with others added. */
function changed(
  result: ReadResult,
  dropped: 'partOfSum' | 'verdictText',
  added: Partial<ResultEntry>,
  sampleVerdict: StatedVerdict | undefined,
  { options }: CheckContext,
): ReadResult {
  const { [dropped]: _, ...entry } = { ...result.entry, ...added };
  return { ...result, entry, faults: options.judge(entry, sampleVerdict).faults };
}

/** The faults of the results that share an analyte, and so may share a limit or be the units of one plan. By index. */
function faultsTogether(read: ReadResult[], sampleVerdict: StatedVerdict | undefined, context: CheckContext) {
  const { judge, nameAnalyte } = context.options;
  const indexes = context.repeats.indexesIn(read);
  if (indexes.length === 0) return undefined;
  const entries = indexes.map((index) => read[index]!.entry);
  const limited = shareLimits(entries, entries, nameAnalyte);
  // A plan's first tests are its units; a retest is judged with them once it has replaced one.
  const firstTests = limited.filter(({ retest }) => !retest);
  const joined = new Map(joinPlanUnits(firstTests, nameAnalyte).map((whole, at) => [firstTests[at]!, whole]));

  const tested = new Set<unknown>();
  return new Map(
    indexes.map((index, at): [number, readonly Fault[]] => {
      const { entry, analyte, faults: alone } = read[index]!;
      const judged = joined.get(limited[at]!) ?? limited[at]!;
      const faults = judged === entry ? alone : judge(judged, sampleVerdict).faults;
      const isExplained = entry.retest || entry.subsample !== undefined || judged !== limited[at];
      if (isExplained || tested.size < tested.add(analyte).size) return [index, faults];
      const message = say('repeated-analyte', { analyte: entry.analyte });
      return [index, [...faults, { severity: 'warning', code: 'repeated-analyte', field: 'analyte', message }]];
    }),
  );
}

/** An item under a header such as 不合格项目 fails, whatever its numbers. Only a retest that passes clears it. */
function withNamedFailures(
  { read, positions }: Results,
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): Results {
  const { judge } = context.options;
  const all = read.map((result, index) => ({ ...result, position: positions?.[index] ?? index }));
  const results = all.filter(({ isMention }) => !isMention);
  const failing = new Set(results.filter(({ entry }) => judge(entry).verdict === 'fail').map(({ analyte }) => analyte));
  const tested = new Set(results.map(({ analyte }) => analyte));
  const mentioned = new Set<unknown>();
  for (const mention of all.filter(({ isMention, analyte }) => isMention && !failing.has(analyte))) {
    mentioned.add(mention.analyte);
    if (tested.size < tested.add(mention.analyte).size) results.push(mention);
  }
  return {
    positions: results.map(({ position }) => position),
    read: results.map((result) => {
      const { entry, listedAsFailing, analyte } = result;
      const passedRetest = (entry.retest || /[复複]/.test(entry.verdictText ?? '')) && judge(entry).verdict === 'pass';
      if (passedRetest || entry.verdict === 'fail' || !(listedAsFailing || mentioned.has(analyte))) return result;
      return changed(result, 'verdictText', { verdict: 'fail' }, sampleVerdict, context);
    }),
  };
}
