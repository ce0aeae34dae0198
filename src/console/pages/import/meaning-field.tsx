import { NativeSelect, TextInput } from '@mantine/core';
import { meanings } from '../../../messages/console/meanings.ts';
import { useMessages } from '../../language/language.ts';
import { HELD, MEANING_GROUPS } from './meanings.ts';
import type { ColumnMeaning, Meaning } from './reading.ts';

type Detail = keyof typeof meanings.en.details;

/** The longer forms of a meaning. The first detail makes the form, and without it the plain kind stands. */
const DETAILS: Partial<Record<string, Detail[]>> = {
  attribute: ['attribute'],
  result: ['analyte', 'unit', 'limit'],
  results: ['template', 'separator'],
};

export function kindOf(meaning: ColumnMeaning): string {
  if (typeof meaning === 'string') return meaning;
  return 'attribute' in meaning ? 'attribute' : 'analyte' in meaning ? 'result' : 'results';
}

interface MeaningFieldProps {
  header: string;
  /** Empty while the user has to decide. */
  meaning: ColumnMeaning;
  onChange: (meaning: ColumnMeaning) => void;
}

export function MeaningField({ header, meaning, onChange }: MeaningFieldProps) {
  const t = useMessages(meanings);
  const kind = kindOf(meaning);
  const given: Partial<Record<Detail | 'holds', unknown>> = typeof meaning === 'string' ? {} : meaning;
  // A column that the service found to be one analyte's has details that it does not tell.
  const details = meaning === 'result' ? [] : (DETAILS[kind] ?? []);
  const choice = (value: Meaning) => ({ value, label: t.names[value] });

  function change(detail: Detail | 'holds', text: string) {
    if (text === '' && detail === details[0])
      return onChange(kind === 'result' ? ({ ...given, analyte: '' } as ColumnMeaning) : kind);
    onChange({ ...given, [detail]: text || undefined } as ColumnMeaning);
  }

  return (
    <>
      <NativeSelect
        size="xs"
        w={205}
        aria-label={t.meaningOf(header)}
        value={kind}
        error={kind === ''}
        data={[
          ...(kind === '' ? [{ value: '', label: t.undecided }] : []),
          ...MEANING_GROUPS.map(([group, names]) => ({ group: t.groups[group], items: names.map(choice) })),
        ]}
        onChange={({ currentTarget: { value } }) => onChange(value === 'result' ? { analyte: header } : value)}
      />
      {details.map(
        (detail, place) =>
          (place === 0 || typeof meaning !== 'string') && (
            <TextInput
              key={detail}
              size="xs"
              w={place === 0 ? 150 : 80}
              aria-label={`${header}: ${t.details[detail]}`}
              placeholder={t.details[detail]}
              value={String(given[detail] ?? '')}
              onChange={({ currentTarget }) => change(detail, currentTarget.value)}
            />
          ),
      )}
      {'analyte' in given && (
        <NativeSelect
          size="xs"
          w={150}
          aria-label={t.holds(header)}
          value={String(given.holds ?? 'value')}
          data={HELD.map(choice)}
          onChange={({ currentTarget }) => change('holds', currentTarget.value)}
        />
      )}
    </>
  );
}
