import { NativeSelect } from '@mantine/core';
import { messages } from '../../../../messages/console/limits.ts';
import { meanings } from '../../../../messages/console/meanings.ts';
import { optionsOf } from '../../../components/param-select.tsx';
import { useMessages } from '../../../language/language.ts';

export type LimitMeaning = string | { analyte?: string; food?: string; unit?: string };

export const choiceOf = (meaning: LimitMeaning) =>
  typeof meaning === 'string' ? meaning : meaning.analyte ? 'ofAnalyte' : meaning.food ? 'ofFood' : 'limit';
const meaningOf = (choice: string, header: string): LimitMeaning =>
  choice === 'ofAnalyte' ? { analyte: header } : choice === 'ofFood' ? { food: header } : choice;

interface LimitMeaningFieldProps {
  header: string;
  /** Empty while the user has to decide. */
  meaning: LimitMeaning;
  onChange: (meaning: LimitMeaning) => void;
}

export function LimitMeaningField({ header, meaning, onChange }: LimitMeaningFieldProps) {
  const t = useMessages(meanings);
  const choices = useMessages(messages).meanings;
  return (
    <NativeSelect
      size="xs"
      w={220}
      aria-label={t.meaningOf(header)}
      value={choiceOf(meaning)}
      error={meaning === ''}
      data={optionsOf({ ...(meaning === '' && { '': t.undecided }), ...choices })}
      onChange={({ currentTarget }) => onChange(meaningOf(currentTarget.value, header))}
    />
  );
}
