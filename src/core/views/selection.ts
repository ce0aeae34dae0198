import Type from 'typebox';
import { byAttribute, byPeriod, byStrategy, type Dimension, isPeriod } from '../../domain/analysis/dimensions.ts';
import { type Selection, TooManyGroups } from '../../domain/analysis/groups.ts';
import { findAttribute } from '../../domain/columnar/dataset.ts';
import { Text } from '../../http/schemas.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { foldText } from '../../text/fold.ts';
import { analyteCode, type Filters, requireGrouping, rowFilter } from './filters.ts';
import type { View } from './views.ts';

const MOST_DIMENSIONS = 4;
const MOST_SEGMENTS = 30_000;

export const By = (description: string) =>
  Type.Optional(
    Type.Array(Text(), { description: `${description}, with commas between.`, examples: [['food,origin']] }),
  );

function dimensionsOf(view: View, by: string[]): (Dimension | 'analyte')[] {
  const { dataset, scheme } = view;
  const isAttribute = (name: string) => findAttribute(dataset, foldText(name)) !== undefined;
  // A name may itself hold a comma.
  const names = by.flatMap((list) => (isAttribute(list) ? [list] : list.split(','))).map((name) => name.trim());
  if (names.length > MOST_DIMENSIONS) throw invalidAt('/by', say('too-many-dimensions', { most: MOST_DIMENSIONS }));
  return names.filter(Boolean).map((name) => {
    if (name === 'analyte') return name;
    if (name === 'strategy' && !isAttribute(name)) return byStrategy(dataset);
    // A program's own `year` or `quarter`, such as a crop year, keeps its name.
    if (isPeriod(name) && (name === 'month' || !isAttribute(name))) return byPeriod(dataset, name);
    return byAttribute(name, requireGrouping(view, name.replace(/^attributes\./, ''), '/by'), scheme);
  });
}

/** What a request's filters and `by` select. With `ids`, only those samples. */
export function selectionOf(
  view: View,
  query: Filters & { by?: string[] },
  ids?: string[],
): Required<Pick<Selection, 'by'>> & Selection {
  const analyte = query.analyte === undefined ? undefined : analyteCode(view, query.analyte);
  return { by: dimensionsOf(view, query.by ?? []), include: rowFilter(view, query, ids), analyte };
}

/** Runs an analysis, which is given the most segments that it may make. */
export function withinSegmentLimit<Answer>(analyse: (most: number) => Answer): Answer {
  try {
    return analyse(MOST_SEGMENTS);
  } catch (error) {
    if (!(error instanceof TooManyGroups)) throw error;
    throw new Problem(413, 'too-large', say('too-many-segments', { most: MOST_SEGMENTS }));
  }
}
