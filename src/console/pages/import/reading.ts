import type { Answer, Body, Params, Sample } from '../../api/types.ts';

/** How a file was, or would be, read. */
export type Reading = Answer<'/v1/programs/{name}/batches', 'post', 200>;
export type Meaning = Reading['columns'][number]['meaning'];
export type PreviewedSample = Pick<
  Sample,
  'id' | 'sampledOn' | 'sampledOnPrecision' | 'attributes' | 'results' | 'verdict'
>;

/** What is said of one upload, under the names of its query. */
export type FileOptions = Pick<
  NonNullable<Params<'/v1/programs/{name}/batches', 'post'>['query']>,
  'charset' | 'mode' | 'history'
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
  verdictWords?: Record<string, string | null>;
  resultWords?: Record<string, string | null>;
  skipRows?: Record<string, string[] | null>;
  dateOrder?: string | null;
  decimalMark?: string | null;
  calendar?: string | null;
  charset?: string | null;
}

/** Errors of the file as a whole, which leaving rows out does not mend. */
const FATAL = ['needs-mapping', 'needs-strategy', 'too-many-attributes'];

export const goodSamples = ({ samples }: Reading) => samples.added + samples.revised + samples.unchanged;

export function canImport(reading: Reading): boolean {
  return !reading.duplicate && goodSamples(reading) > 0 && !reading.errors.some(({ code }) => FATAL.includes(code));
}

/** From the first sheet that has the column. */
export const examplesOf = ({ excerpt = [] }: Reading, name: string) =>
  excerpt.flatMap(({ columns }) => columns).find(({ header }) => header === name)?.examples ?? [];
