/** What a column can say of a sample, by the name that mappings and `defaults.FIELD` use. */
export const SAMPLE_FIELDS = [
  'sample_id',
  'sampled_on',
  'reported_on',
  'produced_on',
  'shelf_life',
  'strategy',
  'sample_verdict',
] as const;

export const RESULT_FIELDS = [
  'analyte',
  'value',
  'unit',
  'lod',
  'lod_unit',
  'limit',
  'limit_unit',
  'uncertainty',
  'verdict',
] as const;

/** Columns that hold a piece of a field, or stand in for one. Most come from EFSA's SSD2. */
const PART_FIELDS = [
  'sampled_year',
  'sampled_month',
  'sampled_day',
  'analyte_code',
  'failed_analyte',
  'lower_limit',
  'upper_limit',
  'loq',
  'qualifier',
  'limit_qualifier',
  'retest_value',
  'result_type',
  'qualitative_value',
  'assessment',
] as const;

export const MEANINGS = [
  ...SAMPLE_FIELDS,
  ...RESULT_FIELDS,
  ...PART_FIELDS,
  'results',
  'row_number',
  'attribute',
  'ignore',
] as const;

export type SampleField = (typeof SAMPLE_FIELDS)[number];
export type ResultField = (typeof RESULT_FIELDS)[number];
export type Field = SampleField | ResultField | (typeof PART_FIELDS)[number];
export type Meaning = (typeof MEANINGS)[number];

/** Columns and JSON members that Tierwatch adds to the files it writes, and passes over when they come back. */
export const OWN_PREFIX = 'tierwatch_';
export const REASON_NAME = `${OWN_PREFIX}reason`;
