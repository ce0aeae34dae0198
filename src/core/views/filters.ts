import Type, { type Static, type TProperties } from 'typebox';
import { frameOf } from '../../domain/analysis/frame.ts';
import type { Attribute, Dataset } from '../../domain/columnar/dataset.ts';
import { findAttribute, valueKeyOf } from '../../domain/columnar/dataset.ts';
import { idAt, isRepresentative, MISSING, PASS, takenIn, UNJUDGED } from '../../domain/columnar/sample-table.ts';
import { dayNumber } from '../../domain/dates.ts';
import { STRATEGIES, VERDICTS } from '../../domain/records.ts';
import { foodLevel } from '../../domain/reference/hierarchy.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { prefixed } from '../../http/query.ts';
import { Closed, Day } from '../../http/schemas.ts';
import { invalidAt, invalidRequest } from '../../http/validation.ts';
import { type Message, say, together } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { nearestNames } from '../../text/nearest.ts';
import { searchable, searchWords } from '../../text/search.ts';
import { hasHarm } from './harm.ts';
import { ABOVE_ARFD, HARM_FILTERS } from './harm-schemas.ts';
import type { View } from './views.ts';

const PREFIX = 'attributes.';
const MOST_WORDS = 8;
const NOT_TESTED = VERDICTS.length;

export function AnyOf(choices: readonly string[], note = '') {
  const choice = `(${choices.join('|')})`;
  const description = `One or more of ${choices.join(', ')}, with commas between. ${note}`.trim();
  return Type.Optional(Type.Array(Type.String({ pattern: `^${choice}(,${choice})*$`, description }), { description }));
}

export const sampleFilters = {
  search: Type.Optional(
    Type.String({
      maxLength: 200,
      description: `Up to ${MOST_WORDS} words, each part of the sample’s id or of an attribute’s value, such as its food or firm.`,
    }),
  ),
  level: AnyOf(LEVELS),
  verdict: AnyOf(VERDICTS),
  strategy: AnyOf(STRATEGIES),
  harm: AnyOf(HARM_FILTERS, `Samples with such a finding. ${ABOVE_ARFD}`),
  review: Type.Optional(Type.Boolean({ description: 'Whether the sample has a reason for review.' })),
  rated: Type.Optional(Type.Boolean({ description: 'Whether the sample counts in the failure rate.' })),
  from: Type.Optional(Day('The first day of sampling.')),
  to: Type.Optional(Day('The last day of sampling.')),
  analyte: Type.Optional(
    Type.String({ description: 'Samples tested for this analyte. Verdicts and failures are then its own.' }),
  ),
};

const Filters = Type.Object(sampleFilters);
export type Filters = Static<typeof Filters>;

export const ATTRIBUTE_FILTER =
  '`attributes.NAME=VALUE` also filters. Repeat it for any of several values; leave the value empty for samples that have none.';

const BY_ATTRIBUTE = { patternProperties: { '^attributes\\.': Type.Array(Type.String()) } };

export function FilterQuery<Properties extends TProperties>(properties: Properties) {
  return Closed({ ...properties, ...sampleFilters }, BY_ATTRIBUTE);
}

/** For a test of rates. It has no filter on what was found, which would bias them. */
export function PopulationQuery<Properties extends TProperties>(properties: Properties) {
  return Closed({ ...properties, strategy: sampleFilters.strategy }, BY_ATTRIBUTE);
}

/** `absent` says that there is no such name. */
export function unknownName(pointer: string, absent: Message, names: string[]) {
  const nearest = nearestNames(String(absent.params.name), names);
  return { pointer, message: together(absent, nearest.length > 0 && say('nearest-names', { nearest })), nearest };
}

/** A program that has no samples yet may be asked about any attribute. */
export function requireAttribute({ attributes, table }: Dataset, name: string, pointer: string): Attribute {
  const key = foldText(name);
  const attribute = attributes.find((candidate) => candidate.key === key);
  if (attribute) return attribute;
  if (table.count === 0)
    return { key, name, type: 'category', derived: false, keys: [], values: [], codes: new Int32Array() };
  const names = attributes.map((candidate) => candidate.name);
  throw invalidRequest([unknownName(pointer, say('no-attribute', { name }), names)]);
}

/** An attribute to filter or group by, which may also be a level of the catalogue of foods. */
export function requireGrouping({ dataset, rules }: View, name: string, pointer: string): Attribute {
  return (
    findAttribute(dataset, foldText(name)) ??
    foodLevel(dataset, rules, name) ??
    requireAttribute(dataset, name, pointer)
  );
}

