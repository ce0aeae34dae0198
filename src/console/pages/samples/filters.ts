import type { Params } from '../../api/types.ts';

type Query = NonNullable<Params<'/v1/programs/{name}/samples'>['query']>;
export type Filters = Omit<Query, 'sort' | 'limit' | 'cursor' | 'format' | 'rows'>;
export type Sort = NonNullable<Query['sort']>;

export const ATTRIBUTE_PREFIX = 'attributes.';
const NAMES = ['search', 'level', 'verdict', 'strategy', 'harm', 'review', 'rated', 'from', 'to', 'analyte', 'alert'];

/** The address names its filters as the API does, so they are passed on for the service to check. */
export function filterEntries(params: URLSearchParams): [name: string, value: string][] {
  return [...params].filter(([name]) => NAMES.includes(name) || name.startsWith(ATTRIBUTE_PREFIX));
}

export function filtersIn(params: URLSearchParams): Filters {
  return Object.fromEntries(filterEntries(params).map(([name]) => [name, params.getAll(name)]));
}
