import { Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../messages/console/components.ts';
import { useMessages } from '../language/language.ts';
import { Note } from './note.tsx';

interface FileDropProps {
  /** What kinds of file are read. The service judges them, not the browser. */
  hint: string;
  label?: string;
  multiple?: boolean;
  loading?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileDrop({ hint, label, multiple = false, loading, onFiles }: FileDropProps) {
  const t = useMessages(messages);
  const [tooMany, setTooMany] = useState(false);
  const name = label ?? (multiple ? t.chooseFiles : t.chooseFile);
  return (
    <Dropzone
      multiple={multiple}
      loading={loading}
      useFsAccessApi={false}
      inputProps={{ 'aria-label': name }}
      onDrop={onFiles}
      onDropAny={(_, rejected) => setTooMany(rejected.length > 0)}
    >
      <Stack align="center" gap={4} py="md" ta="center">
        <FileUp size={28} strokeWidth={1.5} color="var(--mantine-primary-color-filled)" />
        <Text fw={600}>{name}</Text>
        <Note maw={560}>{hint}</Note>
        {tooMany && (
          <Text role="alert" c="red.9">
            {t.oneFile}
          </Text>
        )}
      </Stack>
    </Dropzone>
  );
}
