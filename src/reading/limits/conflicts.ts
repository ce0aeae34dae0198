import type { Judge } from '../../domain/results/judge.ts';
import { type LegalLimit, withLimit } from '../../domain/samples/legal-limits.ts';
import type { LimitKeys } from '../../domain/samples/limit-names.ts';
import { say } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import type { FindingList } from '../findings.ts';
import type { CheckedRow } from './check-rows.ts';

/** More rows than this for one analyte, food and day are a table whose columns were misread. */
const MOST_COMPARED = 50;

const maximumOf = ({ limit }: CheckedRow) => (limit?.kind === 'bounds' && !limit.lower ? limit : undefined);
const wordingOf = ({ row }: CheckedRow) => `${foldText(row.analyte)}\0${row.limit}\0${row.unit}\0${row.decimalMark}`;

/** `apart` are maxima in different terms, such as on fat and on the whole food. Each judges its own results. */
function relate(a: CheckedRow, b: CheckedRow, judge: Judge): 'same' | 'apart' | 'stricter' | 'laxer' | 'different' {
  const [mine, theirs] = [maximumOf(a), maximumOf(b)];
  if (!mine || !theirs) {
    const isSame = JSON.stringify(a.limit) === JSON.stringify(b.limit);
    return isSame && (a.row.unit === b.row.unit || !a.limit || !('unit' in a.limit)) ? 'same' : 'different';
  }
  if (mine.upper!.size === 0 || theirs.upper!.size === 0) {
    return mine.upper!.size === theirs.upper!.size ? 'same' : 'different';
  }
  // The same amount, held against each, shows how their sizes compare.
  const { matrix, form } = mine.basis ?? {};
  const expressedAs = [matrix, form && `as ${form}`].filter(Boolean).join(', ');
  const amount = { analyte: a.row.analyte, value: '1', unit: mine.unit || a.row.unit, expressedAs };
  const [ofMine, ofTheirs] = [a, b].map(({ row }) => judge(withLimit(amount, row)).ratio);
  if (!ofMine || !ofTheirs) return ofMine ? 'apart' : 'different';
  if (Math.abs(ofMine / ofTheirs - 1) < 1e-9) return 'same';
  return ofMine > ofTheirs ? 'stricter' : 'laxer';
}

function conflict(checked: CheckedRow, other: CheckedRow) {
  const { sheet, row, pointer } = other.draft.placeOf('limit');
  const shown = ({ limit, unit }: LegalLimit) => `${limit} ${unit ?? ''}`.trim();
  const where =
    row === undefined ? pointer! : sheet ? say('limits-row-of-sheet', { row, sheet }) : say('limits-row', { row });
  const message = say('limits-conflict', { limit: shown(checked.row), other: shown(other.row), where });
  return { code: 'conflicting-limit' as const, ...checked.draft.placeOf('limit'), value: checked.row.limit, message };
}

/**
 * Reports each row's error, and both rows of each conflict, and gives the table that remains if those are skipped.
 * Of two limits in conflict it has the stricter. Where that can't be told it has both, and a result must meet each.
 */
export function settleRows(
  rows: CheckedRow[],
  { keys, judge, foodAttribute }: { keys: LimitKeys; judge: Judge; foodAttribute: string },
  errors: FindingList,
): LegalLimit[] {
  const scopes = new Map<string, Map<string, CheckedRow>>();
  const scopeOf = ({ row }: CheckedRow) =>
    `${keys.analyte(row.analyte)}\0${keys.food(foodAttribute, row.food ?? '')}\0${row.from}`;
  const idOf = (checked: CheckedRow) => `${wordingOf(checked)}\0${checked.row.to}`;
  for (const checked of rows.filter(({ error }) => !error)) {
    const scope = scopes.get(scopeOf(checked)) ?? new Map<string, CheckedRow>();
    scopes.set(scopeOf(checked), scope);
    if (!scope.has(idOf(checked))) scope.set(idOf(checked), checked);
  }

  return rows.flatMap((checked): LegalLimit[] => {
    const { row, error } = checked;
    const scope = scopes.get(scopeOf(checked));
    const others: CheckedRow[] = [];
    for (const other of scope?.values() ?? []) if (others.push(other) === MOST_COMPARED) break;
    const outlasts = (other: CheckedRow) => !other.row.to || (row.to !== undefined && other.row.to >= row.to);
    if (error) {
      errors.add(error);
      // A row that repeats a sound one, and only leaves out its unit, has no place of its own to keep.
      const isRepeat = !row.unit && others.some((other) => other.row.limit === row.limit && outlasts(other));
      return row.analyte && !(isRepeat && error.code === 'missing-unit') ? [{ ...row, skipped: true }] : [];
    }
    const rivals = others
      .filter((other) => wordingOf(other) !== wordingOf(checked))
      .map((other) => ({ other, relation: relate(checked, other, judge) }))
      .filter(({ relation }) => relation !== 'same' && relation !== 'apart');
    if (rivals.length > 0) errors.add(conflict(checked, rivals[0]!.other));
    const givesWay = rivals.some(({ other, relation }) => relation === 'laxer' && outlasts(other));
    return givesWay || scope!.get(idOf(checked)) !== checked ? [] : [row];
  });
}
