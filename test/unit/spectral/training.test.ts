import { describe, expect, it } from 'vitest';
import { predictSpectra, type TrainingInput, trainModel } from '../../../src/domain/spectral/index.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { AXIS, mixtures, spectrumOf } from './mixtures.ts';

const data = mixtures(75);
const PLSR = { model: 'plsr' };
const indicators = [
  { column: 'fat', cuts: [10, 20] },
  { column: 'acid', cuts: [6.4] },
];
const train = (changes: Partial<TrainingInput>) => trainModel({ ...data, ...changes });
const sample = (amounts: number[], x = AXIS) => ({ id: 'new', x, y: spectrumOf(amounts, x) });

describe('presets', () => {
  it.each(['auto', 'variety', 'disease'] as const)('%s tells classes apart', (preset) => {
    const { model, report } = train({ preset, target: 'origin' });
    expect(report.metrics.accuracy).toBeGreaterThan(0.9);
    expect(report.confusion!.labels).toEqual(['north', 'south']);
    const [prediction] = predictSpectra(JSON.parse(JSON.stringify(model)), [sample([0.5, 0.5, 0.7])]);
    expect(prediction).toMatchObject({ class: 'north', outlier: false });
    expect(prediction!.confidence).toBeGreaterThan(0.8);
  });

  it.each(['auto', 'quantity'] as const)('%s predicts a number', (preset) => {
    const { model, report } = train({ preset, target: 'fat' });
    expect(report.metrics.rmse).toBeLessThan(0.8);
    expect(report.points!.map(({ id }) => id)).toEqual(data.ids.filter((_, row) => row % 3 === 2));
    expect(report.bands.length < AXIS.length).toBe(preset === 'quantity');
    expect(Math.abs(predictSpectra(model, [sample([0.5, 0.5, 0.1])])[0]!.value! - 15)).toBeLessThan(1);
  });

  it.each(['auto', 'freshness'] as const)('%s grades by the worst indicator', (preset) => {
    const { model, report } = train({ preset, indicators });
    expect(report.metrics.wrongGrades).toBeLessThan(preset === 'auto' ? 0.1 : 0.3);
    expect(report.metrics.spoiledCalledFresh).toBe(0);
    const [prediction] = predictSpectra(model, [sample([0.9, 0.2, 0.1])]);
    expect(prediction).toMatchObject({ grade: 2, grades: { fat: 2, acid: 0 } });
  });

  it.each(['grid', 'genetic', 'bayesian'])('a %s search keeps within its ranges', (name) => {
    const search = { name, C: { low: 2, high: 8 }, gamma: { low: 0.03, high: 0.05 } };
    const { C, gamma } = train({ target: 'fat', recipe: { model: 'kernel-ridge', search } }).report.candidates[0]!
      .recipe.model as { C: number; gamma: number };
    expect([C >= 2 && C < 8.001, gamma > 0.0299 && gamma < 0.0501]).toEqual([true, true]);
  });
});

