import { MAX_COLUMNS, tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { textOf } from '../../formats/tables/table.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { Drafted, DraftSource, ResultDraft, ResultOrigin, SampleDraft } from '../draft.ts';
import { OWN_PREFIX, RESULT_FIELDS, type ResultField, SAMPLE_FIELDS, type SampleField } from '../fields.ts';
import type { ReadOptions } from '../reading.ts';
import { itemFault, itemsOf } from './json-items.ts';
import { type Complain, cellOf, checkMembers, pointerTo, shownValue } from './members.ts';
import { isObject, type JsonContent } from './parse-json.ts';
import { writeRejectedSamples } from './rejected-samples.ts';

const MEMBER_OF: Record<SampleField | ResultField, string> = {
  sample_id: 'id',
  sampled_on: 'sampledOn',
  reported_on: 'reportedOn',
  produced_on: 'producedOn',
  shelf_life: 'shelfLife',
  strategy: 'strategy',
  sample_verdict: 'verdict',
  analyte: 'analyte',
  value: 'value',
  unit: 'unit',
  lod: 'lod',
  lod_unit: 'lodUnit',
  limit: 'limit',
  limit_unit: 'limitUnit',
  uncertainty: 'uncertainty',
  verdict: 'verdict',
};
const SAMPLE_MEMBERS = [...SAMPLE_FIELDS.map((field) => MEMBER_OF[field]), 'attributes', 'results'];
const RESULT_MEMBERS = RESULT_FIELDS.map((field) => MEMBER_OF[field]);

export function draftJson(
  content: JsonContent,
  needsIds: boolean,
  { list = 'samples', ignoresResults }: ReadOptions,
): Drafted {
  const items = itemsOf(content, list, SAMPLE_MEMBERS);
  if (items.values.length === 0) throw new FileError('no-records', 'The list of samples is empty.');
  const attributeNames: string[] = [];
  const attributeIndexes = new Map<string, number>();
  const source: DraftSource = {
    attributeNames,
    pointIsDecimal: 'certainly',
    placeOf: (row, part) =>
      items.placeOf(
        row,
        typeof part === 'number' ? pointerTo('/attributes', attributeNames[part]!) : `/${MEMBER_OF[part]}`,
      ),
  };
  const origin: ResultOrigin = {
    placeOf: ({ row, index }, field) => items.placeOf(row, `/results/${index}/${MEMBER_OF[field]}`),
  };
  const indexOfAttribute = (name: string) => {
    if (!attributeIndexes.has(name)) attributeIndexes.set(name, attributeNames.push(name) - 1);
    if (attributeNames.length > MAX_COLUMNS) throw tooLarge('The file', MAX_COLUMNS, 'different attributes');
    return attributeIndexes.get(name)!;
  };

  const drafts = items.values.map((sample, row) => {
    const draft: SampleDraft = { source, row, lastRow: row, key: row, fields: {}, attributes: [], results: [] };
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
      draft.fields[field] = textOf(cellOf(sample, MEMBER_OF[field], '', complain));
    }
    draft.attributes = attributesOf(sample.attributes ?? {}, indexOfAttribute, complain);
    if (!ignoresResults) draft.results = resultsOf(sample.results ?? [], { origin, row }, complain);
    return draft;
  });
  return {
    drafts,
    columns: [],
    skippedSheets: [],
    writeRejected: (rejections) => writeRejectedSamples(items, drafts, rejections),
  };
}

function idOf(sample: Record<string, unknown>, isNeeded: boolean, complain: Complain): string | undefined {
  if (typeof sample.id === 'number' && Math.abs(sample.id) > Number.MAX_SAFE_INTEGER) {
    complain('damaged-id', '/id', 'This id has too many digits for a JSON number. Send it as text.', sample.id);
  }
  const id = cleanText(textOf(cellOf(sample, 'id', '', complain)));
  if (!saysNothing(id)) return id;
  if (isNeeded) complain('missing-id', '/id', 'A sample needs an id.');
  return undefined;
}

function attributesOf(attributes: unknown, indexOf: (name: string) => number, complain: Complain) {
  const cells: SampleDraft['attributes'] = [];
  // PHP writes an empty map as an empty list.
  if (Array.isArray(attributes) && attributes.length === 0) return cells;
  if (!isObject(attributes)) {
    complain('wrong-type', '/attributes', '"attributes" must be an object.', attributes);
    return cells;
  }
  for (const name of Object.keys(attributes)) {
    if (name.length > 200 || (!/^\w/.test(name) && cleanText(name) === '')) {
      complain(
        'invalid-attribute-name',
        pointerTo('/attributes', name),
        "An attribute's name has 1 to 200 characters.",
        name,
      );
    } else if (!name.startsWith(OWN_PREFIX)) cells[indexOf(name)] = cellOf(attributes, name, '/attributes', complain);
  }
  return cells;
}

function resultsOf(results: unknown, where: Pick<ResultDraft, 'origin' | 'row'>, complain: Complain): ResultDraft[] {
  if (!Array.isArray(results)) {
    complain('wrong-type', '/results', '"results" must be a list.', results);
    return [];
  }
  return results.flatMap((result: unknown, index) => {
    const pointer = `/results/${index}`;
    if (!isObject(result)) {
      complain('wrong-type', pointer, 'A result must be an object.', result);
      return [];
    }
    checkMembers(result, RESULT_MEMBERS, pointer, complain);
    const draft: ResultDraft = { origin: where.origin, row: where.row, index };
    for (const field of RESULT_FIELDS) draft[field] = cellOf(result, MEMBER_OF[field], pointer, complain);
    if (!saysNothing(textOf(draft.analyte))) return [draft];
    complain('missing-analyte', `${pointer}/analyte`, 'A result needs an analyte.');
    return [];
  });
}
