import { Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { messages } from '../../../../messages/console/screening.ts';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { addressOf, upload } from '../../../api/files.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { DownloadButton } from '../../../components/download-button.tsx';
import { FileDrop } from '../../../components/file-drop.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { Explained } from '../../../components/term.tsx';
import { useFormats } from '../../../language/formats.ts';
import { onLanguageChange, useMessages } from '../../../language/language.ts';
import { useMay, useSession } from '../../../session/session.ts';
import { hasCube, RegionField, spectraForm } from '../cubes.tsx';
import { Warnings } from '../parts.tsx';
import type { Model, Prediction } from '../types.ts';
import { Attach } from './attach.tsx';
import { OutlierTag, usePredictionText } from './predictions.tsx';

const MAX_ROWS = 300;

function Predictions({ model, form, predictions }: { model: Model; form: FormData; predictions: Prediction[] }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const format = useFormats();
  const { predictionOf, certaintyOf } = usePredictionText();
  const certainty = model.task.kind === 'number' ? t.interval : t.confidence;
  const outliers = predictions.filter(({ outlier }) => outlier).length;

  const download = (
    <DownloadButton
      size="xs"
      address={addressOf('/v1/spectral/models/{id}/predict', { path: { id: model.id } })}
      filename="predictions.csv"
      init={{ method: 'POST', headers: { accept: 'text/csv' }, body: form }}
    >
      {t.download}
    </DownloadButton>
  );
  const counted = t.counted(format.count(predictions.length), format.count(outliers));
  return (
    <Panel title={t.predictions} lead={<span role="status">{counted}</span>} actions={download}>
      <DataTable
        label={t.predictions}
        maxHeight={380}
        rows={predictions.slice(0, MAX_ROWS)}
        columns={[
          { header: t.spectrum, cell: ({ id }) => id },
          { header: t.prediction, cell: (prediction) => <b>{predictionOf(prediction)}</b> },
          ...(model.task.indicators ?? []).map(({ column }) => ({
            header: column,
            cell: ({ grades = {} }: Prediction) => t.grade(String(grades[column])),
          })),
          {
            header: <Explained {...certainty} />,
            cell: certaintyOf,
          },
          {
            header: <Explained {...t.likeness} />,
            cell: ({ outlier }) => (outlier ? <OutlierTag /> : t.familiar),
          },
        ]}
      />
      {predictions.length > MAX_ROWS && <Text c="dimmed">{t.firstRows(MAX_ROWS)}</Text>}
    </Panel>
  );
}

export function Screen({ model }: { model: Model }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const { amount } = useFormats();
  const { program } = useSession();
  const mayAttach = useMay('inspector') && program !== undefined;
  const {
    mutate,
    data,
    variables: form,
    isPending,
    error,
  } = useMutation({
    mutationFn: (sent: FormData) => upload('/v1/spectral/models/{id}/predict', { path: { id: model.id } }, sent),
  });
  // The service words the warnings, and predicting stores nothing.
  useEffect(() => onLanguageChange(() => form && mutate(form)), [form, mutate]);
  const [asked, setAsked] = useState({ files: [] as File[], region: '' });
  function screen(changes: Partial<typeof asked>) {
    const { files, region } = { ...asked, ...changes };
    if (files === asked.files && region === asked.region) return;
    setAsked({ files, region });
    mutate(spectraForm(files, region));
  }
  return (
    <Stack>
      <FileDrop
        multiple
        label={t.drop}
        hint={`${t.formats} ${t.mustCover(amount(model.from), amount(model.to))}`}
        loading={isPending}
        onFiles={(files) => screen({ files })}
      />
      {hasCube(asked.files) && (
        <RegionField
          maw={480}
          defaultValue={asked.region}
          onBlur={({ currentTarget }) => screen({ region: currentTarget.value })}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && screen({ region: currentTarget.value })}
        />
      )}
      <Failure error={error} />
      {data && (
        <>
          <Warnings warnings={data.warnings} />
          <Predictions model={model} form={form} predictions={data.predictions} />
          {mayAttach && <Attach program={program} model={model} form={form} />}
        </>
      )}
    </Stack>
  );
}
