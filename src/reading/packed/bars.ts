import type { ResultField } from '../fields.ts';
import type { PackedResult } from './template.ts';

export const BAR = /[║‖∥丨｜]|\|\|?/;

const TEST_MARKER = /([初复複][检檢验驗])(?:[结結]果)?\s*[:：]+|([初复複][检檢验驗])[结結]果/;
/** What may stand between one result's last part and the next one's analyte, likeliest first. */
const BREAKS = [/\n/g, /[;；。]/g, /(?<!\d)[,，、]|[,，、](?!\d)/g, /\s/g];

/**
 * Reads `铅║0.8mg/kg║≤0.5mg/kg；镉║…`, with 初检 and 复检. Semicolons and commas also occur
 * inside values and names, so the bars are counted first, and only then is each joint between two results cut.
 */
export function unpackBars(text: string, fields: readonly ResultField[]): PackedResult[] | null {
  const first: PackedResult[] = [];
  const retests: PackedResult[] = [];
  const [unmarked = '', ...marked] = text.split(TEST_MARKER);
  const sections = [{ body: unmarked, isRetest: false }];
  for (let at = 0; at < marked.length; at += 3) {
    sections.push({ body: marked[at + 2]!, isRetest: !(marked[at] ?? marked[at + 1]!).startsWith('初') });
  }

  for (const { body, isRetest } of sections) {
    const parts = trimBreaks(body)
      .split(BAR)
      .map((part) => part.trim());
    if (parts.length === 1 && parts[0] === '') continue;
    // A retest may leave out the analyte, if there was only one.
    if (isRetest && first.length === 1 && parts.length === fields.length - 1) parts.unshift(first[0]!.analyte!);
    const results = splitResults(parts, fields);
    if (!results) return null;
    if (isRetest) retests.push(...results.map((result) => ({ ...result, retest: 'yes' })));
    else first.push(...results);
  }
  return first.length + retests.length > 0 ? [...first, ...retests] : null;
}

function splitResults(parts: string[], fields: readonly ResultField[]): PackedResult[] | null {
  const step = fields.length - 1;
  if (parts.length < 2 || (parts.length - 1) % step !== 0) return null;
  const results: PackedResult[] = [];
  let analyte = parts[0]!;
  for (let at = 0; at + step < parts.length; at += step) {
    const joint = at + step === parts.length - 1 ? [parts.at(-1)!, ''] : cutJoint(parts[at + step]!);
    if (!joint) return null;
    const texts = [analyte, ...parts.slice(at + 1, at + step), joint[0]];
    results.push(Object.fromEntries(fields.map((field, index) => [field, texts[index]])));
    analyte = joint[1]!;
  }
  return results;
}

function cutJoint(joint: string): [string, string] | null {
  const outsideBrackets = joint.replace(/[(（][^()（）]*[)）]/g, (inside) => 'x'.repeat(inside.length));
  for (const pattern of BREAKS) {
    const at = Array.from(outsideBrackets.matchAll(pattern)).at(-1)?.index;
    if (at !== undefined) return [trimBreaks(joint.slice(0, at)), trimBreaks(joint.slice(at + 1))];
  }
  return null;
}

function trimBreaks(text: string): string {
  const isBreak = (character: string) => /[\s;；,，、。]/.test(character);
  let [start, end] = [0, text.length];
  while (start < end && isBreak(text[start]!)) start++;
  while (end > start && isBreak(text[end - 1]!)) end--;
  return text.slice(start, end);
}
