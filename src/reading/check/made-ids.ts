import { createHash } from 'node:crypto';
import type { SampleEntry } from '../../domain/records.ts';
import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { readPlainNumber } from '../../text/numbers.ts';

/**
 * Makes ids from what samples say, so that a file saved again, sorted or extended gives the same ones.
 * Equal samples are numbered, and so stay apart. Stored ids depend on this: what it hashes must never change.
 */
export function createIdMaker(): (entry: SampleEntry) => string {
  const occurrences = new Map<string, number>();
  const fold = memoise(foldText);
  const canonical = (text: string | number = '', mark?: '.' | ',') =>
    typeof text === 'number' ? text : (readPlainNumber(text, mark) ?? fold(text));

  return ({ sampledOn, producedOn, verdict, attributes, results }) => {
    const described = Object.entries(attributes).map(([name, value]) => `${fold(name)}=${canonical(value)}`);
    const measured = results.map(
      ({ analyte, value, decimalMark }) => `${fold(analyte)}=${canonical(value, decimalMark)}`,
    );
    const content = JSON.stringify([sampledOn, producedOn, verdict, described.sort(), measured.sort()]);
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 16);
    const occurrence = (occurrences.get(hash) ?? 0) + 1;
    occurrences.set(hash, occurrence);
    return occurrence === 1 ? `auto-${hash}` : `auto-${hash}-${occurrence}`;
  };
}
