import { say, together } from '../../../messages/index.ts';
import { oneHot } from '../../../numeric/chemometrics/examples.ts';
import { indices, type Matrix, tabulate } from '../../../numeric/chemometrics/matrix.ts';
import { moments } from '../../../numeric/statistics.ts';
import type { Goal } from '../outputs.ts';
import { SpectralRefusal } from '../refusal.ts';
import { findColumn, gradeOf, isTestMark, readClasses, readNumbers } from '../targets.ts';
import type { Annotations, Indicator, Task } from '../types.ts';

export const MIN_ROWS = 10;
const MAX_CLASSES = 100;
const NUMBER_STRATA = 5;

/** The laboratory's results, in the forms that training needs. Each has a row for every spectrum. */
export interface References {
  goal: Goal;
  /** The number, each indicator over its scale, or 0 and 1 for each class. */
  y: Matrix;
  /** 0 and 1 for each class, or for each grade of each indicator. A number has no columns here. */
  labels: Matrix;
  /** What folds should spread evenly. */
  strata: number[];
}

export interface ReferenceSplit extends References {
  train: number[];
  test: number[];
  /** Those that the training rows have, then any that only test rows have. */
  classes: string[];
}

export function readReferences(task: Task, { ids, split, targets }: Annotations): ReferenceSplit {
  const names = task.kind === 'grades' ? task.indicators.map(({ column }) => column) : [task.target];
  const columns = names.map((name) =>
    (task.kind === 'class' ? readClasses : readNumbers)(findColumn(targets, name), ids),
  );
  const filled = indices(ids.length).filter((row) => columns.every((cells) => cells[row] !== null));
  const isTest = (row: number) => isTestMark(split?.[row]);
  const [train, test] = [filled.filter((row) => !isTest(row)), filled.filter(isTest)];
  if (train.length < MIN_ROWS) {
    throw new SpectralRefusal(
      say('too-few-spectra', {
        fewest: MIN_ROWS,
        names,
        count: train.length,
        test: test.length,
        blank: ids.length - filled.length,
      }),
    );
  }
  for (const [index, cells] of columns.entries()) {
    const first = cells[train[0]!];
    if (train.some((row) => cells[row] !== first)) continue;
    const blank = ids.length - filled.length;
    throw new SpectralRefusal(
      together(
        say('constant-target', { name: names[index]!, value: String(first) }),
        blank > 0 && say('blank-rows', { blank }),
      ),
    );
  }
  if (task.kind === 'class') return { train, test, ...ofClasses(columns[0] as string[], train, test) };
  const numbers = columns as number[][];
  const references = task.kind === 'grades' ? ofGrades(task.indicators, numbers, train) : ofNumber(numbers[0]!, train);
  return { train, test, classes: [], ...references };
}

function ofClasses(cells: string[], train: number[], test: number[]) {
  const counts = new Map<string, number>();
  for (const row of train) counts.set(cells[row]!, (counts.get(cells[row]!) ?? 0) + 1);
  const learnt = [...counts.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
  const classes = [...new Set([...learnt, ...test.map((row) => cells[row]!)])];
  if (classes.length > MAX_CLASSES) {
    throw new SpectralRefusal(say('too-many-classes', { count: classes.length, most: MAX_CLASSES }));
  }
  const singleton = learnt.find((label) => counts.get(label) === 1);
  if (singleton !== undefined) throw new SpectralRefusal(say('class-of-one', { name: singleton }));
  const strata = cells.map((cell) => classes.indexOf(cell));
  const y = oneHot(strata, learnt.length);
  return { goal: { kind: 'class', classes: learnt } satisfies Goal, y, labels: y, strata, classes };
}

function ofNumber(cells: number[], train: number[]): References {
  const sorted = Float64Array.from(train, (row) => cells[row]!).sort();
  const cuts = indices(NUMBER_STRATA).map((stratum) => sorted[Math.floor((stratum * sorted.length) / NUMBER_STRATA)]!);
  return {
    goal: { kind: 'number' },
    y: tabulate(cells.length, 1, (row) => cells[row]!),
    labels: tabulate(cells.length, 0, () => 0),
    strata: cells.map((cell) => gradeOf(cell, cuts.slice(1))),
  };
}

function ofGrades(indicators: Indicator[], columns: number[][], train: number[]): References {
  const grades = indicators.map(({ cuts }, index) => columns[index]!.map((cell) => gradeOf(cell, cuts)));
  if (grades.every((cells) => train.every((row) => cells[row] === cells[train[0]!]))) {
    const values = Float64Array.from(train, (row) => columns[0]![row]!).sort();
    throw new SpectralRefusal(
      say('one-grade', {
        column: indicators[0]!.column,
        from: values[0]!,
        to: values.at(-1)!,
        cuts: indicators[0]!.cuts,
      }),
    );
  }
  // Indicators come in different units, and each should count alike.
  const scales = columns.map((cells) => moments(Float64Array.from(train, (row) => cells[row]!)).deviation);
  const places = indicators.flatMap(({ cuts }, index) => indices(cuts.length + 1).map((grade) => ({ index, grade })));
  const rows = columns[0]!.length;
  return {
    goal: { kind: 'grades', cuts: indicators.map(({ cuts }, index) => cuts.map((cut) => cut / scales[index]!)) },
    y: tabulate(rows, columns.length, (row, index) => columns[index]![row]! / scales[index]!),
    labels: tabulate(rows, places.length, (row, at) => Number(grades[places[at]!.index]![row] === places[at]!.grade)),
    strata: indices(rows).map((row) => grades.reduce((sum, cells) => sum + cells[row]!, 0)),
  };
}
