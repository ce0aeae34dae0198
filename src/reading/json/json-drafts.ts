import { MAX_COLUMNS, tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { isObject } from '../../text/json.ts';
import { readDefaults } from '../check/defaults.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { Drafted, DraftSource, ResultDraft, ResultOrigin, SampleDraft } from '../draft.ts';
import { FIELDS, OWN_PREFIX, RESULT_FIELDS, SAMPLE_FIELDS } from '../fields.ts';
import { HeapRoom } from '../heap-room.ts';
import type { ReadOptions } from '../reading.ts';
import { itemFault, itemsOf } from './json-items.ts';
import { type Complain, cellOf, checkMembers, pointerTo, shownValue } from './members.ts';
import type { JsonContent } from './parse-json.ts';
import { carriedDefaults, writeRejectedSamples } from './rejected-samples.ts';

const SAMPLE_MEMBERS = [...SAMPLE_FIELDS.map((field) => FIELDS[field].member), 'attributes', 'results'];
const RESULT_MEMBERS = RESULT_FIELDS.map((field) => FIELDS[field].member);

export function draftJson(content: JsonContent, options: ReadOptions): Drafted {
  const { list = 'samples', ignoresResults } = options;
  const items = itemsOf(content, list, SAMPLE_MEMBERS);
  if (items.values.length === 0) throw new FileError('no-records', say('json-no-samples'));
  const defaults = readDefaults([...carriedDefaults(items), ...Object.entries(options.defaults)], options.settings);
  const needsIds = options.today === undefined && defaults.fields.sample_id === undefined;
  const attributeNames: string[] = [];
  const attributeIndexes = new Map<string, number>();
  const results: ResultDraft[][] = [];
  const source: DraftSource = {
    attributeNames,
    allResults: [],
    rowsOf: ({ row }) => [row],
    resultsOf: ({ row }) => results[row] ?? [],
    rowOfResult: ({ row }) => row,
    listsResults: true,
    pointIsDecimal: 'certainly',
    placeOf: (row, part) =>
      items.placeOf(
        row,
        typeof part === 'number' ? pointerTo('/attributes', attributeNames[part]!) : `/${FIELDS[part].member}`,
      ),
  };
  const origin: ResultOrigin = {
    placeOf: ({ row, index }, field) => items.placeOf(row, `/results/${index}/${FIELDS[field].member}`),
  };
  const indexOfAttribute = (name: string) => {
    if (!attributeIndexes.has(name)) attributeIndexes.set(name, attributeNames.push(name) - 1);
    if (attributeNames.length > MAX_COLUMNS) throw tooLarge('The file', MAX_COLUMNS, 'different attributes');
    return attributeIndexes.get(name)!;
  };

  const room = new HeapRoom();
  room.take(items.values.length);
  const drafts = items.values.map((sample, row) => {
    const draft: SampleDraft = { source, row, lastRow: row, key: row, fields: {}, attributes: [] };
    const complain: Complain = (code, pointer, message, value) => {
      draft.faults ??= [];
      draft.faults.push({ code, ...items.placeOf(row, pointer), value: shownValue(value), message });
    };
    const fault = itemFault(items, row);
    if (fault) complain(fault.code, '', fault.message, sample);
    if (!isObject(sample)) return draft;

    checkMembers(sample, SAMPLE_MEMBERS, '', complain);
    draft.key = idOf(sample, needsIds, complain) ?? row;
    for (const field of SAMPLE_FIELDS) {
      if (field === 'sample_id' || (ignoresResults && field === 'sample_verdict')) continue;
      draft.fields[field] = textOf(cellOf(sample, FIELDS[field].member, '', complain));
    }
    draft.attributes = attributesOf(sample.attributes ?? {}, indexOfAttribute, complain);
    if (!ignoresResults) results[row] = resultsOf(sample.results ?? [], { origin, row }, complain);
    room.take(results[row]?.length ?? 0);
    return draft;
  });
  source.allResults = results.flat();
  return {
    drafts,
    defaults,
    columns: [],
    skippedSheets: [],
    writeRejected: (rejections, reader) => writeRejectedSamples(items, drafts, rejections, defaults, reader),
  };
}

function idOf(sample: Record<string, unknown>, isNeeded: boolean, complain: Complain): string | undefined {
  if (typeof sample.id === 'number' && Math.abs(sample.id) > Number.MAX_SAFE_INTEGER) {
    complain('damaged-id', '/id', say('json-id-too-long'), sample.id);
  }
  const id = cleanText(textOf(cellOf(sample, 'id', '', complain)));
  if (!saysNothing(id)) return id;
  if (isNeeded) complain('missing-id', '/id', say('json-no-id'));
  return undefined;
}

function attributesOf(attributes: unknown, indexOf: (name: string) => number, complain: Complain) {
  const cells: SampleDraft['attributes'] = [];
  // PHP writes an empty map as an empty list.
  if (Array.isArray(attributes) && attributes.length === 0) return cells;
  if (!isObject(attributes)) {
    complain('wrong-type', '/attributes', say('json-needs-object', { member: 'attributes' }), attributes);
    return cells;
  }
  for (const name of Object.keys(attributes)) {
    if (name.length > 200 || (!/^\w/.test(name) && cleanText(name) === '')) {
      complain('invalid-attribute-name', pointerTo('/attributes', name), say('json-attribute-name'), name);
    } else if (!name.startsWith(OWN_PREFIX)) cells[indexOf(name)] = cellOf(attributes, name, '/attributes', complain);
  }
  return cells;
}

function resultsOf(results: unknown, where: Pick<ResultDraft, 'origin' | 'row'>, complain: Complain): ResultDraft[] {
  if (!Array.isArray(results)) {
    complain('wrong-type', '/results', say('json-needs-list', { member: 'results' }), results);
    return [];
  }
  return results.flatMap((result: unknown, index) => {
    const pointer = `/results/${index}`;
    if (!isObject(result)) {
      complain('wrong-type', pointer, say('json-item-not-object'), result);
      return [];
    }
    checkMembers(result, RESULT_MEMBERS, pointer, complain);
    const draft: ResultDraft = { origin: where.origin, row: where.row, index };
    for (const field of RESULT_FIELDS) draft[field] = cellOf(result, FIELDS[field].member, pointer, complain);
    if (!saysNothing(textOf(draft.analyte))) return [draft];
    complain('missing-analyte', `${pointer}/analyte`, say('json-no-analyte'));
    return [];
  });
}
