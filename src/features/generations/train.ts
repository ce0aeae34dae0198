import { createHash } from 'node:crypto';
import { liveBatches } from '../../core/batches/entries.ts';
import { changesIn, correctionsInForce } from '../../core/corrections.ts';
import { completeFit, paramsOf } from '../../core/generations/learn.ts';
import { type Candidate, readGeneration } from '../../core/generations/repository.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { totalsOf } from '../../domain/columnar/sample-table.ts';
import { isoDate } from '../../domain/dates.ts';
import { correctModel } from '../../domain/risk/corrected-model.ts';
import { applies } from '../../domain/risk/corrections.ts';
import { importanceOf } from '../../domain/risk/importance.ts';
import { fitTrees, PRESETS, trainingSetOf } from '../../domain/risk/model.ts';
import { orderByRisk } from '../../domain/risk/risk-order.ts';
import { tune } from '../../domain/risk/tuning.ts';
import { inEnglish, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { share } from '../../platform/shared-memory.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { checkCandidate } from './checks.ts';
import { exportModel } from './export.ts';
import type { TrainingInput, TrainingRequest } from './schemas.ts';

interface Input {
  program: Program;
  dataset: Dataset;
  training: TrainingInput;
}

async function requestOf(db: Database, { program, training }: Input): Promise<TrainingRequest> {
  if (!training.inherit || program.generation === null) return training;
  const { report } = await readGeneration(db, program.id, program.generation, ['report']);
  return { preset: report.preset, params: report.params, reason: training.reason };
}

/** Returns a function that gives the seconds since its last call. */
function stopwatch(): () => number {
  let last = performance.now();
  return () => {
    const start = last;
    last = performance.now();
    return Math.round(last - start) / 1000;
  };
}

export default async function train({ db, report: progress }: TaskContext, input: Input) {
  const { program, dataset } = input;
  const { preset = 'default', reason = inEnglish(say('training-asked-for')), ...request } = await requestOf(db, input);
  const rules = await readRules(db, program);
  const corrections = await correctionsInForce(db, program, { rules, dataset });
  const lap = stopwatch();

  const set = trainingSetOf(dataset, PRESETS[preset]);
  const labelSeconds = lap();
  progress(0.05);

  const given = paramsOf({ preset, params: request.params });
  const tuning = request.tune
    ? tune(set, given, Object.keys(request.params ?? {}), (done) => progress(0.05 + 0.75 * done))
    : null;
  const tuneSeconds = lap();

  const [params, start] = tuning ? [tuning.params, 0.8] : [given, 0.05];
  const trees = fitTrees(set, params, { onProgress: (done) => progress(start + (0.9 - start) * done) });
  const uncorrected = completeFit(set, trees);
  const corrected = correctModel(uncorrected, dataset, changesIn(corrections));
  const trainSeconds = lap();

  const { scheme, model, scores } = corrected;
  const onnx = exportModel(corrected);
  const checked = await checkCandidate(corrected, onnx);
  const seconds = { label: labelSeconds, tune: tuneSeconds, train: trainSeconds, check: lap() };
  progress(0.95);

  const { day } = dataset.table.samples;
  const batches = (await liveBatches(db, program)).map(({ id }) => id);
  const written = {
    importance: JSON.stringify(importanceOf(dataset, corrected, corrected.examples, scores.risk)),
    scheme: JSON.stringify(scheme),
    model: JSON.stringify(model),
  };
  const report = {
    reason,
    previous: program.generation,
    preset,
    params,
    data: {
      version: program.version,
      batches,
      ...totalsOf(dataset.table),
      from: isoDate(day[0]!),
      to: isoDate(day.at(-1)!),
    },
    settings: rules.settings,
    corrections: corrections.map(({ id, author, reason, changes }) => ({
      id,
      author,
      reason,
      changes: changes.map(({ change, shown }) => ({ ...shown, applied: applies(scheme, dataset.table, change) })),
    })),
    metrics: {
      ...checked,
      heldOut: uncorrected.heldOut,
      baseRate: scheme.baseRate,
      features: model.columns,
      trees: model.trees.length,
    },
    thresholds: scheme.thresholds,
    tuning: tuning?.curve ?? null,
    seconds,
    fingerprint: createHash('sha256').update(`[${written.scheme},${written.model}]`).digest('hex'),
  };
  const candidate: Candidate = { version: program.version, report, ...written, onnx };
  return { candidate, scored: share({ scores, byRisk: orderByRisk(scores.risk) }) };
}
