import type { Block } from '../../core/batches/block.ts';
import { BlockWriter } from '../../core/batches/block-writer.ts';
import { findSameContent } from '../../core/batches/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { AttributeName } from '../../domain/columnar/dataset.ts';
import { buildTable, countOf, FAIL, type SampleTable } from '../../domain/columnar/sample-table.ts';
import { isoDate } from '../../domain/dates.ts';
import type { SampleEntry } from '../../domain/records.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { type Message, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { FindingList } from '../../reading/findings.ts';
import type { Finding, Reading } from '../../reading/reading.ts';
import { type Effect, effectOf, noEffect } from './effect.ts';
import { runWarnings } from './run-warnings.ts';

/** A batch of this many samples that all fail must say how they were chosen. */
const AMBIGUOUS_FAILURES = 20;
/** So must one that may be the full list behind this many stored failures. Left out, they would empty the rates. */
const AMBIGUOUS_REPEATS = 5;
const MOST_ATTRIBUTES = 500;

/** Entries, as they would be stored. */
export interface Content {
  entries: SampleEntry[];
  blocks: Block[];
  /** For each block: its samples, each judged alone. */
  tables: SampleTable[];
  mode: 'merge' | 'replace';
  hash: string;
  /** By what the entries themselves say. */
  failing: number;
}

export interface Examination {
  /** Without the samples that had errors. */
  content: Content;
  effect: Effect;
  /** The live batch with the same content, if storing it again would change nothing. */
  duplicateOf?: string;
  /** Samples that only what is stored shows to be wrong, with the reasons. */
  refused: Map<string, Message>;
}

export async function contentOf(entries: SampleEntry[], mode: Content['mode'], rules: Rules): Promise<Content> {
  const tables: SampleTable[] = [];
  const writer = new BlockWriter(mode, (own) => tables.push(buildTable(own.map(rules.judgeAlone), rules)));
  await writer.add(entries);
  const { blocks, hash } = await writer.finish();
  const failing = tables.reduce((count, { samples }) => count + countOf(samples.verdict, FAIL), 0);
  return { entries, blocks, tables, mode, hash, failing };
}

export async function examine(db: Database, program: Program, rules: Rules, content: Content): Promise<Examination> {
  const { entries, mode, hash } = content;
  const same = await findSameContent(db, program.id, hash);
  // Only a later batch can have changed what the same content once stored.
  const effect = same?.isNewest
    ? noEffect(entries.length)
    : await effectOf(db, program, rules, entries, mode === 'replace');
  if (same && effect.samples.unchanged === entries.length) {
    return { content, effect: noEffect(entries.length), duplicateOf: same.id, refused: new Map() };
  }
  if (effect.otherDates.size === 0) return { content, effect, refused: new Map() };
  const refused = new Map([...effect.otherDates].map(([id, date]) => [id, say('known-id', { id, date })]));
  const rest = await contentOf(
    entries.filter(({ id }) => !refused.has(id)),
    mode,
    rules,
  );
  return { ...(await examine(db, program, rules, rest)), refused };
}

/** Errors of the batch as a whole, which leaving samples out does not mend. */
export function batchErrors(
  reading: Reading,
  { content, effect, duplicateOf }: Examination,
  rules: Rules,
  known: AttributeName[],
): Finding[] {
  const { entries } = content;
  const attributes = new Set([
    ...known.map(({ key }) => key),
    ...Object.keys(reading.attributeTypes).map(rules.attributes.key),
  ]);
  if (attributes.size > MOST_ATTRIBUTES) {
    const message = say('too-many-attributes', { count: attributes.size, most: MOST_ATTRIBUTES });
    return [{ code: 'too-many-attributes', message }];
  }
  if (effect.stillFailuresOnly >= AMBIGUOUS_REPEATS && effect.samples.added > 0) {
    const message = say('repeats-failures-only', { count: effect.stillFailuresOnly });
    return [{ code: 'needs-strategy', column: 'strategy', message }];
  }
  const unnamed = !duplicateOf && entries.length >= AMBIGUOUS_FAILURES && entries.some(({ strategy }) => !strategy);
  if (!unnamed || content.failing < entries.length) return [];
  return [{ code: 'needs-strategy', column: 'strategy', message: say('all-samples-fail', { count: entries.length }) }];
}

export function findingsOf(
  reading: Reading,
  { content, effect, refused }: Examination,
  rules: Rules,
): { errors: Finding[]; warnings: Finding[] } {
  const [errors, warnings] = [new FindingList(), new FindingList()];
  const dates = new Map(refused.size > 0 ? reading.entries.map(({ id, sampledOn }) => [id, sampledOn]) : []);
  for (const [id, message] of refused)
    errors.add({ code: 'known-id', ...reading.placeOfDate(id), value: dates.get(id), message });
  const tomorrow = isoDate(Math.floor(Date.now() / 86_400_000) + 1);
  for (const { id, sampledOn } of reading.entries) {
    if (sampledOn <= tomorrow) continue;
    const message = say('future-date', { id, date: sampledOn });
    warnings.add({ code: 'future-date', ...reading.placeOfDate(id), value: sampledOn, message });
  }
  for (const id of effect.stillStatedToFail) {
    warnings.add({ code: 'stated-failure-stands', value: id, message: say('stated-failure-stands', { id }) });
  }
  for (const warning of runWarnings(content.tables, Object.keys(reading.attributeTypes), rules)) warnings.add(warning);
  return { errors: [...reading.errors, ...errors.toArray()], warnings: [...reading.warnings, ...warnings.toArray()] };
}
