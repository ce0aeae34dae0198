import type { Column, Table, Value } from '../../formats/documents/document.ts';
import { messages } from '../../messages/console/report.ts';
import { words } from '../../messages/console/words.ts';
import { type Sentence, word } from '../../messages/index.ts';
import type { Edition } from './schemas.ts';

export type Wording = ReturnType<typeof wordingIn>;
/** A column, with what it shows of an item. */
export type Shown<Item> = Column & { of(item: Item): Value };

const LOCALES = { en: 'en-GB', zh: 'zh-CN' };
const ROWS_ON_PAPER = 20;

export function wordingIn(language: Edition['language']) {
  const days = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'medium', timeZone: 'UTC' });
  const t = messages[language];
  const count = (number: number) => number.toLocaleString('en');
  return {
    language,
    t,
    words: words[language],
    count,
    day: (day: string | Date) => days.format(new Date(day)),
    // A document's readers, like the console's, are shown no names from the API.
    sentence: (sentence: Sentence) => word(sentence, { language, inConsole: true }),
    /** Undefined if there are no items. */
    table<Item>(items: Item[], columns: Shown<Item>[], rowsOnPaper = ROWS_ON_PAPER): Table | undefined {
      if (items.length === 0) return undefined;
      const excerpt = { rows: rowsOnPaper, note: t.excerpt(rowsOnPaper, count(items.length)) };
      return { columns, rows: items.map((item) => columns.map(({ of }) => of(item))), excerpt };
    },
  };
}
