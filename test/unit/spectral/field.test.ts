import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { controlOf } from '../../../src/domain/spectral/control.ts';
import { predictSpectra, trainModel } from '../../../src/domain/spectral/index.ts';
import type { SupervisedModel } from '../../../src/domain/spectral/model.ts';
import { weaknessesOf } from '../../../src/domain/spectral/report/notes.ts';
import { matchIds } from '../../../src/domain/spectral/sample-ids.ts';
import { selectSamples } from '../../../src/domain/spectral/selection.ts';
import { readNumbers, readTask } from '../../../src/domain/spectral/targets.ts';
import { transferModel } from '../../../src/domain/spectral/transfer/transfer.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { keepPeaks } from '../../../src/numeric/chemometrics/thinning.ts';
import { normal, seededRandom } from '../../../src/numeric/random.ts';
import { mean } from '../../../src/numeric/statistics.ts';
import { AXIS, mixtures } from './mixtures.ts';

const [data, later] = [mixtures(90), mixtures(200, 2)];
const recipe = { steps: [], model: 'plsr' };
const fat = trainModel({ ...data, target: 'fat', recipe });
const rippled = (size: number) => (y: number[]) => y.map((value, band) => value + size * Math.sin(band / 3));
const scansOf = (spectra: number[][], x = AXIS) => spectra.map((y, row) => ({ id: `n${row}`, x, y }));
const errorOf = (model, spectra: number[][], x = AXIS) =>
  Math.sqrt(
    mean(
      predictSpectra(model, scansOf(spectra, x)).map(
        ({ value }, row) => (value! - Number(later.targets[0].values[row])) ** 2,
      ),
    ),
  );

describe('a transfer', () => {
  const standards = {
    ids: data.ids.slice(0, 10),
    axis: AXIS,
    spectra: data.spectra.slice(0, 10).map(rippled(0.2)),
    targets: [],
  };
  const referenced = { ...standards, ids: standards.ids.map((id) => `other ${id}`), targets: data.targets };
  const moved = later.spectra.map(rippled(0.2));

  it.each([
    ['the ids of training rows', standards, data],
    ['reference values', referenced, data],
    ['reference values, without the model’s dataset', referenced, undefined],
  ])('works from %s', (_, scanned, training) => {
    const { model } = transferModel({ source: fat, training, scanned });
    expect(errorOf(fat.model, moved)).toBeGreaterThan(2);
    expect(errorOf(model, moved)).toBeLessThan(0.8);
    expect(predictSpectra(model, scansOf(moved)).filter(({ outlier }) => outlier).length).toBeLessThan(10);
  });

  it('trains again on the range that the other instrument has', () => {
    const cut = (values: number[]) => values.slice(0, 30);
    const { model } = transferModel({
      source: fat,
      training: data,
      scanned: { ...standards, axis: cut(AXIS), spectra: standards.spectra.map(cut) },
    });
    expect(errorOf(model, moved.map(cut), cut(AXIS))).toBeLessThan(0.8);
  });

  it.each([
    [{ target: 'origin', recipe: { steps: [], model: 'lda' } }, 'class'],
    [{ indicators: [{ column: 'fat', cuts: [15] }], recipe }, 'grade'],
    [{ task: 'authenticity', target: 'origin', genuine: 'north' }, 'authentic'],
  ] as const)('keeps the answers of %j', (request, answer) => {
    const source = trainModel({ ...data, ...request });
    const { model } = transferModel({ source, training: data, scanned: standards });
    const [own, other] = [predictSpectra(source.model, scansOf(later.spectra)), predictSpectra(model, scansOf(moved))];
    expect(mean(own.map((one, row) => Number(one[answer] === other[row][answer])))).toBeGreaterThan(0.85);
  });
});

it.each([0.05, 0.2])('authenticity rejects about %d of genuine samples, and nearly all others', (falseAlarms) => {
  const { model } = trainModel({ ...mixtures(200), split: undefined, targets: [], task: 'authenticity', falseAlarms });
  const rejected = (spectra) =>
    mean(predictSpectra(model, scansOf(spectra)).map(({ authentic }) => Number(!authentic)));
  expect(Math.abs(rejected(mixtures(600, 3).spectra) - falseAlarms)).toBeLessThan(0.2 * Math.sqrt(falseAlarms));
  expect(rejected(later.spectra.map(rippled(0.02)))).toBeGreaterThan(0.95);
});

