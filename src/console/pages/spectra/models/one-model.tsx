import { Tabs } from '@mantine/core';
import { messages as fieldMessages } from '../../../../messages/console/spectral-field.ts';
import { messages } from '../../../../messages/console/spectral-models.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { DownloadButton } from '../../../components/download-button.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Page } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useSession } from '../../../session/session.ts';
import { LaboratoryCheck } from '../check/laboratory-check.tsx';
import { BackToLibrary } from '../parts.tsx';
import { Screen } from '../screening/screen.tsx';
import type { Model } from '../types.ts';
import { ModelReport } from './model-report.tsx';
import { targetOf, useModelName } from './naming.ts';
import { Transfer } from './transfer.tsx';

export function OneModel({ id }: { id: string }) {
  const { t, words, format } = useText(messages);
  const nameOf = useModelName();
  const [params, change] = useAddress();
  const field = useMessages(fieldMessages);
  const linkTo = useLinkTo();
  const { program } = useSession();
  const query = useGet('/v1/spectral/models/{id}', { path: { id } });
  const { data } = query;
  const isChecked = data?.task.kind === 'number' && program !== undefined;
  const view =
    ['screen', 'transfer', ...(isChecked ? ['check'] : [])].find((one) => one === params.get('view')) ?? 'report';

  const leadOf = (model: Model) =>
    [
      t.tasks[model.task.kind](targetOf(model)),
      model.preset ? t.presets[model.preset].name : t.ownRecipe,
      model.datasetName,
      model.createdBy,
      format.moment(model.createdAt),
    ]
      .filter(Boolean)
      .join(' · ');
  const actions = (
    <>
      <BackToLibrary />
      {data?.source && <TextLink to={linkTo(`/spectra/models/${data.source}`)}>{field.source}</TextLink>}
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
          <Tabs value={view} onChange={(chosen) => change({ view: chosen, job: null })}>
            <Tabs.List mb="md">
              <Tabs.Tab value="report">{t.report}</Tabs.Tab>
              <Tabs.Tab value="screen">{t.screen}</Tabs.Tab>
              {isChecked && <Tabs.Tab value="check">{field.check}</Tabs.Tab>}
              <Tabs.Tab value="transfer">{field.transfer}</Tabs.Tab>
            </Tabs.List>
            {/* A chart can't be laid out while hidden. The files being screened must outlast a look at it. */}
            <Tabs.Panel value="report">
              {view === 'report' && <ModelReport report={model.report} warnings={model.warnings ?? []} />}
            </Tabs.Panel>
            <Tabs.Panel value="screen">
              <Screen model={model} report={model.report} />
            </Tabs.Panel>
            {isChecked && (
              <Tabs.Panel value="check">
                {view === 'check' && <LaboratoryCheck program={program} model={id} />}
              </Tabs.Panel>
            )}
            <Tabs.Panel value="transfer">{view === 'transfer' && <Transfer model={model} />}</Tabs.Panel>
          </Tabs>
        )}
      </Loaded>
    </Page>
  );
}
