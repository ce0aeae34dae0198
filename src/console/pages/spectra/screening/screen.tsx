import { Group, Stack, Text } from '@mantine/core';
// biome-ignore lint/style/noRestrictedImports: predicting stores nothing, and newer files must overtake older ones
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
import { ChosenFiles, withFiles } from '../chosen-files.tsx';
import { hasCube, isPartOfCube, RegionField, spectraForm } from '../cubes.tsx';
import { AcceptancePlot } from '../models/acceptance-plot.tsx';
import { targetOf, useModelName } from '../models/naming.ts';
import { Warnings } from '../parts.tsx';
import type { Model, Prediction, Report } from '../types.ts';
import { Attach } from './attach.tsx';
import { isUntrusted, OutlierTag, usePredictionText } from './predictions.tsx';

const MAX_ROWS = 300;

function Predictions({ model, form, predictions }: { model: Model; form: FormData; predictions: Prediction[] }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const format = useFormats();
  const { predictionOf, certaintyOf } = usePredictionText();
  const certainty = { number: t.interval, authenticity: t.distance, class: t.confidence, grades: t.confidence }[
    model.task.kind
  ];
  const name = useModelName()(model);
  const outliers = predictions.filter(({ outlier }) => outlier).length;

  const download = (
    <DownloadButton
      size="xs"
      address={addressOf('/v1/spectral/models/{id}/predict', { path: { id: model.id } })}
      filename={`${t.predictions} - ${name}.csv`}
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
        rows={[...predictions].sort((a, b) => Number(b.outlier) - Number(a.outlier)).slice(0, MAX_ROWS)}
        columns={[
          {
            header: <Explained name={t.spectrum} meaning={t.outlierMeaning} />,
            // The flag stands in the first column, which a phone always shows.
            cell: (prediction) => (
              <Group gap={6}>
                {prediction.sample && !prediction.id.startsWith(prediction.sample)
                  ? `${prediction.sample} · ${prediction.id}`
                  : prediction.id}
                {isUntrusted(prediction) && <OutlierTag />}
              </Group>
            ),
          },
          { header: targetOf(model) || t.prediction, cell: (prediction) => <b>{predictionOf(prediction)}</b> },
          ...(model.task.indicators ?? []).map(({ column }) => ({
            header: column,
            cell: ({ grades = {} }: Prediction) => t.grade(String(grades[column])),
          })),
          {
            header: <Explained {...certainty} />,
            cell: certaintyOf,
          },
        ]}
      />
      {predictions.length > MAX_ROWS && <Text c="dimmed">{t.firstRows(MAX_ROWS)}</Text>}
    </Panel>
  );
}

export function Screen({ model, report }: { model: Model; report: Report }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const { amount } = useFormats();
  const { program } = useSession();
  const mayAttach = useMay('inspector') && program !== undefined;
  const {
    mutate,
    reset,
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
    if (files.length > 0) mutate(spectraForm(files, region));
    else reset();
  }
  const [latest, setLatest] = useState<File[]>([]);
  function add(added: File[]) {
    // Files that were just refused give way, unless they may only lack the rest of their cube.
    const kept = asked.files.filter((file) => !error || !latest.includes(file) || isPartOfCube(file));
    setLatest(added);
    screen({ files: withFiles(kept, added) });
  }
  return (
    <Stack>
      <FileDrop
        multiple
        label={t.drop}
        hint={`${t.formats} ${t.mustCover(amount(model.from), `${amount(model.to)} ${model.unit ?? ''}`.trim())}`}
        loading={isPending}
        onFiles={add}
      />
      <ChosenFiles files={asked.files} onChange={(files) => screen({ files })} />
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
          {report.acceptance && <AcceptancePlot report={report} screened={data.predictions} />}
          {mayAttach && <Attach program={program} model={model} form={form} />}
        </>
      )}
    </Stack>
  );
}
