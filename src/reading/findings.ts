import { cleanText } from './clean-text.ts';
import type { Finding } from './reading.ts';

const LISTED_PER_KIND = 20;
const LONGEST_VALUE = 200;

/** Keeps the first findings of each code, and counts the rest. */
export class FindingList {
  private readonly kinds = new Map<string, { listed: Finding[]; count: number }>();

  /** Of all kinds, listed or not. */
  count = 0;

  add(finding: Finding): void {
    this.count++;
    const kind = this.kinds.get(finding.code) ?? { listed: [], count: 0 };
    this.kinds.set(finding.code, kind);
    if (kind.count++ < LISTED_PER_KIND) kind.listed.push(finding);
  }

  /** Each kind's total is the `count` of every finding listed for it. */
  toArray(): Finding[] {
    return [...this.kinds.values()].flatMap(({ listed, count }) =>
      listed.map((finding) => ({ ...presentable(finding), ...(count > 1 && { count }) })),
    );
  }
}

/** Findings quote the file and are stored with the batch, so they are cleaned like any other text. */
function presentable({ code, message, row, ...texts }: Finding): Finding {
  const finding: Finding = { code, message, ...(row !== undefined && { row }) };
  for (const member of ['sheet', 'column', 'pointer', 'value'] as const) {
    const text = texts[member];
    if (text !== undefined) finding[member] = shortened(text);
  }
  return finding;
}

export const shortened = (text: string) =>
  cleanText(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
