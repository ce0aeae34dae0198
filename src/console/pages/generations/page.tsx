import { Alert, Group, Title } from '@mantine/core';
import { messages } from '../../../messages/console/generations.ts';
import { useGet } from '../../api/queries.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { useAddress } from '../../components/address.ts';
import { Page } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { TrainingWatch } from '../../components/training-watch.tsx';
import { ViewTabs } from '../../components/view-tabs.tsx';
import { useMessages } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useWords } from '../../language/words.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { Activate, Train } from './actions.tsx';
import { Comparison } from './comparison.tsx';
import { Forecast } from './forecast.tsx';
import type { ListedGeneration } from './generation.ts';
import { ActiveTag, GenerationList } from './generation-list.tsx';
import { Importance } from './importance.tsx';
import { Report } from './report.tsx';
import { Tree } from './tree.tsx';
import { Tuning } from './tuning.tsx';

function Generations({ all }: { all: ListedGeneration[] }) {
  const { t, words } = useText(messages);
  const isExpert = useMay('expert');
  const [params] = useAddress();
  const newest = all[0]!.generation;
  const number = Number(params.get('generation')) || (all.find(({ active }) => active)?.generation ?? newest);
  const isRemoved = all.some(({ generation, removed }) => generation === number && removed);
  const shown = useGet('/v1/programs/{name}/generations/{generation}', {
    path: { name: useProgram(), generation: number },
  });
  return (
    <>
      {!all.some(({ active }) => active) && (
        <Alert role="status" color="yellow">
          {t.noneActive}
        </Alert>
      )}
      <GenerationList all={all} shown={number} />
      <Loaded query={shown} height={500}>
        {(generation) => (
          <>
            <Group gap="xs" mt="xs" mb={-8} mih={30}>
              <Title order={2} fz="xl">
                {words.generation(number)}
              </Title>
              {generation.active ? (
                <ActiveTag />
              ) : (
                isExpert && !isRemoved && <Activate generation={number} isNewest={number === newest} />
              )}
            </Group>
            <ViewTabs
              labels={t.views}
              kept={['generation']}
              views={{
                figures: <Report generation={generation} />,
                forecast: <Forecast generation={generation} />,
                importance: <Importance generation={number} />,
                tree: <Tree generation={generation} />,
                tuning: <Tuning generation={generation} />,
                compare: <Comparison generation={number} all={all.filter(({ removed }) => !removed)} />,
              }}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

export default function GenerationsPage() {
  const t = useMessages(messages);
  const model = useModelWords();
  const generations = useWholeList('/v1/programs/{name}/generations', { path: { name: useProgram() } });
  return (
    <Page title={useWords().pages.generations} lead={t.lead} actions={useMay('expert') && <Train />}>
      <TrainingWatch />
      <Loaded query={generations}>
        {({ items }) =>
          items.length > 0 ? <Generations all={items} /> : <Empty title={model.noGeneration}>{model.trainFirst}</Empty>
        }
      </Loaded>
    </Page>
  );
}
