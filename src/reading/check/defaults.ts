import { readDate } from '../../domain/dates.ts';
import { createVerdictReader } from '../../domain/results/verdict-words.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say } from '../../messages/index.ts';
import { headerKey } from '../../text/names.ts';
import { cleanText } from '../clean-text.ts';
import { DATE_FIELDS, RESULT_FIELDS, type ResultField, SAMPLE_FIELDS, type SampleField } from '../fields.ts';
import type { ReadingSettings } from '../settings.ts';
import { readStrategy } from './strategy.ts';

/** Values for what the file leaves empty. Dates are ISO days. */
export interface Defaults {
  fields: { [Field in SampleField | ResultField]?: string };
  attributes: [name: string, value: string][];
  /** Both kinds, to be written with rejected rows. */
  given: [name: string, value: string][];
}

const FIELD_BY_KEY = new Map([...SAMPLE_FIELDS, ...RESULT_FIELDS].map((field) => [headerKey(field), field]));

/** A wrong default is refused once, here, rather than at every row. Of two for one name, the later counts. */
export function readDefaults(given: [name: string, value: string][], settings: ReadingSettings): Defaults {
  const defaults: Defaults = { fields: {}, attributes: [], given: [] };
  const readVerdict = createVerdictReader(settings.verdictWords ?? {});
  for (const [name, written] of new Map(given.map((pair) => [headerKey(pair[0]), pair])).values()) {
    const text = cleanText(written);
    if (text === '') continue;
    const refuse = (why: Message) =>
      new FileError('invalid-default', say('default-refused', { name, why }), { column: name });
    if (cleanText(name) === '' || Math.max(name.length, text.length) > 200) throw refuse(say('default-too-long'));
    const field = FIELD_BY_KEY.get(headerKey(name));
    if (!field) {
      defaults.attributes.push([name, text]);
    } else if (DATE_FIELDS.includes(field as SampleField)) {
      const read = readDate(text, {
        order: settings.dateOrder,
        calendar: settings.calendar === 'roc' ? 'roc' : undefined,
      });
      if ('error' in read) throw refuse(read.error);
      defaults.fields[field] = read.date;
    } else {
      if (field.endsWith('verdict') && !readVerdict(text)) throw refuse(say('default-not-verdict', { text }));
      if (field === 'strategy' && !readStrategy(text)) throw refuse(say('unknown-strategy', { text }));
      defaults.fields[field] = text;
    }
    defaults.given.push([name, (field && defaults.fields[field]) ?? text]);
  }
  return defaults;
}
