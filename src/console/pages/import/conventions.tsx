import { Group, NativeSelect, TagsInput } from '@mantine/core';
import { messages } from '../../../messages/console/import.ts';
import type { Message } from '../../../messages/index.ts';
import { useMessages, wordFor } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { examplesOf, type Reading, type ReadingSettings } from './reading.ts';

const CHARSETS = 'utf-8 gb18030 big5 shift_jis euc-kr windows-1250 windows-1251 windows-1252 windows-1257 windows-1258';

export const charsets = Object.fromEntries(CHARSETS.split(' ').map((name) => [name, name]));

/** `current` is listed too, since the API can save what the console does not offer. */
export const choicesOf = (blank: string, labels: Record<string, string>, current = '') =>
  Object.entries({ '': blank, ...labels, ...(current && { [current]: wordFor(labels, current) }) }).map(
    ([value, label]) => ({ value, label }),
  );

/** What goes with the guess at a column of dates: years such as 99 can be read only as Minguo years. */
export function suggestedConventions({ errors }: Reading): ReadingSettings {
  const said = errors.flatMap(
    ({ coded }) => ((coded?.message as Message | undefined)?.params.sentences ?? []) as Message[],
  );
  return said.some(({ code }) => code === 'also-set-roc') ? { calendar: 'roc' } : {};
}

/** A cell with a figure is mended in the file. A remark after a word, as in `불검출 (<0.5)`, is no part of it. */
const wordIn = (cell: string) => /^([^\d(/]*\p{L}[^\d(/]*?)\s*(?:[(/].*)?$/u.exec(cell.normalize('NFKC'))?.[1];

interface ConventionsProps {
  reading: Reading;
  saved: ReadingSettings;
  /** A patch of the settings, so null removes. */
  edits: ReadingSettings;
  onChange: (edits: ReadingSettings) => void;
}

/** How the program's files write text, dates, numbers, verdicts and results, and which of their rows don't count. */
export function Conventions({ reading, saved, edits, onChange }: ConventionsProps) {
  const t = useMessages(messages);
  const { verdicts } = useWords();
  const cellsWith = (...codes: string[]) =>
    [...reading.errors, ...reading.warnings].flatMap(({ code, value }) => (codes.includes(code) && value) || []);
  const edit = (name: 'verdictWords' | 'resultWords' | 'skipRows', key: string, value: unknown) =>
    onChange({ ...edits, [name]: { ...edits[name], [key]: value } });
  const select = (
    label: string,
    blank: string,
    labels: Record<string, string>,
    value: string | null | undefined,
    choose: (value: string | null) => void,
  ) => (
    <NativeSelect
      key={label}
      size="xs"
      label={label}
      data={choicesOf(blank, labels, value ?? '')}
      value={value ?? ''}
      onChange={({ currentTarget }) => choose(currentTarget.value || null)}
    />
  );
  const settingSelect = (
    name: 'dateOrder' | 'decimalMark' | 'calendar' | 'charset',
    label: string,
    labels: Record<string, string>,
  ) =>
    select(label, t.fromFile, labels, { ...saved, ...edits }[name], (value) => onChange({ ...edits, [name]: value }));
  const wordSelects = (name: 'verdictWords' | 'resultWords', unknown: string[], labels: Record<string, string>) =>
    Object.entries({ ...Object.fromEntries(unknown.map((word) => [word, null])), ...saved[name], ...edits[name] }).map(
      ([word, meaning]) => select(t[name](word), t.notSet, labels, meaning, (value) => edit(name, word, value)),
    );
  const skipped = { ...saved.skipRows, ...edits.skipRows };
  const otherHeaders = reading.columns.map(({ header }) => header).filter((header) => !Object.hasOwn(skipped, header));

  return (
    <>
      <Group gap="xs" align="flex-end">
        {(['dateOrder', 'decimalMark', 'calendar'] as const).map((name) =>
          settingSelect(name, t.conventions[name].label, t.conventions[name].choices),
        )}
        {settingSelect('charset', t.savedCharset, charsets)}
        {otherHeaders.length > 0 &&
          select(
            t.skipBy,
            t.chooseColumn,
            Object.fromEntries(otherHeaders.map((header) => [header, header])),
            null,
            (header) => edit('skipRows', header!, null),
          )}
      </Group>
      <Group gap="xs" align="flex-end">
        {wordSelects('verdictWords', cellsWith('unknown-verdict'), verdicts)}
        {wordSelects(
          'resultWords',
          cellsWith('unreadable-value', 'unreadable-limit').flatMap((cell) => wordIn(cell) ?? []),
          t.resultMeanings,
        )}
        {Object.entries(skipped).map(([header, cells]) => (
          <TagsInput
            key={header}
            size="xs"
            w={280}
            label={t.skipRows(header)}
            splitChars={[]}
            data={examplesOf(reading, header)}
            value={cells ?? []}
            onChange={(chosen) => edit('skipRows', header, chosen.length > 0 ? chosen : null)}
          />
        ))}
      </Group>
    </>
  );
}
