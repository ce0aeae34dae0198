import type { AttributeType, SampleEntry } from '../../domain/records.ts';
import { createVerdictReader } from '../../domain/results/verdict-words.ts';
import { RepeatedAnalytes } from '../../domain/samples/repeated-analytes.ts';
import { type FindingCode, type Message, say } from '../../messages/index.ts';
import type { DraftSource, Rejection, SampleDraft } from '../draft.ts';
import { DATE_FIELDS, NUMBER_FIELDS } from '../fields.ts';
import type { FindingList } from '../findings.ts';
import type { Finding, ReadOptions } from '../reading.ts';
import { createSsd2Collector } from '../table/ssd2-cells.ts';
import { surveyAttributes } from './attribute-columns.ts';
import { checkAttributes } from './attributes.ts';
import { ColumnDates } from './column-dates.ts';
import type { CheckContext } from './context.ts';
import { DecimalMarks } from './decimal-marks.ts';
import type { Defaults } from './defaults.ts';
import { contentOf, createIdMaker } from './made-ids.ts';
import { respellingsOf } from './respellings.ts';
import { checkResults } from './results.ts';
import { checkSampleFields } from './sample-fields.ts';

export const MAX_ID_LENGTH = 200;
const DAMAGED_ID = /^\d[.,]\d+E\+\d+$|^#[A-Z/0]+[!?]$/i;
/** Past this many errors, a rejected sample keeps only its first. */
const MOST_REASONS = 100_000;

export interface Checked {
  entries: SampleEntry[];
  withoutIds: SampleEntry[];
  attributeKeys: Set<string>;
  /** The drafts of each entry, in the same order. */
  accepted: SampleDraft[][];
  rejected: { drafts: SampleDraft[]; errors: Finding[] }[];
  attributeTypes: Record<string, AttributeType>;
  respellingsOf(draft: SampleDraft): Rejection['respellings'];
}

/** An error in any row rejects its whole sample: storing the other rows could make a failing sample pass. */
export function checkDrafts(
  drafts: SampleDraft[],
  options: ReadOptions,
  defaults: Defaults,
  { errors: allErrors, warnings }: Record<'errors' | 'warnings', FindingList>,
): Checked {
  let errors: Finding[] = [];
  const context: CheckContext = {
    options,
    defaults,
    dates: new ColumnDates(options.settings),
    marks: new DecimalMarks(options.settings.decimalMark),
    repeats: new RepeatedAnalytes(options.nameAnalyte),
    collectSsd2: createSsd2Collector(),
    readVerdict: createVerdictReader(options.settings.verdictWords ?? {}),
    reject(finding) {
      allErrors.add(finding);
      if (errors.length === 0 || allErrors.count <= MOST_REASONS) errors.push(finding);
    },
    warn: (finding) => warnings.add(finding),
  };
  observeConventions(drafts, context);
  const samples = groupBySample(drafts, defaults.fields.sample_id);
  const columns = surveyAttributes(samples, context);
  const makeId = createIdMaker();

  const checked: Checked = {
    entries: [],
    withoutIds: [],
    attributeKeys: new Set(columns.all.map(({ key }) => key)),
    accepted: [],
    rejected: [],
    attributeTypes: {},
    respellingsOf: (draft) => respellingsOf(draft, columns, context),
  };
  for (let position = 0; position < samples.length; position++) {
    const own = samples[position]!;
    const { key } = own[0]!;
    const id = typeof key === 'string' ? key : (defaults.fields.sample_id ?? '');
    for (const { faults } of own) faults?.forEach(context.reject);
    checkId(id, own[0]!, context);
    const entry = checkSampleFields(id, own, context);
    checkAttributes(entry, own, columns, context);
    if (!options.ignoresResults) checkResults(entry, own, context);
    if (errors.length > 0) {
      checked.rejected.push({ drafts: own, errors });
      errors = [];
      continue;
    }
    if (id === '') checked.withoutIds.push(entry);
    entry.id ||= options.today === undefined ? makeId(contentOf(entry)) : `${position + 1}`;
    checked.entries.push(entry);
    checked.accepted.push(own);
  }

  const used = columns.all.filter(
    ({ name, texts }) => texts.size > 0 && checked.entries.some(({ attributes }) => Object.hasOwn(attributes, name)),
  );
  checked.attributeTypes = Object.fromEntries(used.map(({ name, type }) => [name, type]));
  return checked;
}

function observeConventions(drafts: SampleDraft[], { dates, marks }: CheckContext): void {
  const sources = new Set<DraftSource>();
  for (const { source, fields } of drafts) {
    for (const field of DATE_FIELDS) dates.observe(source, field, fields[field]);
    sources.add(source);
  }
  for (const { allResults } of sources) {
    for (const result of allResults)
      for (const field of NUMBER_FIELDS) marks.observe(result.origin, field, result[field]);
  }
}

function groupBySample(drafts: SampleDraft[], defaultId: string | undefined): SampleDraft[][] {
  const samples = new Map<string | number, SampleDraft[]>();
  for (const draft of drafts) {
    const key = typeof draft.key === 'number' ? (defaultId ?? draft.key) : draft.key;
    const known = samples.get(key);
    if (known) known.push(draft);
    else samples.set(key, [draft]);
  }
  return [...samples.values()];
}

function checkId(id: string, { source, row }: SampleDraft, context: CheckContext): void {
  const reject = (code: FindingCode, message: Message) =>
    context.reject({ code, ...source.placeOf(row, 'sample_id'), value: id, message });
  if (id.length > MAX_ID_LENGTH) reject('id-too-long', say('id-too-long', { most: MAX_ID_LENGTH }));
  // Different samples would share such an id, and be merged.
  if (DAMAGED_ID.test(id)) reject('damaged-id', say('damaged-id', { id }));
}
