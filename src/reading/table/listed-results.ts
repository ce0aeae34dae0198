import { type Cell, textOf } from '../../formats/tables/table.ts';
import type { ResultDraft } from '../draft.ts';
import { RESULT_FIELDS } from '../fields.ts';

/** A comma parts names only in Chinese: `2,4-D` and `Aflatoxins, total` are one analyte each. */
const BREAK = /[\n;；、]|(?<=[\p{Script=Han})）])[,，]|，/u;

/** Nothing in brackets is split: `铝(干样品,以Al计)` is one name. */
function listIn(cell: Cell | undefined): string[] {
  const text = textOf(cell);
  const masked = text.replace(/(?<=[(（])[^()（）]*(?=[)）])/g, (inside) => 'x'.repeat(inside.length));
  let start = 0;
  return masked
    .split(BREAK)
    .map(({ length }) => {
      start += length + 1;
      return text.slice(start - length - 1, start - 1).trim();
    })
    .filter(Boolean);
}

/** Several results listed side by side, as `铅；镉` beside `0.8；0.3`. */
export function splitLists(result: ResultDraft): ResultDraft[] {
  if (typeof result.analyte !== 'string' || !/[\n;；、,，]/.test(result.analyte)) return [result];
  const analytes = listIn(result.analyte);
  const isParallel = listIn(result.value).length === analytes.length || (result.listedAsFailing && !result.value);
  if (analytes.length < 2 || !isParallel) return [result];
  const results: ResultDraft[] = analytes.map(() => ({ ...result }));
  for (const field of RESULT_FIELDS) {
    const parts = listIn(result[field]);
    if (parts.length === analytes.length) for (const [at, part] of parts.entries()) results[at]![field] = part;
  }
  return results;
}
