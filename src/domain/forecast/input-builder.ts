import { attributeAt, type Dataset } from '../columnar/dataset.ts';
import type { Weights } from '../risk/scheme.ts';
import type { Rules } from '../samples/rules.ts';
import { AnalyteAdviser } from './analytes.ts';
import { expertShifts } from './experts.ts';
import { featureMatrix } from './features.ts';
import type { Forecast } from './forecast.ts';
import { strategyOf } from './implied.ts';
import { neutralise } from './model.ts';
import { profileReader } from './profiles.ts';
import { forecastReasons } from './reasons.ts';
import { SegmentStats } from './segment-stats.ts';

/** Returns a function that builds a forecast's input, under the experts' `weights` and the current aliases. */
export function createInputBuilder(forecast: Forecast, weights: Weights, rules: Rules) {
  const { design, history, model } = forecast;
  const { attributes, nameAnalyte } = rules;
  const readProfiles = profileReader(design, history, (attribute, key) =>
    attributes.mergesValues(attribute) ? attributes.valueKey(attribute, key) : key,
  );
  const stats = new SegmentStats(design, history);
  const severities = new Map(weights.analytes.map(({ key, severity }) => [key, severity]));
  const adviser = new AnalyteAdviser(design, history, (key) => severities.get(nameAnalyte(key).key) ?? 1);

  /**
   * Each sample's input row, the analytes to test and the reasons, from what was known on its own day or else on
   * `asOf`. It is fastest for samples in order of date.
   */
  return (dataset: Dataset, asOf?: number) => {
    const own = readProfiles(dataset);
    const profiles = asOf === undefined ? own : { ...own, day: own.day.map(() => asOf) };
    const samples = profiles.day.map((_, sample) => sample);
    const input = neutralise(design, model, featureMatrix(design, stats, profiles, samples));
    const inputAt = (sample: number) => input.values.subarray(sample * input.columns, (sample + 1) * input.columns);
    const corrections = expertShifts(design, weights, dataset);
    for (const { shifts } of corrections) {
      for (const [sample, shift] of shifts.entries()) inputAt(sample)[input.columns - 1]! += shift;
    }

    const advice = Array.from(samples, (sample) => {
      adviser.moveTo(profiles.day[sample]!);
      return adviser.adviceFor(profiles.codes, sample);
    });
    const columns = [...dataset.attributes, strategyOf(dataset.table)];
    const reasonsAt = (sample: number) =>
      forecastReasons(
        forecast,
        inputAt(sample),
        corrections.map(({ key, name, shifts }) => ({ key, name, shift: shifts[sample]! })),
        (key) => attributeAt({ attributes: columns }, key, sample),
      );
    return { input, inputAt, advice, reasonsAt };
  };
}
