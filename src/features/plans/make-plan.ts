import { type Program, readSettings } from '../../core/programs/repository.ts';
import { readUnstored } from '../../core/records/unstored-records.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { dayNumber, today } from '../../domain/dates.ts';
import { allocate } from '../../domain/plans/allocation.ts';
import { recentSamplesOn } from '../../domain/plans/recent-samples.ts';
import { SegmentIndex, type Values } from '../../domain/plans/segment-index.ts';
import type { SampleEntry } from '../../domain/records.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { seededRandom, shuffled } from '../../numeric/random.ts';
import { mean } from '../../numeric/statistics.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { forecastSamples, openForecaster } from '../forecast/index.ts';
import { suspectSamples } from '../spectral/index.ts';
import { boundsOf } from './bounds.ts';
import { analytesOf, candidateOptions, segmentOptions } from './options.ts';
import type { Plan, PlanItem, PlanRequest } from './schemas.ts';
import { segmentAttributesOf } from './segment-attributes.ts';
import { type SheetFormat, writePlan } from './spreadsheet.ts';

export interface Input {
  program: Program;
  dataset: Dataset;
  request: Omit<PlanRequest, 'candidates'>;
  /** The candidates, if there are any. */
  file?: SentFile;
  /** The member of the file that lists them, where they came in the request's JSON. */
  list?: string;
  format: SheetFormat | 'json';
}

const RANDOM_SHARE = 0.1;

/** A segment with a minimum is sampled even if it has not been lately. */
function newSegments({ segments = [] }: Input['request'], known: SegmentIndex, date: string): SampleEntry[] {
  const given = (values: Values) => Object.entries(values).filter(([, value]) => value !== null);
  return segments
    .filter(({ segment, minimum }) => minimum && known.find(segment) === undefined)
    .map(({ segment }) => ({
      id: '',
      sampledOn: date,
      results: [],
      attributes: Object.fromEntries(given(segment)) as SampleEntry['attributes'],
    }));
}

async function makePlan({ db }: TaskContext, { program, dataset, request, file, list }: Input): Promise<Plan> {
  const { budget, randomShare = RANDOM_SHARE, date = today(), seed = dayNumber(date) } = request;
  const { rules, scheme: weights } = await openForecaster(db, program);
  const attributes = dataset.attributes.filter(({ derived }) => !derived);
  const query = { charset: undefined, 'defaults.sampled_on': date, ...request };
  const { entries: pool, warnings } = file
    ? readUnstored(
        { program, settings: await readSettings(db, program), file, query },
        { rules, attributes },
        { ignoresResults: true, list },
      )
    : { entries: recentSamplesOn(dataset, date, dayNumber(today())), warnings: [] };
  if (pool.length === 0) throw invalidAt('', say('nothing-to-plan-from'));

  const by = segmentAttributesOf(request.by, pool, { dataset, weights, rules: rules.attributes });
  const ofPool = new SegmentIndex(by, rules.attributes, pool);
  const added = file ? [] : newSegments(request, ofPool, date);
  const entries = [...pool, ...added];
  const segmentIndex = added.length > 0 ? new SegmentIndex(by, rules.attributes, entries) : ofPool;
  const { segments } = segmentIndex;
  const bounds = boundsOf(request, segmentIndex, (segment) =>
    file ? segments[segment]!.members.length : Number.POSITIVE_INFINITY,
  );

  const { generation, forecasts } = await forecastSamples(db, program, entries);
  const options = file
    ? candidateOptions(
        segments,
        entries,
        forecasts,
        await suspectSamples(
          db,
          program.id,
          entries.map(({ id }) => id),
        ),
      )
    : segmentOptions(
        segments,
        forecasts,
        budget,
        bounds.map(({ cap }) => cap),
      );
  const randomOrder = shuffled(
    options.flatMap(({ members }, option) => members.map(() => option)),
    seededRandom(seed),
  );
  const counts = allocate({ budget, randomCount: Math.round(budget * randomShare), options, bounds, randomOrder });

  const itemsOf = (taken: Int32Array, random: boolean) =>
    counts.ranked
      .filter((index) => taken[index]! > 0)
      .map((index): PlanItem => {
        const { candidate, segment, probability, urgent = false } = options[index]!;
        return {
          id: candidate?.id ?? null,
          segment: segments[segment]!.values,
          attributes: candidate?.attributes,
          samples: taken[index]!,
          random,
          strategy: random ? 'routine' : 'targeted',
          suspect: urgent,
          probability,
          expectedFailures: probability * taken[index]!,
          analytes: analytesOf(options[index]!, forecasts),
        };
      });
  const items = [...itemsOf(counts.targeted, false), ...itemsOf(counts.random, true)];
  const usualRate = mean(forecasts.map(({ probability }) => probability));
  return { generation, date, seed, budget, ...totalsOf(items, budget, usualRate), items, warnings };
}

function totalsOf(items: PlanItem[], budget: number, usualRate: number) {
  const sum = (figure: (item: PlanItem) => number) => items.reduce((total, item) => total + figure(item), 0);
  const samples = sum((item) => item.samples);
  const [expectedFailures, expectedAtRandom] = [sum((item) => item.expectedFailures), samples * usualRate];
  return {
    samples,
    randomSamples: sum((item) => (item.random ? item.samples : 0)),
    expectedFailures,
    expectedAtRandom,
    lift: expectedAtRandom > 0 ? expectedFailures / expectedAtRandom : null,
    notes: samples < budget ? [say('plan-falls-short', { samples, budget })] : [],
  };
}

export default async function plan(context: TaskContext, input: Input): Promise<Plan | Uint8Array> {
  const made = await makePlan(context, input);
  return input.format === 'json' ? made : writePlan(made, input.format);
}