describe('a batch', () => {
  const doubts = (spectra) => predictSpectra(fat.model, scansOf(spectra))[0];

  it('has its intervals widened as it shifts, and then withheld', () => {
    expect(doubts(later.spectra).doubt).toBeUndefined();
    const [alone, widened] = [1, 200].map((count) => doubts(later.spectra.slice(0, count).map(rippled(0.007))));
    expect(widened).toMatchObject({ value: alone.value, doubt: 'batch' });
    expect(widened.interval![1] - widened.value!).toBeGreaterThan(1.49 * (fat.model as SupervisedModel).margin);
    expect(alone.doubt).toBeUndefined();
    expect(doubts(later.spectra.map(rippled(0.5)))).not.toHaveProperty('interval');
  });

  it('has not shifted for being fat', () => {
    expect(doubts(later.spectra.filter((_, row) => Number(later.targets[0].values[row]) > 22)).doubt).toBeUndefined();
  });
});

it('the control chart finds a bias, and neither chance nor one mistyped result', () => {
  const random = seededRandom(1);
  const drifts = (bias: number) =>
    mean(
      Array.from({ length: 500 }, () =>
        Number(
          controlOf(
            Array.from({ length: 30 }, () => bias + normal(random)),
            1.96,
          ).drifted,
        ),
      ),
    );
  expect(drifts(0)).toBeLessThan(0.01);
  expect(drifts(1)).toBeGreaterThan(0.95);
  expect(controlOf([0.1, -0.3, 0.2, 400, 0, -0.1], 1.96).drifted).toBe(false);
});

it('ids match as people write them, unless two samples fit', () => {
  const known = ['M-5', 'M-7', 'M-7.1', 'a 1', 'A-1', '1-23'];
  const written = ['M-5.0', 'm_05#2', 'Ｍ５', 'M-7.1', 'M-7.2', 'a1', '12-3', 'M-50'];
  expect(Object.fromEntries(matchIds(written, () => known))).toEqual({
    'M-5.0': 'M-5',
    'm_05#2': 'M-5',
    Ｍ５: 'M-5',
    'M-7.1': 'M-7.1',
    'M-7.2': 'M-7',
  });
});

it('a spectrum in another unit is refused, whether the file says so or not', () => {
  const [y] = data.spectra;
  expect(() => predictSpectra({ ...fat.model, unit: 'nm' }, [{ id: 'a', x: AXIS, y, unit: 'cm-1' }])).toThrow(
    /in cm-1, but the model is in nm/,
  );
  const x = Array.from({ length: 1500 }, (_, band) => 4000 - 2.2 * band);
  expect(() => predictSpectra(fat.model, [{ id: 'a', x, y: x.map((position) => Math.sin(position / 9)) }])).toThrow(
    /seems to be in cm-1/,
  );
});

it('22.5% is a number, and a column has one unit', () => {
  const [ids, column] = [['a', 'b'], { name: 'fat', values: ['22.5%', '7,5 %'] }];
  expect(readTask({ ids, targets: [column] })).toEqual({ kind: 'number', target: 'fat', unit: '%' });
  expect(readNumbers(column, ids)).toEqual([22.5, 7.5]);
  expect(() => readNumbers({ name: 'fat', values: ['2%', '20 g/kg'] }, ids)).toThrow(/one unit/);
});

it('a class that is seldom found is a warning, whatever the accuracy', () => {
  const classes = [{ label: 'adulterated', count: 13, sensitivity: 0, precision: null, f1: 0 }];
  const report = { ...fat.report, metrics: { accuracy: 0.891 }, classes };
  expect(weaknessesOf(report).map(inEnglish)).toEqual([
    expect.stringContaining('0 of the 13 samples of "adulterated"'),
  ]);
});

it('picks leave out samples that have a reference value', () => {
  const values = data.ids.map((_, row) => (row < 80 ? 5 : null));
  const { ids } = selectSamples({
    ...data,
    split: undefined,
    targets: [{ name: 'fat', values }],
    method: 'kennard-stone',
    count: 10,
  });
  expect(ids.sort()).toEqual(data.ids.slice(80));
});

it('a thinned spectrum keeps its highest and lowest values', () => {
  const spectra = fc
    .integer({ min: 2, max: 60 })
    .chain((length) =>
      fc.array(fc.array(fc.integer(), { minLength: length, maxLength: length }), { minLength: 1, maxLength: 3 }),
    );
  fc.assert(
    fc.property(spectra, fc.integer({ min: 4, max: 30 }), (all, most) => {
      const { bands, values } = keepPeaks(
        all.map((one) => Float64Array.from(one)),
        all[0].length,
        most,
      );
      expect(bands).toEqual([...new Set(bands)].sort((a, b) => a - b).slice(0, most));
      const ends = (one: number[]) => [Math.min(...one), Math.max(...one)];
      expect(values.map(ends)).toEqual(all.map(ends));
    }),
    { seed: 1 },
  );
});
