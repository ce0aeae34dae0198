import { type Message, say } from '../../messages/index.ts';
import { foldText, isPlaceholder, plainForms, tidyText } from '../../text/fold.ts';
import { readPlainNumber } from '../../text/numbers.ts';
import { readAmount } from '../results/amount.ts';
import { isKnownUnit } from '../results/units.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Annotations, AuthenticityTask, Indicator, TargetColumn, Task, TrainingRequest } from './types.ts';

const MAX_INDICATORS = 12;
const MAX_CUTS = 9;
/** A column of more different numbers than this is a measurement, even if a cell of it holds text. */
const MAX_NUMBERED_CLASSES = 20;
const LARGEST = 1e30;
const TEST_MARK = /^(?:test(?:ing)?[_-]?(?:set)?|测试集?)$/;

type Cell = TargetColumn['values'][number];

const isBlank = (cell: Cell) =>
  cell === null || Number.isNaN(cell) || (typeof cell === 'string' && isPlaceholder(cell));

/** A number, which may have its unit beside it, as in `22.5%`. */
function amountIn(cell: Cell): { size: number; unit: string } | null {
  if (typeof cell !== 'string') return cell === null ? null : { size: cell, unit: '' };
  const size = readPlainNumber(cell.trim(), '.');
  if (size !== null) return { size, unit: '' };
  const amount = readAmount(plainForms(cell));
  return amount.kind === 'amount' && amount.unit !== '' && isKnownUnit(amount.unit) ? amount : null;
}

export const numberIn = (cell: Cell) => amountIn(cell)?.size ?? null;

/** A header such as `Fat (%)`, as the quantity and its unit. */
export function splitHeader(name: string): { quantity: string; unit?: string } {
  const [, quantity, inBrackets, percent] = /^(.+?)[ ,_/]*(?:[([]([^()[\]]+)[)\]]|(%))$/.exec(plainForms(name)) ?? [];
  const unit = inBrackets ?? percent;
  return unit && isKnownUnit(unit) ? { quantity: quantity!, unit } : { quantity: name };
}

function unitsIn(cells: readonly Cell[]): string[] {
  const written = cells.flatMap((cell) => amountIn(cell)?.unit || []);
  return [...new Map(written.map((unit) => [foldText(unit), unit])).values()];
}

export const isTestMark = (mark: string | null | undefined) => TEST_MARK.test(foldText(mark ?? ''));

export function findColumn(targets: readonly TargetColumn[], wanted: string): TargetColumn {
  const alike = targets.filter(({ name }) => foldText(name) === foldText(wanted));
  const column = alike.length === 1 ? alike[0] : alike.find(({ name }) => name === wanted);
  if (column) return column;
  throw new SpectralRefusal(say('no-target', { wanted, known: listTargets(targets) }));
}

function listTargets(targets: readonly TargetColumn[]): Message {
  const names = targets.slice(0, 20).map(({ name }) => name);
  return names.length > 0 ? say('known-targets', { names }) : say('no-targets');
}

export function readTask({ target, indicators, task, targets, ...rest }: TrainingRequest & Annotations): Task {
  if (task === 'authenticity' || rest.genuine !== undefined || rest.falseAlarms !== undefined) {
    throw new SpectralRefusal(say('only-for-authenticity'));
  }
  if (indicators) {
    if (target !== undefined || (task ?? 'grades') !== 'grades') {
      throw new SpectralRefusal(say('indicators-and-target'));
    }
    return { kind: 'grades', indicators: readIndicators(indicators, targets) };
  }
  if (task === 'grades') throw new SpectralRefusal(say('grades-need-indicators'));
  if (target === undefined && targets.length !== 1) {
    throw new SpectralRefusal(say('name-the-target', { known: listTargets(targets) }));
  }
  const column = target === undefined ? targets[0]! : findColumn(targets, target);
  const kind = task ?? (holdsClasses(column) ? 'class' : 'number');
  const unit = kind === 'number' && (unitsIn(column.values)[0] ?? splitHeader(column.name).unit);
  return { kind, target: column.name, ...(unit && { unit }) };
}

export function holdsClasses({ name, values }: TargetColumn): boolean {
  if (foldText(name) === 'class') return true;
  const numbers = values.filter((cell) => !isBlank(cell)).map(numberIn);
  return numbers.includes(null) && new Set(numbers).size <= MAX_NUMBERED_CLASSES + 1;
}

function readIndicators(indicators: Indicator[], targets: readonly TargetColumn[]): Indicator[] {
  if (indicators.length < 1 || indicators.length > MAX_INDICATORS) {
    throw new SpectralRefusal(say('indicator-count', { most: MAX_INDICATORS, count: indicators.length }));
  }
  const seen = new Set<string>();
  return indicators.map(({ column, cuts }) => {
    const { name } = findColumn(targets, column);
    if (seen.has(name)) throw new SpectralRefusal(say('indicator-twice', { name }));
    seen.add(name);
    const rising = cuts.every((cut, index) => Number.isFinite(cut) && (index === 0 || cut > cuts[index - 1]!));
    if (rising && cuts.length >= 1 && cuts.length <= MAX_CUTS) return { column: name, cuts: [...cuts] };
    throw new SpectralRefusal(say('bad-cuts', { name, most: MAX_CUTS }));
  });
}

/** Null where the cell is blank. */
export function readNumbers({ name, values }: TargetColumn, ids: readonly string[]): (number | null)[] {
  const units = unitsIn(values);
  if (units.length > 1) throw new SpectralRefusal(say('target-units-differ', { name, units: units.slice(0, 5) }));
  return ids.map((id, row) => {
    const cell = values[row] ?? null;
    if (isBlank(cell)) return null;
    const number = numberIn(cell);
    if (number !== null && Math.abs(number) <= LARGEST) return number;
    throw new SpectralRefusal(say('target-not-numeric', { name, largest: LARGEST, cell: String(cell), id }));
  });
}

/**
 * "Healthy" and "healthy " are one class, under the first spelling, and so are 1 and 1.0. Short codes keep their case: Aa
 * is not AA.
 */
export function readClasses({ values }: TargetColumn, ids: readonly string[]): (string | null)[] {
  // Beside "+" or "++", a dash is a negative result and not a blank.
  const signs = values.some((cell) => /^[+＋]+$/.test(String(cell)));
  const spellings = new Map<string, string>();
  return ids.map((_, row) => {
    const cell = values[row] ?? null;
    const negative = signs && plainForms(String(cell)) === '-';
    if (isBlank(cell) && !negative) return null;
    const label = tidyText(String(cell));
    const plain = negative ? '-' : label.replace(/^(-?\d+)\.0+$/, '$1');
    const key = plain.length > 2 ? plain.toLowerCase() : plain;
    if (!spellings.has(key)) spellings.set(key, label);
    return spellings.get(key)!;
  });
}

/** What a model predicts, for lists and downloads. */
export function quantityOf(task: Task | AuthenticityTask): string {
  if (task.kind === 'authenticity') return task.genuine ?? 'authenticity';
  return task.kind === 'grades' ? task.indicators.map(({ column }) => column).join(', ') : task.target;
}

export const gradeOf = (value: number, cuts: readonly number[]) => cuts.filter((cut) => value > cut).length;