describe('honest figures', () => {
  it.each<Partial<TrainingInput>>([
    { preset: 'auto', target: 'fat' },
    { preset: 'quantity', target: 'fat' },
    { preset: 'variety', target: 'origin' },
    { preset: 'disease', target: 'origin' },
    { preset: 'freshness', indicators },
  ])('$preset gives the same model whatever the test rows hold', (request) => {
    const mixed = <Cell>(own: Cell[], other: (cell: Cell) => Cell) =>
      own.map((cell, row) => (row % 3 === 2 ? other(cell) : cell));
    const spectra = mixed(data.spectra, (own) => own.map((value, band) => value * band));
    const targets = data.targets.map(({ name, values }) => ({
      name,
      values: mixed(values, (cell) => (typeof cell === 'number' ? -cell : 'east')),
    }));
    expect(train({ ...request, spectra, targets }).model).toEqual(train(request).model);
  });

  it.each([' Test', 'testing', 'Test set', '测试集'])('holds out rows marked %j', (mark) => {
    const split = data.split.map((own) => (own === 'test' ? mark : own));
    const { report } = train({ split, target: 'fat', recipe: PLSR });
    expect(report).toEqual(train({ target: 'fat', recipe: PLSR }).report);
  });

  const random = seededRandom(4);
  const noise = (rows: number) => ({
    axis: Array.from({ length: 150 }, (_, band) => band),
    spectra: Array.from({ length: rows }, () => Array.from({ length: 150 }, random)),
    ids: Array.from({ length: rows }, (_, row) => `s${row}`),
    targets: [{ name: 'y', values: Array.from({ length: rows }, random) }],
  });

  it('finds nothing in noise, because bands are selected inside each fold', () => {
    const { report } = trainModel({ ...noise(40), recipe: { steps: [{ name: 'lar', bands: 15 }], model: 'plsr' } });
    expect(report).toMatchObject({ judgedOn: 'outer-folds', rows: { trained: 40, judged: 40 } });
    expect(report.metrics.rpd).toBeLessThan(1.1);
    expect(report.candidates[0]!.error).toBeGreaterThan(0.25);
  });

  it('keeps replicates in one fold, and says when it cannot', () => {
    const { axis, spectra, ids, targets } = noise(60);
    const replicates = {
      axis,
      ids,
      spectra: spectra.map((own, row) => own.map((value, band) => spectra[row % 20]![band]! + value / 100)),
      targets: [{ name: 'y', values: ids.map((_, row) => targets[0]!.values[row % 20]!) }],
      recipe: PLSR,
    };
    const inGroups = (count: number) =>
      trainModel({ ...replicates, groups: ids.map((_, row) => `g${row % count}`) }).report;
    expect(inGroups(20).metrics.rpd).toBeLessThan(1.3);
    expect(inGroups(2).metrics.rpd).toBeGreaterThan(2);
    expect(inGroups(2).notes.map(inEnglish).join()).toContain('fewer groups (2) than folds (5), so folds go by row');
  });

  it('keeps neighbouring scans of one sample in one fold, though no column says so', () => {
    const { axis, spectra, ids, targets } = noise(60);
    const { report } = trainModel({
      axis,
      ids,
      spectra: spectra.map((own, row) => own.map((value, band) => spectra[row - (row % 3)]![band]! + value / 100)),
      targets: [{ name: 'y', values: ids.map((_, row) => targets[0]!.values[row - (row % 3)]!) }],
      recipe: PLSR,
    });
    expect(report.metrics.rpd).toBeLessThan(1.3);
    expect(report.notes.map(inEnglish).join()).toContain('look like scans of one sample');
  });

  it('holds 95% of results in its intervals, and flags few ordinary spectra', () => {
    const many = mixtures(900);
    const split = many.ids.map((_, row) => (row < 150 ? null : 'test'));
    const { metrics, rows } = trainModel({ ...many, split, target: 'fat', recipe: PLSR }).report;
    expect(Math.abs(metrics.intervalCoverage! - 0.95)).toBeLessThan(0.035);
    expect(rows.outliers).toBeLessThan(0.02 * rows.judged);
  });

  it('is as confident as it is right', () => {
    const many = mixtures(900);
    const values = many.targets[0]!.values.map((fat) => ((fat as number) + 20 * random() > 25 ? 'rich' : 'lean'));
    const { metrics } = trainModel({
      ...many,
      targets: [{ name: 'kind', values }],
      recipe: { model: 'pls-da' },
    }).report;
    expect(metrics.accuracy).toBeLessThan(0.9);
    expect(Math.abs(metrics.meanConfidence! - metrics.accuracy!)).toBeLessThan(0.06);
  });

  it('judges a set of many bands on as few folds as give 50 rows', () => {
    const { spectra, ...rest } = mixtures(150);
    const wide = spectra.map((own) => Array.from({ length: 1400 }, (_, band) => own[band % own.length]!));
    const input = { ...rest, split: undefined, axis: [...wide[0]!.keys()], spectra: wide };
    const { report } = trainModel({ ...input, target: 'fat', recipe: PLSR });
    expect(report).toMatchObject({ judgedOn: 'held-out-rows', rows: { trained: 150, judged: 60 } });
  });

  it('judges a large set on held-out rows, learns from all, and counts blanks', () => {
    const many = mixtures(1003);
    many.targets[0]!.values.splice(0, 3, null, ' ', 'n/a');
    const { report } = trainModel({ ...many, split: undefined, target: 'fat', recipe: PLSR });
    expect(report).toMatchObject({ judgedOn: 'held-out-rows', rows: { trained: 1000, judged: 200, blank: 3 } });
  });
});

