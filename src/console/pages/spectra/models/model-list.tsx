import { Button, FileButton, Text } from '@mantine/core';
import { useRef } from 'react';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-models.ts';
import { answerOf, api } from '../../../api/client.ts';
import { addressOf, upload } from '../../../api/files.ts';
import { useChange, useGet } from '../../../api/queries.ts';
import { usePaging } from '../../../components/address.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Panel } from '../../../components/page.tsx';
import { PagedList } from '../../../components/pager.tsx';
import { Empty, Failure } from '../../../components/states.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { useMay, useSession } from '../../../session/session.ts';
import { DeleteButton } from '../parts.tsx';
import type { Model } from '../types.ts';
import { targetOf, useModelName } from './naming.ts';

function ModelTable({ models }: { models: Model[] }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const format = useFormats();
  const linkTo = useLinkTo();
  const nameOf = useModelName();
  const remove = (id: string) => (reason: string) =>
    answerOf(api.DELETE('/v1/spectral/models/{id}', { params: { path: { id }, query: { reason } } }));
  const skillOf = ({ metrics }: Model) => {
    if (metrics.rmse !== undefined) return `RMSE ${format.figure(metrics.rmse)} · RPD ${format.figure(metrics.rpd)}`;
    const name = metrics.accuracy === undefined ? 'genuineAccepted' : 'accuracy';
    return `${t.metrics[name].name} ${format.percent(metrics[name])}`;
  };
  return (
    <DataTable
      label={t.models}
      rows={models}
      rowKey={({ id }) => id}
      columns={[
        {
          header: t.name,
          cell: (model) => <TextLink to={linkTo(`/spectra/models/${model.id}`)}>{nameOf(model)}</TextLink>,
        },
        { header: t.predicts, cell: (model) => t.tasks[model.task.kind](targetOf(model)) },
        { header: t.dataset, cell: ({ datasetName }) => datasetName ?? '–' },
        {
          header: t.skill,
          cell: (model) => (
            <>
              {skillOf(model)}
              {model.warnings?.[0] && (
                <Text size="xs" c="red.9">
                  {model.warnings[0]}
                </Text>
              )}
            </>
          ),
        },
        { header: t.added, cell: ({ createdAt }) => format.moment(createdAt) },
        {
          header: t.use,
          nowrap: true,
          cell: ({ id }) => <TextLink to={linkTo(`/spectra/models/${id}`, { view: 'screen' })}>{t.screen}</TextLink>,
        },
        useMay('expert') && {
          header: t.delete,
          width: 1,
          cell: (model) => (
            <DeleteButton name={nameOf(model)} consequence={t.screeningsStay} remove={remove(model.id)} />
          ),
        },
      ]}
    />
  );
}

export function ModelList() {
  const t = useMessages(messages);
  const { program } = useSession();
  const paging = usePaging('modelCursor');
  const query = { limit: 10, cursor: paging.cursor };
  const models = useGet('/v1/spectral/models', { query }, { poll: true, keep: true });
  const importing = useChange((file: File) => upload('/v1/spectral/models/import', { query: { program } }, [file]));
  const forgetFile = useRef<() => void>(null);
  const importButton = useMay('expert') && (
    <FileButton
      resetRef={forgetFile}
      onChange={(file) => file && importing.mutate(file, { onSettled: () => forgetFile.current?.() })}
    >
      {(button) => (
        <Button {...button} variant="default" size="xs" loading={importing.isPending}>
          {t.import}
        </Button>
      )}
    </FileButton>
  );
  return (
    <Panel
      title={t.models}
      lead={t.modelsLead}
      actions={
        <>
          {importButton}
          <Downloads
            size="xs"
            address={addressOf('/v1/spectral/models', { query: { ...query, limit: undefined, cursor: undefined } })}
          />
        </>
      }
    >
      <Failure error={importing.error} />
      <PagedList query={models} paging={paging} height={80} empty={<Empty title={t.none}>{t.noneHint}</Empty>}>
        {(items) => <ModelTable models={items} />}
      </PagedList>
    </Panel>
  );
}
