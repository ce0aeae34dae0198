import type { Ssd2Cells, StatedVerdict } from '../../domain/records.ts';
import type { RepeatedAnalytes } from '../../domain/samples/repeated-analytes.ts';
import { say } from '../../messages/index.ts';
import type { Finding, ReadOptions } from '../reading.ts';
import type { RowPlace } from '../table/ssd2-cells.ts';
import type { ColumnDates } from './column-dates.ts';
import type { DecimalMarks } from './decimal-marks.ts';
import type { Defaults } from './defaults.ts';

/** What is known of the whole upload while one sample is checked. */
export interface CheckContext {
  options: ReadOptions;
  defaults: Defaults;
  dates: ColumnDates;
  marks: DecimalMarks;
  repeats: RepeatedAnalytes;
  collectSsd2(rows: RowPlace[]): Ssd2Cells;
  readVerdict(text: string): StatedVerdict | null;
  /** Rejects the sample being checked. */
  reject(finding: Finding): void;
  warn(finding: Finding): void;
}

export function unknownVerdict(text: string): Pick<Finding, 'code' | 'value' | 'message'> {
  return { code: 'unknown-verdict', value: text, message: say('unknown-verdict', { text }) };
}
