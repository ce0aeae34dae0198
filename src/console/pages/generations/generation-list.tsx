import { Group, Paper } from '@mantine/core';
import { Check } from 'lucide-react';
import { messages } from '../../../messages/console/generations.ts';
import { addressOf } from '../../api/files.ts';
import { changed, useAddress } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink } from '../../components/links.tsx';
import { Term } from '../../components/term.tsx';
import { useMessages } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { ListedGeneration } from './generation.ts';

export function ActiveTag() {
  return (
    <Tag tone="good" icon={Check}>
      {useMessages(messages).active}
    </Tag>
  );
}

export function GenerationList({ all, shown }: { all: ListedGeneration[]; shown: number }) {
  const { t, words, format } = useText(messages);
  const model = useModelWords();
  const path = { name: useProgram() };
  const [params] = useAddress();

  function nameOf({ generation, active }: ListedGeneration) {
    const name = words.generation(generation);
    const address = `?${changed(params, { generation: String(generation), with: null, tree: null })}`;
    return (
      <>
        {generation === shown ? <b aria-current>{name}</b> : <TextLink to={address}>{name}</TextLink>}{' '}
        {active && <ActiveTag />}
      </>
    );
  }

  return (
    <Paper withBorder px="md" py="xs">
      <DataTable
        label={words.pages.generations}
        rows={all}
        maxHeight={190}
        columns={[
          { header: <Term name="generation" />, nowrap: true, cell: nameOf },
          { header: model.when, cell: ({ createdAt }) => format.moment(createdAt) },
          { header: model.who, cell: ({ createdBy }) => createdBy },
          { header: words.reason, cell: ({ reason }) => reason },
          { header: t.preset, cell: ({ preset }) => t.presets[preset] },
          { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
        ]}
      />
      <Group justify="flex-end" mt={4}>
        <Downloads size="compact-xs" address={addressOf('/v1/programs/{name}/generations', { path })} />
      </Group>
    </Paper>
  );
}
