import type { SampleTable } from '../../domain/columnar/sample-table.ts';

export interface Budget {
  samples: number;
  results: number;
}

/** The most that a page has, and so the most that is ever presented at once: about 4 MB of JSON. */
export const PAGE: Budget = { samples: 1000, results: 10_000 };

/** Cuts the rows into pieces within the budget. A sample that is over it alone is a piece of its own. */
export function* withinBudget({ samples }: SampleTable, rows: number[], budget: Budget): Generator<number[]> {
  for (let start = 0, end = 0; start < rows.length; start = end) {
    for (let results = 0; end < rows.length && end - start < budget.samples; end++) {
      results += samples.resultCount[rows[end]!]!;
      if (results > budget.results && end > start) break;
    }
    yield rows.slice(start, end);
  }
}

export function fitsBudget(table: SampleTable, rows: number[], budget: Budget): boolean {
  const { resultCount } = table.samples;
  return rows.length <= budget.samples && rows.reduce((sum, row) => sum + resultCount[row]!, 0) <= budget.results;
}
