/** What a row of a table of limits holds. */
export const LIMIT_FIELDS = ['analyte', 'limit', 'unit', 'food', 'from', 'to', 'decimalMark'] as const;

/** What a column can mean. A `note` is read only where it gives the limit's basis, such as "dry weight". */
export const LIMIT_MEANINGS = [...LIMIT_FIELDS, 'lower_limit', 'limit_qualifier', 'note', 'ignore'] as const;

export type LimitField = (typeof LIMIT_FIELDS)[number];
export type LimitMeaning = (typeof LIMIT_MEANINGS)[number];
