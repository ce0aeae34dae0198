import { type DateOrder, type DateReading, dateOrderEvidence, readDate } from '../../domain/dates.ts';
import { say, together } from '../../messages/index.ts';
import { memoise } from '../../text/memo.ts';
import type { ReadingSettings } from '../settings.ts';
import { Ballot } from './ballot.ts';

/** Decides whether the day or the month comes first, for a whole column. Every cell is observed before any is read. */
export class ColumnDates {
  private readonly ballot: Ballot<DateOrder>;
  private readonly evidenceOf = memoise(dateOrderEvidence);
  private readonly readers: Record<DateOrder | 'open', (text: string) => DateReading>;
  private readonly setting: DateOrder | undefined;

  constructor(settings: ReadingSettings) {
    const calendar = settings.calendar === 'roc' ? 'roc' : undefined;
    const reader = (order?: DateOrder) => memoise((text: string) => readDate(text, { order, calendar }));
    this.readers = { dmy: reader('dmy'), mdy: reader('mdy'), open: reader() };
    this.setting = settings.dateOrder;
    this.ballot = new Ballot(settings.dateOrder);
  }

  observe(table: object, field: string, text: string | undefined): void {
    if (text) this.ballot.vote(table, field, this.evidenceOf(text));
  }

  read(table: object, field: string, text: string): DateReading & { isAmbiguous?: boolean } {
    if (this.setting || this.evidenceOf(text) !== 'ambiguous') return this.readers[this.setting ?? 'open'](text);
    const order = this.ballot.decide(table, field);
    if (order === 'dmy' || order === 'mdy') return this.readers[order](text);
    const reading = this.readers.open(text);
    if ('date' in reading) return reading;
    return { isAmbiguous: true, error: together(order === 'mixed' && say('date-orders-mixed'), reading.error) };
  }
}
