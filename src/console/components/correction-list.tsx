import { Box, Stack, Text } from '@mantine/core';
import type { Answer } from '../api/types.ts';
import { CorrectedNumbers } from './corrected-numbers.tsx';
import { Note } from './note.tsx';

export type Correction = Answer<'/v1/programs/{name}/corrections'>['items'][number];

/** A few corrections under a title, or nothing if there are none. */
export function CorrectionList({ title, corrections }: { title: string; corrections: Correction[] }) {
  if (corrections.length === 0) return null;
  return (
    <Stack gap={4}>
      <Text fw={600}>{title}</Text>
      <Stack gap={4} role="list" aria-label={title}>
        {corrections.map(({ id, changes, author, reason }) => (
          <Box key={id} role="listitem">
            <CorrectedNumbers changes={changes} />
            <Note>{`${author}: ${reason}`}</Note>
          </Box>
        ))}
      </Stack>
    </Stack>
  );
}
