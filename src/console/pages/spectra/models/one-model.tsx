import { Tabs } from '@mantine/core';
import { messages } from '../../../../messages/console/spectral-models.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { DownloadButton } from '../../../components/download-button.tsx';
import { Page } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useText } from '../../../language/text.ts';
import { BackToLibrary } from '../parts.tsx';
import { Screen } from '../screening/screen.tsx';
import type { Model } from '../types.ts';
import { ModelReport } from './model-report.tsx';
import { targetOf, useModelName } from './naming.ts';

export function OneModel({ id }: { id: string }) {
  const { t, words, format } = useText(messages);
  const nameOf = useModelName();
  const [params, change] = useAddress();
  const view = params.get('view') === 'screen' ? 'screen' : 'report';
  const query = useGet('/v1/spectral/models/{id}', { path: { id } });
  const { data } = query;

  const leadOf = (model: Model) =>
    [
      t.tasks[model.task.kind](targetOf(model)),
      model.preset ? t.presets[model.preset].name : t.ownRecipe,
      model.createdBy,
      format.moment(model.createdAt),
    ].join(' · ');
  const actions = (
    <>
      <BackToLibrary />
      {data && (
        <DownloadButton address={addressOf('/v1/spectral/models/{id}/export', { path: { id } })}>
          {t.export}
        </DownloadButton>
      )}
    </>
  );
  return (
    <Page title={data ? nameOf(data) : words.pages.spectra} lead={data && leadOf(data)} actions={actions}>
      <Loaded query={query} height={400}>
        {(model) => (
          <Tabs value={view} onChange={(chosen) => change({ view: chosen })}>
            <Tabs.List mb="md">
              <Tabs.Tab value="report">{t.report}</Tabs.Tab>
              <Tabs.Tab value="screen">{t.screen}</Tabs.Tab>
            </Tabs.List>
            {/* A chart can't be laid out while hidden. The files being screened must outlast a look at it. */}
            <Tabs.Panel value="report">{view === 'report' && <ModelReport report={model.report} />}</Tabs.Panel>
            <Tabs.Panel value="screen">
              <Screen model={model} />
            </Tabs.Panel>
          </Tabs>
        )}
      </Loaded>
    </Page>
  );
}
