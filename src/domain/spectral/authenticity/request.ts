import { say } from '../../../messages/index.ts';
import { indices } from '../../../numeric/chemometrics/matrix.ts';
import { foldText } from '../../../text/fold.ts';
import { SpectralRefusal } from '../refusal.ts';
import { findColumn, holdsClasses, isTestMark, readClasses } from '../targets.ts';
import { MIN_ROWS } from '../training/references.ts';
import type { Annotations, AuthenticityTask, TargetColumn, TrainingRequest } from '../types.ts';

const USUAL_FALSE_ALARMS = 0.05;
const LISTED_CLASSES = 20;

interface AuthenticityRequest {
  task: AuthenticityTask;
  /** The genuine rows that are not marked `test`. */
  train: number[];
  /** The rows marked `test` whose class is known. */
  test: number[];
  /** Each row's class, or null if it is genuine. */
  others: (string | null)[];
}

export function readAuthenticityRequest(request: TrainingRequest & Annotations): AuthenticityRequest {
  const { ids, split, falseAlarms = USUAL_FALSE_ALARMS } = request;
  if (request.indicators || request.recipe !== undefined || (request.preset ?? 'auto') !== 'auto') {
    throw new SpectralRefusal(say('authenticity-takes-no-recipe'));
  }
  const rows = indices(ids.length);
  const isTest = (row: number) => isTestMark(split?.[row]);
  const marked = findGenuine(
    request,
    rows.filter((row) => !isTest(row)),
  );
  const others = rows.map((row) => (marked && marked.cells[row] !== marked.genuine ? (marked.cells[row] ?? '') : null));
  const train = rows.filter((row) => !isTest(row) && others[row] === null);
  if (train.length < MIN_ROWS)
    throw new SpectralRefusal(say('too-few-genuine', { fewest: MIN_ROWS, count: train.length }));
  return {
    task: { kind: 'authenticity', falseAlarms, ...(marked && { target: marked.target, genuine: marked.genuine }) },
    train,
    test: rows.filter((row) => isTest(row) && others[row] !== ''),
    others,
  };
}

/** The class that is named, or else the only one that the training rows have in some column. */
function findGenuine({ ids, targets, target, genuine }: TrainingRequest & Annotations, training: number[]) {
  const read = (column: TargetColumn) => {
    const cells = readClasses(column, ids);
    return { target: column.name, cells, classes: [...new Set(training.map((row) => cells[row]!))] };
  };
  const columns = (target === undefined ? targets.filter(holdsClasses) : [findColumn(targets, target)]).map(read);
  const found = columns.flatMap(({ classes, ...column }) => {
    const own =
      genuine === undefined
        ? classes.length === 1 && classes[0]
        : (classes.find((label) => label === genuine) ??
          classes.find((label) => foldText(label ?? '') === foldText(genuine)));
    return own ? [{ ...column, genuine: own }] : [];
  });
  // Of several such columns, the one that tells some rows apart.
  const best = found.find(({ cells, genuine: own }) => cells.some((cell) => cell !== own)) ?? found[0];
  if (best || (target === undefined && genuine === undefined)) return best;
  const classes = columns
    .flatMap((column) => column.classes.filter((label) => label !== null))
    .slice(0, LISTED_CLASSES);
  throw new SpectralRefusal(classes.length > 0 ? say('name-the-genuine', { classes }) : say('no-classes'));
}

/** A column in which the training rows differ: all of its classes are learnt as genuine, which may be a mistake. */
export function mixedColumn({ ids, targets }: Annotations, train: readonly number[]): string | undefined {
  return targets.filter(holdsClasses).find((column) => {
    const cells = readClasses(column, ids);
    const count = new Set(train.flatMap((row) => cells[row] ?? [])).size;
    return count > 1 && count <= train.length / 5;
  })?.name;
}
