import { analysisOf } from '../../core/views/analyses.ts';
import { type Filters, rowFilter } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { type CATALOGUE_KINDS, rollUp } from '../../domain/reference/roll-up.ts';
import type { ReferenceKind } from '../../domain/reference/tables.ts';
import { unmatchedNames } from '../../domain/reference/unmatched.ts';

export const countGroups = (
  view: View,
  { kind, filters }: { kind: (typeof CATALOGUE_KINDS)[number]; filters: Filters },
) => rollUp(kind, view.dataset, view.rules, rowFilter(view, filters));
export const listUnmatched = ({ dataset, rules }: View, { kind }: { kind: ReferenceKind }) =>
  unmatchedNames(kind, dataset, rules);

export const groupsOf = analysisOf(import.meta.url, countGroups);
export const unmatchedOf = analysisOf(import.meta.url, listUnmatched);
