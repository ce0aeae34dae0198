import { SimpleGrid } from '@mantine/core';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-datasets.ts';
import { useGet } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Figure, Figures } from '../../../components/figures.tsx';
import { Page, Panel } from '../../../components/page.tsx';
import { Empty, Loaded } from '../../../components/states.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { useWords } from '../../../language/words.ts';
import { useMay } from '../../../session/session.ts';
import { BackToLibrary, Warnings } from '../parts.tsx';
import { PickForm } from '../selection/pick-form.tsx';
import { Picks } from '../selection/picks.tsx';
import type { Dataset } from '../types.ts';
import { Work } from '../work.tsx';
import { SpectraPlot } from './spectra-plot.tsx';
import { TrainForm } from './train-form.tsx';

const LISTED_CLASSES = 12;

function Targets({ targets }: Pick<Dataset, 'targets'>) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const format = useFormats();

  function valuesOf({ classes, least, greatest }: Dataset['targets'][number]) {
    if (!classes) return `${format.amount(least)} – ${format.amount(greatest)}`;
    const listed = classes.slice(0, LISTED_CLASSES).map(({ label, count }) => `${label} (${format.count(count)})`);
    return [...listed, ...(classes.length > LISTED_CLASSES ? ['…'] : [])].join(' · ');
  }

  return (
    <Panel title={t.targets}>
      {targets.length === 0 ? (
        <Empty title={t.noTargets}>{t.noTargetsHint}</Empty>
      ) : (
        <DataTable
          label={t.targets}
          rows={targets}
          columns={[
            { header: t.name, cell: ({ name }) => name },
            { header: t.kind, nowrap: true, cell: ({ kind }) => t.kinds[kind] },
            { header: t.values, cell: valuesOf },
            { header: t.filled, numeric: true, cell: ({ filled }) => format.count(filled) },
          ]}
        />
      )}
    </Panel>
  );
}

export function OneDataset({ id }: { id: string }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const words = useWords();
  const format = useFormats();
  const selection = useAddress()[0].get('selection');
  const [mayPick, mayTrain] = [useMay('inspector'), useMay('expert')];
  const query = useGet('/v1/spectral/datasets/{id}', { path: { id } });
  const { data } = query;
  return (
    <Page
      title={data ? (data.name ?? t.unnamed) : words.pages.spectra}
      lead={data && `${t.dataset} · ${data.createdBy} · ${format.moment(data.createdAt)}`}
      actions={<BackToLibrary />}
    >
      <Loaded query={query} height={400}>
        {(dataset) => (
          <>
            <Figures>
              <Figure label={t.spectra} value={format.count(dataset.spectra)} />
              <Figure
                label={t.bands}
                value={format.count(dataset.bands)}
                note={`${format.amount(dataset.from)} – ${format.amount(dataset.to)} ${dataset.unit ?? ''}`}
              />
              <Figure label={t.testRows} value={format.count(dataset.testRows)} note={t.testRowsNote} />
              <Figure label={t.groups} value={format.count(dataset.groups || null)} note={t.groupsNote} />
            </Figures>
            <Warnings warnings={dataset.warnings} />
            <SpectraPlot dataset={dataset} />
            <Targets targets={dataset.targets} />
            {mayPick && (
              <SimpleGrid cols={{ base: 1, md: 2 }}>
                {mayTrain && <TrainForm dataset={dataset} />}
                <PickForm dataset={dataset} />
              </SimpleGrid>
            )}
            {selection && <Picks key={selection} job={selection} />}
            <Work dataset={id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
