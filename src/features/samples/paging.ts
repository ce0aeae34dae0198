import { analysisOf } from '../../core/views/analyses.ts';
import { type Filters, hasFilters, rowFilter } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { idAt } from '../../domain/columnar/sample-table.ts';
import { badCursor } from '../../http/lists.ts';
import { firstIndex } from '../../numeric/statistics.ts';
import type { Threads } from '../../platform/threads.ts';

export const SORTS = ['sampledOn', '-sampledOn', 'risk', '-risk', 'harm', '-harm'] as const;

/** A cursor names a place in the order and not a row, so batches that arrive between pages shift nothing. */
type Place = [figure: number, day: number, id: string];

function readCursor(cursor: string): Place {
  try {
    const [risk, day, id] = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    if (typeof risk === 'number' && typeof day === 'number' && typeof id === 'string') return [risk, day, id];
  } catch {}
  throw badCursor();
}

function compare(a: Place, b: Place): number {
  return a[0] - b[0] || a[1] - b[1] || (a[2] < b[2] ? -1 : Number(a[2] > b[2]));
}

interface PageRequest extends Filters {
  /** Only these samples. */
  ids?: string[];
  sort?: (typeof SORTS)[number];
  cursor?: string;
  limit?: number;
  /** The page ends early, before a sample that would take it past this many results. It has at least one sample. */
  mostResults?: number;
}

export interface Page {
  rows: number[];
  next: string | null;
}

export function pickPage(view: View, request: PageRequest): Page {
  const { sort = 'sampledOn', cursor, limit = Infinity, mostResults = Infinity, ids } = request;
  const include = rowFilter(view, request, ids);
  const { table } = view.dataset;
  const byHarm = sort.endsWith('harm');
  const order = byHarm ? view.dataset.harm?.order : sort.endsWith('risk') ? view.byRisk : null;
  const figures = byHarm ? view.dataset.harm?.samples.rank : view.scores?.risk;
  const step = sort.startsWith('-') ? -1 : 1;
  const rowAt = (position: number) => order?.[position] ?? position;
  const placeOf = (row: number): Place => [order ? figures![row]! : 0, table.samples.day[row]!, idAt(table, row)];

  let position = step > 0 ? 0 : table.count - 1;
  if (cursor !== undefined) {
    const last = readCursor(cursor);
    const beyond = (at: number) => compare(placeOf(rowAt(at)), last);
    position =
      step > 0 ? firstIndex(table.count, (at) => beyond(at) > 0) : firstIndex(table.count, (at) => beyond(at) >= 0) - 1;
  }

  const rows: number[] = [];
  for (let results = 0; position >= 0 && position < table.count; position += step) {
    if (!include(rowAt(position))) continue;
    results += table.samples.resultCount[rowAt(position)]!;
    if (rows.length === limit || (results > mostResults && rows.length > 0))
      return { rows, next: Buffer.from(JSON.stringify(placeOf(rows.at(-1)!))).toString('base64url') };
    rows.push(rowAt(position));
  }
  return { rows, next: null };
}

const pickFilteredPage = analysisOf(import.meta.url, pickPage);

/** A filter may have to look at every sample to fill one page. */
export async function findPage(threads: Threads, view: View, request: PageRequest): Promise<Page> {
  return request.ids || hasFilters(request) ? pickFilteredPage(threads, view, request) : pickPage(view, request);
}
