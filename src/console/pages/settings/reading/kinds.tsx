import { Group, NativeSelect, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { messages as importMessages } from '../../../../messages/console/import.ts';
import { messages as limitMessages } from '../../../../messages/console/limits.ts';
import { meanings } from '../../../../messages/console/meanings.ts';
import { messages } from '../../../../messages/console/reading.ts';
import { useMessages, wordFor } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { charsets, choicesOf } from '../../import/conventions.tsx';
import { kindOf, MeaningField } from '../../import/meaning-field.tsx';
import type { ColumnMeaning } from '../../import/reading.ts';
import { choiceOf, type LimitMeaning, LimitMeaningField } from '../limits/meaning-field.tsx';

export type SettingName = keyof typeof messages.en.names;

/** How one setting is shown and edited. */
export interface Kind<Value = unknown> {
  /** Set if the setting is a map: what its keys are. */
  keyedBy?: keyof typeof messages.en.subjects;
  /** It applies to stored samples too. */
  rejudges?: boolean;
  /** What a new one starts as. An empty text or list can't be saved. */
  blank: Value;
  show(value: Value): string;
  field(value: Value, onChange: (value: Value) => void, subject: string): ReactNode;
}

export function useKinds(): Record<SettingName, Kind> {
  const { t, words } = useText(messages);
  const { conventions, resultMeanings } = useMessages(importMessages);
  const { names } = useMessages(meanings);
  const limitNames = useMessages(limitMessages).meanings;

  const choice = (labels: Record<string, string>): Kind<string> => ({
    blank: '',
    show: (value) => wordFor(labels, value),
    field: (value, onChange) => (
      <NativeSelect
        label={t.value}
        data={choicesOf('', labels, value)}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    ),
  });
  const text = (hint: string, labels = {}): Kind<string> => ({
    blank: '',
    show: (value) => wordFor(labels, value),
    field: (value, onChange) => (
      <TextInput
        label={t.value}
        description={hint}
        maxLength={200}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    ),
  });
  const list: Kind<string[]> = {
    blank: [],
    show: (values) => values.join(' · '),
    field: (values, onChange) => (
      <TagsInput label={t.value} description={t.listHint} splitChars={[]} value={values} onChange={onChange} />
    ),
  };
  const withDetails = (name: string, meaning: string | object) =>
    [name, ...(typeof meaning === 'string' ? [] : Object.entries(meaning))]
      .flatMap((part) => (typeof part === 'string' ? part : part[0] === 'holds' ? wordFor(names, part[1]) : part[1]))
      .join(' · ');
  const columns: Kind<ColumnMeaning> = {
    keyedBy: 'header',
    blank: '',
    show: (meaning) => withDetails(wordFor(names, kindOf(meaning)), meaning),
    field: (meaning, onChange, header) => (
      <Group gap={6}>
        <MeaningField header={header} meaning={meaning} onChange={onChange} />
      </Group>
    ),
  };
  const limitColumns: Kind<LimitMeaning> = {
    keyedBy: 'header',
    blank: '',
    show: (meaning) => withDetails(wordFor(limitNames, choiceOf(meaning)), meaning),
    field: (meaning, onChange, header) => <LimitMeaningField header={header} meaning={meaning} onChange={onChange} />,
  };
  const sheetAttribute: Kind<string | false> = {
    blank: false,
    show: (name) => (name ? wordFor(words.attributes, name) : t.noSheetAttribute),
    field: (name, onChange) => text(t.sheetAttributeHint).field(name || '', (typed) => onChange(typed || false), ''),
  };

  return {
    columns,
    limitColumns,
    verdictWords: { ...choice({ ...words.verdicts, problem: t.problem }), keyedBy: 'word' },
    resultWords: { ...text(t.resultWordHint, resultMeanings), keyedBy: 'word', rejudges: true },
    skipRows: { ...list, keyedBy: 'header' },
    skipSheets: list,
    sheetAttribute,
    dateOrder: choice(conventions.dateOrder.choices),
    decimalMark: choice(conventions.decimalMark.choices),
    calendar: choice(conventions.calendar.choices),
    charset: choice(charsets),
    uncertainty: { ...text(t.uncertaintyHint), rejudges: true },
  };
}

/** One value of a setting. `subject` is its key, if the setting is a map. */
export interface Entry {
  name: SettingName;
  subject?: string;
  value: unknown;
}

/** What the settings, or a patch to them, say about reading. */
export function entriesIn(settings: Partial<Record<SettingName, unknown>>, kinds: Record<SettingName, Kind>): Entry[] {
  return (Object.keys(kinds) as SettingName[]).flatMap((name): Entry[] => {
    const value = settings[name];
    if (value === undefined) return [];
    if (!kinds[name].keyedBy || value === null) return [{ name, value }];
    return Object.entries(value).map(([subject, value]) => ({ name, subject, value }));
  });
}
