import type { Meaning } from './reading.ts';

/** Every meaning that the service knows, in the order of the list, with its group. */
const GROUP_OF = {
  sample_id: 'sample',
  sampled_on: 'sample',
  reported_on: 'sample',
  produced_on: 'sample',
  shelf_life: 'sample',
  strategy: 'sample',
  sample_verdict: 'sample',
  attribute: 'sample',
  analyte: 'result',
  value: 'result',
  unit: 'result',
  limit: 'result',
  lod: 'result',
  uncertainty: 'result',
  verdict: 'result',
  subsample: 'result',
  result: 'result',
  results: 'result',
  qualifier: 'mark',
  detected: 'mark',
  not_detected: 'mark',
  retest: 'mark',
  expressed_as: 'mark',
  part_of_sum: 'mark',
  row_status: 'mark',
  row_number: 'other',
  ignore: 'other',
  sampled_year: 'rare',
  sampled_month: 'rare',
  sampled_day: 'rare',
  analyte_code: 'rare',
  analyte_text: 'rare',
  failed_analyte: 'rare',
  lower_limit: 'rare',
  upper_limit: 'rare',
  limit_unit: 'rare',
  limit_qualifier: 'rare',
  decision_limit: 'rare',
  loq: 'rare',
  lod_unit: 'rare',
  retest_value: 'rare',
  result_type: 'rare',
  qualitative_value: 'rare',
  assessment: 'rare',
} as const satisfies Record<Meaning, string>;

export const MEANING_GROUPS = [...new Set(Object.values(GROUP_OF))].map(
  (group) => [group, (Object.keys(GROUP_OF) as Meaning[]).filter((meaning) => GROUP_OF[meaning] === group)] as const,
);

/** What a column about one analyte can hold. */
export const HELD =
  'value unit limit limit_unit lod lod_unit uncertainty verdict qualifier subsample retest expressed_as decision_limit part_of_sum'.split(
    ' ',
  ) as Meaning[];