type RowTest = (row: number) => boolean;

function among(codes: Uint8Array | undefined, names: readonly string[], wanted: string[]): RowTest {
  const chosen = wanted.flatMap((list) => list.split(','));
  const allowed = names.map((name) => chosen.includes(name));
  return (row) => codes !== undefined && allowed[codes[row]!]!;
}

function hasValue(view: View, name: string, values: string[]): RowTest {
  const attribute = requireGrouping(view, name, `/${PREFIX}${name}`);
  const { keys, codes } = attribute;
  const wanted = new Set(values.map((value) => valueKeyOf(view.rules, attribute, value)));
  const allowed = keys.map((valueKey) => wanted.has(valueKey));
  return (row) => (codes[row] === MISSING ? wanted.has('') : allowed[codes[row]!]!);
}

export function analyteCode({ dataset, rules }: View, analyte: string): number {
  return dataset.analytes.keys.indexOf(rules.nameAnalyte(analyte).key);
}

/** Each sample's verdict on one analyte, or NOT_TESTED. */
function verdictsOn(view: View, analyte: string): Uint8Array {
  const { table, analytes } = view.dataset;
  const code = analyteCode(view, analyte);
  const { setOf, sets } = frameOf(view).tested;
  return table.samples.verdict.map((_, row) => {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (analytes.codes[result] === code) return table.results.verdict[result]!;
    }
    return sets[setOf[row]!]!.has(code) ? PASS : NOT_TESTED;
  });
}

/** `verdicts` are the samples', or those on the analyte. */
function isInRate(view: View, verdicts: Uint8Array, analyte: string | undefined): RowTest {
  const code = analyte === undefined ? undefined : analyteCode(view, analyte);
  const frame = frameOf(view);
  return (row) =>
    verdicts[row] !== UNJUDGED &&
    isRepresentative(view.dataset.table, row) &&
    (code === undefined || frame.tested.hasRate(row, code));
}

function hasId({ dataset }: View, ids: Set<string>): RowTest {
  return (row) => ids.has(idAt(dataset.table, row));
}

function hasWords({ dataset: { attributes, table } }: View, search: string): RowTest {
  const words = searchWords(search);
  if (words.length > MOST_WORDS) throw invalidAt('/search', say('too-many-words', { most: MOST_WORDS }));
  const columns = attributes
    .filter(({ derived, type }) => !derived && type === 'category')
    .map(({ codes, values }) => ({ codes, texts: values.map((value) => searchable(String(value))) }));
  const tests = words.map((word): RowTest => {
    const holding = columns
      .map(({ codes, texts }) => ({ codes, holds: texts.map((text) => text.includes(word)) }))
      .filter(({ holds }) => holds.includes(true));
    return (row) =>
      holding.some(({ codes, holds }) => holds[codes[row]!]) || searchable(idAt(table, row)).includes(word);
  });
  return (row) => tests.every((test) => test(row));
}

export function inPeriod({ dataset }: View, { from, to }: Pick<Filters, 'from' | 'to'>): RowTest {
  return takenIn(dataset.table, { from: from ? dayNumber(from) : -Infinity, to: to ? dayNumber(to) : Infinity });
}

export const hasFilters = (query: Filters) =>
  Object.keys(query).some((name) => Object.hasOwn(sampleFilters, name) || name.startsWith(PREFIX));

export function rowFilter(view: View, query: Filters, ids?: string[]): RowTest {
  const { samples } = view.dataset.table;
  const verdicts = query.analyte === undefined ? samples.verdict : verdictsOn(view, query.analyte);
  const tests = prefixed<string[]>(query, PREFIX).map(([name, values]) => hasValue(view, name, values));
  if (query.from || query.to) tests.push(inPeriod(view, query));
  if (query.level) tests.push(among(view.scores?.level, LEVELS, query.level));
  if (query.verdict) tests.push(among(verdicts, VERDICTS, query.verdict));
  if (query.strategy) tests.push(among(samples.strategy, STRATEGIES, query.strategy));
  if (query.harm) tests.push(hasHarm(view, query.harm));
  if (query.review !== undefined) tests.push((row) => Boolean(samples.needsReview[row]) === query.review);
  if (query.analyte !== undefined) tests.push((row) => verdicts[row] !== NOT_TESTED);
  if (query.rated !== undefined) {
    const counts = isInRate(view, verdicts, query.analyte);
    tests.push((row) => counts(row) === query.rated);
  }
  if (query.search) tests.push(hasWords(view, query.search));
  if (ids) tests.push(hasId(view, new Set(ids)));
  return (row) => tests.every((test) => test(row));
}
