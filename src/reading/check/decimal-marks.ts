import type { Cell } from '../../formats/tables/table.ts';
import { type Message, say } from '../../messages/index.ts';
import { memoise } from '../../text/memo.ts';
import { type DecimalMark, decimalMarkEvidence } from '../../text/numbers.ts';
import type { DraftSource } from '../draft.ts';
import { Ballot } from './ballot.ts';

/** `assumed` is a point that nothing proves or contradicts. */
export type MarkReading = { mark: DecimalMark; assumed?: boolean } | { error: Message } | null;

/** Decides what `1,234` and `1.234` mean, for a whole column. Every cell is observed before any is read. */
export class DecimalMarks {
  private readonly ballot: Ballot<DecimalMark>;
  private readonly evidenceOf = memoise(decimalMarkEvidence);

  constructor(setting: DecimalMark | undefined) {
    this.ballot = new Ballot(setting);
  }

  observe(table: object, field: string, cell: Cell | undefined, local = false): void {
    if (typeof cell === 'string') this.ballot.vote(table, field, this.evidenceOf(cell), local);
  }

  /** Null for a cell that reads the same either way. */
  read(
    table: object,
    field: string,
    cell: Cell | undefined,
    pointIsDecimal: DraftSource['pointIsDecimal'],
  ): MarkReading {
    if (typeof cell !== 'string' || this.evidenceOf(cell) !== 'ambiguous') return null;
    const mark = this.ballot.decide(table, field);
    if (mark === '.' || mark === ',') return { mark };
    if (mark === null && !/\d[,，]\d{3}/.test(cell) && pointIsDecimal !== 'unknown') {
      return { mark: '.', assumed: pointIsDecimal === 'probably' };
    }
    return { error: say(mark === 'mixed' ? 'separators-mixed' : 'separator-open', { cell }) };
  }
}