describe('prediction', () => {
  const { model } = train({
    target: 'fat',
    recipe: { steps: [{ name: 'savitzky-golay', derivative: 1 }], model: 'plsr' },
  });
  const usual = sample([0.3, 0.6, 0.1]);
  const [expected] = predictSpectra(model, [usual]);

  it('gives the same for a descending axis, in training too', () => {
    expect(predictSpectra(model, [{ ...usual, x: usual.x.toReversed(), y: usual.y.toReversed() }])).toEqual([expected]);
    const reversed = { axis: AXIS.toReversed(), spectra: data.spectra.map((own) => own.toReversed()) };
    expect(train({ ...reversed, target: 'fat', recipe: PLSR })).toEqual(train({ target: 'fat', recipe: PLSR }));
  });

  it('interpolates another grid', () => {
    const grid = Array.from({ length: 40 }, (_, band) => 991 + 3.1 * band);
    expect(predictSpectra(model, [sample([0.3, 0.6, 0.1], grid)])[0]!.value).toBeCloseTo(expected!.value!, 1);
  });

  it('does not magnify a step between two crowded points', () => {
    const joined = sample(
      [0.3, 0.6, 0.1],
      [999, ...AXIS.map((position) => position + 1), 1021.0001].sort((a, b) => a - b),
    );
    joined.y[joined.x.indexOf(1021.0001)]! += 0.002;
    expect(Math.abs(predictSpectra(model, [joined])[0]!.value! - expected!.value!)).toBeLessThan(0.1);
  });

  it('flags too much of the usual by T², and something new by Q', () => {
    const spiked = { ...usual, y: usual.y.with(3, 2) };
    const [strong, strange] = predictSpectra(model, [sample([6, 0.6, 0.1]), spiked]);
    expect([expected!.outlier, strong!.outlier, strange!.outlier]).toEqual([false, true, true]);
    expect([strong!.distance.t2 > 1, strange!.distance.t2 > 1, strange!.distance.q > 1]).toEqual([true, false, true]);
  });

  it('flags noise that hides under the main components, where a model leans on faint ones', () => {
    const random = seededRandom(2);
    const scan = (noise: number) => {
      const [level, amounts] = [20 * random(), [random(), random(), random()]];
      return { fat: amounts[0]!, y: spectrumOf(amounts).map((value) => level + value / 3 + noise * random()) };
    };
    const scans = data.ids.map(() => scan(0.001));
    const targets = [{ name: 'fat', values: scans.map(({ fat }) => fat) }];
    const { model } = train({ spectra: scans.map(({ y }) => y), targets, recipe: PLSR });
    const spectra = [0.001, 0.1].map((noise) => ({ id: 'new', x: AXIS, y: scan(noise).y }));
    expect(predictSpectra(model, spectra).map(({ outlier }) => outlier)).toEqual([false, true]);
  });

  it.each([
    [sample([1, 1, 1], AXIS.slice(4)), 'runs from 1010 to 1100, but the model needs 1000 to 1100'],
    [sample([1, 1, 1], AXIS.toSpliced(10, 15)), 'has no values between 1022.5 and 1062.5'],
    [{ ...usual, y: usual.y.with(2, Number.NaN) }, '"new" has NaN at 1005'],
    [{ ...usual, y: usual.y.map(() => 2) }, '"new" is constant'],
    [{ ...usual, y: usual.y.slice(1) }, '40 values for 41 positions'],
    [{ ...usual, x: AXIS.with(1, 1000) }, 'position 1000 twice'],
  ])('refuses a wrong spectrum (%#)', (spectrum, message) => {
    expect(() => predictSpectra(model, [spectrum])).toThrow(message);
  });
});
