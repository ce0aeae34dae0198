import type { Answer, Body, Params, Sample } from '../../api/types.ts';

/** How a file was, or would be, read. */
export type Reading = Answer<'/v1/programs/{name}/batches', 'post', 200>;
export type Finding = Reading['errors'][number];
export type PreviewedSample = Pick<Sample, 'id' | 'sampledOn' | 'attributes' | 'results' | 'verdict'>;

/** What is said of one upload, under the names of its query. */
export type FileOptions = Pick<
  NonNullable<Params<'/v1/programs/{name}/batches', 'post'>['query']>,
  'charset' | 'mode'
> &
  Partial<Record<`defaults.${string}`, string>>;

export type SettingsPatch = Body<'/v1/programs/{name}', 'put'>;

/** A column's meaning in a program's settings: a field's name, or one of the longer forms. */
export type ColumnMeaning =
  | string
  | { attribute: string }
  | { analyte: string; unit?: string; limit?: string | number; holds?: string }
  | { template: string | string[]; separator?: string };

/** The settings of a program that say how its files are read. The API leaves their type open. */
export interface ReadingSettings {
  columns?: Record<string, ColumnMeaning>;
  verdictWords?: Record<string, string>;
  dateOrder?: string;
  decimalMark?: string;
  calendar?: string;
}

/** Errors of the file as a whole, which leaving rows out does not mend. */
const FATAL = ['needs-mapping', 'needs-strategy', 'too-many-attributes'];

export const goodSamples = ({ samples }: Reading) => samples.added + samples.revised + samples.unchanged;

export function canImport(reading: Reading): boolean {
  return !reading.duplicate && goodSamples(reading) > 0 && !reading.errors.some(({ code }) => FATAL.includes(code));
}

/** Only the first findings of each kind are listed, and each of those carries the kind's count. */
export function totalOf(findings: Finding[]): number {
  return [...new Map(findings.map(({ code, count = 1 }) => [code, count])).values()].reduce(
    (sum, count) => sum + count,
    0,
  );
}

/** Headers are the same whatever their letter case, spacing and punctuation. */
export const headerKey = (header: string) =>
  header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-.*:/'"()[\]【】?]/g, '') || header;
