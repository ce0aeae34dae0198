import { messages as alertMessages } from '../../../messages/console/alerts.ts';
import { messages } from '../../../messages/console/audit.ts';
import { messages as mailMessages } from '../../../messages/console/mail.ts';
import { messages as readingMessages } from '../../../messages/console/reading.ts';
import { messages as settingsMessages } from '../../../messages/console/settings.ts';
import { isObject } from '../../../text/json.ts';
import { useMessages, wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { entriesIn, useKinds } from '../settings/reading/kinds.tsx';

const MOST_LINES = 12;
const MOST_ITEMS = 10;

/** Settings whose keys are users' own text, and so are never translated. */
const MAPS = ['attributes', 'aliases', 'analyteAliases', 'units', 'foods', 'scope', 'rules'];

/** Words an event's details for people. Members that have no label, such as ids, are left to the download. */
export function useDetailLines(): (details: Record<string, unknown>) => string {
  const { t, words, format } = useText(messages);
  const settings = useMessages(settingsMessages);
  const alerts = useMessages(alertMessages);
  const mail = useMessages(mailMessages);
  const reading = useMessages(readingMessages);
  const kinds = useKinds();
  const valueName = useValueName();
  const labels: Record<string, string> = { ...alerts.conditions, ...t.members };
  const valuesByMember: Record<string, Record<string, string>> = {
    role: { ...words.roles, ...settings.roles },
    type: settings.types,
    frequency: mail.frequencies,
    language: mail.languages,
    mode: t.modes,
    attributes: words.attributes,
    rules: alerts.usualRules,
  };
  const named = (member: string, text: string) =>
    Object.hasOwn(valuesByMember, member) ? wordFor(valuesByMember[member]!, text) : valueName(`food_${member}`, text);

  function show(value: unknown, member: string): string {
    if (value === null) return t.removed;
    if (typeof value === 'boolean') return settings.answers[`${value}`];
    if (typeof value === 'number') return Number.isInteger(value) ? format.count(value) : format.amount(value);
    if (isObject(value)) return String(value.id ?? '');
    if (!Array.isArray(value))
      return member === 'expiresAt' ? format.moment(String(value)) : named(member, String(value));
    const shown = value.slice(0, MOST_ITEMS).map((item) => show(item, member));
    return shown.join(', ') + (value.length > MOST_ITEMS ? ' …' : '');
  }

  function linesIn(members: object, path: string[] = [], map?: string): string[] {
    return Object.entries(members).flatMap(([member, value]) => {
      if ((!map && !Object.hasOwn(labels, member)) || (Array.isArray(value) && value.length === 0)) return [];
      const own = [...path, map ? named(map, member) : labels[member]!];
      if (isObject(value)) return linesIn(value, own, !map && MAPS.includes(member) ? member : undefined);
      return t.line(own.join(' › '), show(value, map ? '' : member));
    });
  }

  function patchLines(patch: Record<string, unknown>): string[] {
    const ofReading = entriesIn(patch, kinds).map(({ name, subject, value }) =>
      t.line(
        [reading.names[name], subject].filter(Boolean).join(' › '),
        value === null ? t.removed : kinds[name].show(value),
      ),
    );
    return [...ofReading, ...linesIn(patch)];
  }

  return ({ patch, samples, ...rest }) => {
    // A batch counts its samples as added, revised and unchanged.
    const counts = isObject(samples) ? samples : { samples };
    const given = Object.entries({ ...counts, ...rest }).filter(([, value]) => value != null);
    const lines = isObject(patch) ? patchLines(patch) : linesIn(Object.fromEntries(given));
    return [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? [t.andMore] : [])].join(
      patch ? '\n' : ' · ',
    );
  };
}
