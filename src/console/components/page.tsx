import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useId } from 'react';
import { Note } from './note.tsx';

interface FrameProps<Heading> {
  title: Heading;
  /** One sentence on what this is for. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, children }: FrameProps<string>) {
  useDocumentTitle(`${title} · Tierwatch`);
  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-end" gap="xs">
        <div className="heading">
          <Title order={1}>{title}</Title>
          {lead && <Text c="dimmed">{lead}</Text>}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}

/** A titled part of a page. */
export function Panel({ title, lead, actions, children }: FrameProps<ReactNode>) {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder p="md" miw={0}>
      <Group justify="space-between" align="flex-start" gap="xs" mb="sm">
        <div className="heading">
          <Title order={2} id={id}>
            {title}
          </Title>
          {lead && <Note>{lead}</Note>}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      <Stack gap="sm">{children}</Stack>
    </Paper>
  );
}
