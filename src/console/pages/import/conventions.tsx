import { Group, NativeSelect } from '@mantine/core';
import { messages } from '../../../messages/console/import.ts';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import type { Reading, ReadingSettings } from './reading.ts';

const SETTINGS = ['dateOrder', 'decimalMark', 'calendar'] as const;

export const choicesOf = (blank: string, labels: Record<string, string>) =>
  Object.entries({ '': blank, ...labels }).map(([value, label]) => ({ value, label }));

/** What goes with the guess at a column of dates: years such as 99 can be read only as Minguo years. */
export const suggestedConventions = ({ errors }: Reading): ReadingSettings =>
  errors.some(({ code, message }) => code === 'needs-mapping' && message.endsWith('set calendar to "roc".'))
    ? { calendar: 'roc' }
    : {};

interface ConventionsProps {
  reading: Reading;
  saved: ReadingSettings;
  edits: ReadingSettings;
  onChange: (edits: ReadingSettings) => void;
}

/** How the program's files write dates, numbers and verdicts. */
export function Conventions({ reading, saved, edits, onChange }: ConventionsProps) {
  const t = useMessages(messages);
  const { verdicts } = useWords();
  const findings = [...reading.errors, ...reading.warnings];
  const unknownWords = new Set(findings.flatMap(({ code, value }) => (code === 'unknown-verdict' && value) || []));
  const chosenWords = new Map(Object.entries(edits.verdictWords ?? {}));

  function chooseWord(word: string, verdict: string) {
    const chosen = [...new Map(chosenWords).set(word, verdict)].filter(([, meaning]) => meaning);
    onChange({ ...edits, verdictWords: Object.fromEntries(chosen) });
  }

  return (
    <Group gap="xs">
      {SETTINGS.map((name) => (
        <NativeSelect
          key={name}
          size="xs"
          label={t.conventions[name].label}
          data={choicesOf(t.fromFile, t.conventions[name].choices)}
          value={edits[name] ?? saved[name] ?? ''}
          onChange={({ currentTarget }) => onChange({ ...edits, [name]: currentTarget.value })}
        />
      ))}
      {[...unknownWords].map((word) => (
        <NativeSelect
          key={word}
          size="xs"
          label={t.verdictWord(word)}
          data={choicesOf('', verdicts)}
          value={chosenWords.get(word) ?? ''}
          onChange={({ currentTarget }) => chooseWord(word, currentTarget.value)}
        />
      ))}
    </Group>
  );
}
