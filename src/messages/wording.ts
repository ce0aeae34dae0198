import { quote } from '../text/quote.ts';
import { CATALOGUE, type Code } from './catalogue.ts';
import { chineseValue } from './food-groups.ts';
import { ADVICE, type FormatInputs, PARAMETER } from './template.ts';
import { CHINESE_ATTRIBUTES, CHINESE_TERMS, ENGLISH_ATTRIBUTES } from './terms.ts';

/** Plain data, so it crosses threads and can be stored. */
export interface Message {
  code: Code;
  params: Record<string, unknown>;
}

/** A message, or the English prose that an earlier release stored in its place. */
export type Sentence = Message | string;

export interface Reader {
  language: 'en' | 'zh';
  /** The console's users are shown no names of parameters or members. */
  inConsole: boolean;
}

export const ENGLISH: Reader = { language: 'en', inConsole: false };

type Format = keyof FormatInputs;

const SEPARATORS: Partial<Record<Format, [english: string, chinese: string]>> = {
  or: [' or ', '或'],
  steps: [' → ', ' → '],
  sentences: [' ', ''],
};

const ENGLISH_LIST = new Intl.ListFormat('en-GB');

const dayFormat = (locale: string) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
const DAYS = { en: dayFormat('en-GB'), zh: dayFormat('zh-CN') };

export function isMessage(value: unknown): value is Message {
  const { code, params } = (value ?? {}) as Partial<Message>;
  return typeof code === 'string' && typeof params === 'object' && params !== null && !Array.isArray(params);
}

function formatted(value: unknown, format: Format, reader: Reader): string {
  const chinese = reader.language === 'zh';
  if (format === 's') return (Array.isArray(value) ? value.length : value) === 1 ? '' : 's';
  if (Array.isArray(value)) {
    const items = value.map((item) => formatted(item, format, reader));
    if (format === 'and' && !chinese) return ENGLISH_LIST.format(items.filter(Boolean));
    return items.filter(Boolean).join((SEPARATORS[format] ?? [', ', '、'])[+chinese]);
  }
  if (typeof value === 'object') return isMessage(value) ? word(value, reader) : '';
  const text = String(value);
  if (format === 'quote') return chinese ? `“${quote(text).slice(1, -1)}”` : quote(text);
  if (format === 'term' || format === 'steps') return (chinese && CHINESE_TERMS.get(text)) || text;
  if (format === 'day' && reader.inConsole && Date.parse(text) >= 0)
    return DAYS[reader.language].format(new Date(text));
  if (format === 'attribute')
    return (chinese ? CHINESE_ATTRIBUTES.get(text) : reader.inConsole && ENGLISH_ATTRIBUTES.get(text)) || text;
  if (format === 'count') return Number(value).toLocaleString('en');
  return format === 'percent' ? `${Math.round(100 * Number(value))}%` : text;
}

/** A value, quoted, of the attribute that the parameter `name` names. */
function attributeValue(params: Message['params'], parameter: string, reader: Reader): string {
  const value = String(params[parameter]);
  return formatted(reader.language === 'zh' ? chineseValue(String(params.name), value) : value, 'quote', reader);
}

export function word(sentence: Sentence, reader: Reader): string {
  if (typeof sentence === 'string') return sentence;
  // A model's export may come from a later release.
  if (!Object.hasOwn(CATALOGUE, sentence.code)) return sentence.code;
  return CATALOGUE[sentence.code][reader.language === 'zh' ? 1 : 0]
    .replace(ADVICE, (_, forApi, forConsole = '') => (reader.inConsole ? forConsole : forApi))
    .replace(PARAMETER, (_, name, format = 'plain') =>
      format === 'value'
        ? attributeValue(sentence.params, name, reader)
        : formatted(sentence.params[name], format, reader),
    );
}

export const inEnglish = (sentence: Sentence) => word(sentence, ENGLISH);

/** A copy of an answer with each message in it worded. An object that held messages keeps them in `coded`. */
export function wordAll(value: object, reader: Reader): object;
export function wordAll(value: unknown, reader: Reader): unknown;
export function wordAll(value: unknown, reader: Reader): unknown {
  if (isMessage(value)) return word(value, reader);
  if (Array.isArray(value)) return typeof value[0] === 'number' ? value : value.map((item) => wordAll(item, reader));
  if (typeof value !== 'object' || value === null || value instanceof Date || ArrayBuffer.isView(value)) return value;
  const members = Object.entries(value);
  const coded = members.filter(([, member]) => (Array.isArray(member) ? member.some(isMessage) : isMessage(member)));
  const worded = Object.fromEntries(
    members.map(([name, member]) => [name, name === 'coded' ? member : wordAll(member, reader)]),
  );
  return coded.length > 0 ? { ...worded, coded: Object.fromEntries(coded) } : worded;
}
