import { NativeSelect, TextInput } from '@mantine/core';
import { MEANING_GROUPS, meanings } from '../../../messages/console/meanings.ts';
import { useMessages } from '../../language/language.ts';
import type { ColumnMeaning } from './reading.ts';

type Detail = keyof typeof meanings.en.details;

/** The longer forms of a meaning. The first detail makes the form, and without it the plain kind stands. */
const DETAILS: Partial<Record<string, Detail[]>> = {
  attribute: ['attribute'],
  result: ['analyte', 'unit', 'limit'],
  results: ['template', 'separator'],
};

function kindOf(meaning: ColumnMeaning): string {
  if (typeof meaning === 'string') return meaning;
  return 'attribute' in meaning ? 'attribute' : 'analyte' in meaning ? 'result' : 'results';
}

interface MeaningFieldProps {
  header: string;
  meaning: ColumnMeaning;
  onChange: (meaning: ColumnMeaning) => void;
}

export function MeaningField({ header, meaning, onChange }: MeaningFieldProps) {
  const t = useMessages(meanings);
  const kind = kindOf(meaning);
  const given: Partial<Record<Detail, unknown>> = typeof meaning === 'string' ? {} : meaning;
  // A column that the service found to be one analyte's has details that it does not tell.
  const details = meaning === 'result' ? [] : (DETAILS[kind] ?? []);

  function change(detail: Detail, text: string) {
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
        data={MEANING_GROUPS.map(([group, names]) => ({
          group: t.groups[group],
          items: names.map((value) => ({ value, label: t.names[value] })),
        }))}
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
    </>
  );
}
