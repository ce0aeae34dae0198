import { Group, Text } from '@mantine/core';
import { terms } from '../../messages/console/terms.ts';
import type { Answer, Level } from '../api/types.ts';
import { useFormats } from '../language/formats.ts';
import { useMessages } from '../language/language.ts';
import { useModelWords } from '../language/model-words.ts';
import { LevelBadge } from './badges.tsx';
import { DataTable } from './data-table.tsx';
import { TextLink, useLinkTo } from './links.tsx';
import { Term } from './term.tsx';

type Comparison = Answer<'/v1/programs/{name}/generations/{generation}/compare/{other}'>;

interface MovementProps {
  movement: Pick<Comparison, 'samples' | 'levelChanges' | 'transitions' | 'movers'>;
}

/** How samples move between two generations. */
export function Movement({ movement: { samples, levelChanges, transitions, movers } }: MovementProps) {
  const t = useModelWords();
  const format = useFormats();
  const linkTo = useLinkTo();
  const scoreName = useMessages(terms).risk.name;
  const scoreColumn = (side: 'before' | 'after') => ({
    header: <Term name="risk">{`${scoreName} · ${t[side]}`}</Term>,
    nowrap: true,
    cell: (mover: (typeof movers)[number]) => (
      <>
        {format.score(mover[side].score)} <LevelBadge level={mover[side].level as Level} />
      </>
    ),
  });

  return (
    <>
      <Text fw={600}>{t.levelChanges(format.count(levelChanges), format.count(samples))}</Text>
      {transitions.length > 0 && (
        <Group role="list" aria-label={t.transitions} gap="4px 24px">
          {transitions.map(({ from, to, samples }) => (
            <Text component="div" role="listitem" key={from + to}>
              <LevelBadge level={from as Level} /> → <LevelBadge level={to as Level} /> {format.count(samples)}
            </Text>
          ))}
        </Group>
      )}
      {movers.length > 0 && (
        <DataTable
          label={t.movers}
          rows={movers}
          maxHeight={256}
          columns={[
            {
              header: t.movers,
              cell: ({ id }) => <TextLink to={linkTo('/samples', { id })}>{id}</TextLink>,
            },
            scoreColumn('before'),
            scoreColumn('after'),
          ]}
        />
      )}
    </>
  );
}
