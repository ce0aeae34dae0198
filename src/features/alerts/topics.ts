// Filters alerts by what they are about.
import type { View } from '../../core/views/views.ts';
import type { Report } from '../../domain/alerts/candidate.ts';
import { findRow, MISSING } from '../../domain/columnar/sample-table.ts';
import type { AlertsQuery } from './schemas.ts';

const ROLES = ['food', 'origin', 'producer'] as const;

export interface Topics extends Pick<Report, 'segment' | 'results'> {
  evidence: string[];
}

type Test = (alert: Topics) => boolean;

export const asksForTopics = (query: AlertsQuery) => query.analyte !== undefined || ROLES.some((role) => query[role]);

/** The alert names one of the values, or at least half of its evidence has one. Any attribute in the role will do. */
function roleTest(
  { dataset, rules: { attributes: rules } }: View,
  role: (typeof ROLES)[number],
  values: string[],
): Test {
  const isWanted = (attribute: string, key: string) => values.some((value) => rules.valueKey(attribute, value) === key);
  const groups = role === 'food' ? dataset.attributes.filter(({ key }) => key === 'food_group') : [];
  const columns = [...rules.playing(dataset.attributes, role), ...groups].map(({ key, keys, codes }) => ({
    codes,
    wanted: new Set(values.map((value) => keys.indexOf(rules.valueKey(key, value))).filter((code) => code !== MISSING)),
  }));
  const hasValue = (row: number) => columns.some(({ codes, wanted }) => wanted.has(codes[row]!));
  return ({ segment, evidence }) =>
    Object.entries(segment).some(
      ([name, value]) =>
        rules.roleOf(name)?.name === role && isWanted(rules.key(name), rules.valueKey(rules.key(name), value)),
    ) || 2 * evidence.filter((id) => hasValue(findRow(dataset.table, id))).length >= Math.max(1, evidence.length);
}

function analyteTest({ rules: { nameAnalyte } }: View, names: string[]): Test {
  const wanted = names.map((name) => nameAnalyte(name).key);
  return ({ segment, results }) =>
    [segment.analyte, ...results.map(({ analyte }) => analyte)].some(
      (analyte) => analyte !== undefined && wanted.includes(nameAnalyte(String(analyte)).key),
    );
}

export function topicFilter(view: View, query: AlertsQuery): Test {
  const tests = ROLES.flatMap((role) => (query[role] ? roleTest(view, role, query[role]) : []));
  if (query.analyte) tests.push(analyteTest(view, query.analyte));
  return (alert) => tests.every((test) => test(alert));
}
