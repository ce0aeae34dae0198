import { Button, Group, Pill, Text } from '@mantine/core';
import { messages } from '../../../messages/console/spectra.ts';
import { useMessages } from '../../language/language.ts';

const LISTED = 12;

/** Files may be dropped in turn. One that is dropped again takes its own place. */
export const withFiles = (files: File[], added: File[]) => [
  ...files.filter(({ name }) => !added.some((file) => file.name === name)),
  ...added,
];

export function ChosenFiles({ files, onChange }: { files: File[]; onChange: (files: File[]) => void }) {
  const t = useMessages(messages);
  return (
    <Group role="status" gap={6}>
      {files.slice(-LISTED).map((file) => (
        <Pill
          key={`${file.name} ${file.lastModified} ${file.size}`}
          size="md"
          withRemoveButton
          removeButtonProps={{ 'aria-label': t.removeFile(file.name), 'aria-hidden': false, tabIndex: 0 }}
          onRemove={() => onChange(files.filter((other) => other !== file))}
        >
          {file.name}
        </Pill>
      ))}
      {files.length > LISTED && <Text>{t.moreFiles(files.length - LISTED)}</Text>}
      {files.length > 1 && (
        <Button variant="subtle" size="compact-xs" onClick={() => onChange([])}>
          {t.removeAll}
        </Button>
      )}
    </Group>
  );
}
