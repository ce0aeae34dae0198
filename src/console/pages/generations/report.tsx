import { Alert, Code, Group, Text } from '@mantine/core';
import { messages } from '../../../messages/console/generations.ts';
import { addressOf } from '../../api/files.ts';
import { LevelBadge } from '../../components/badges.tsx';
import { CorrectedNumbers } from '../../components/corrected-numbers.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { DownloadButton } from '../../components/download-button.tsx';
import { Facts, Figure, Figures } from '../../components/figures.tsx';
import { Panel } from '../../components/page.tsx';
import { Explained, Term } from '../../components/term.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { Generation } from './generation.ts';

function Downloads({ generation: { generation, forecast } }: { generation: Generation }) {
  const t = useMessages(messages);
  const path = { name: useProgram(), generation };
  const button = (file: 'model.onnx' | 'inputs' | 'forecast.onnx' | 'forecast-inputs', label: string) => (
    <DownloadButton
      address={addressOf(`/v1/programs/{name}/generations/{generation}/${file}`, { path })}
      filename={file.endsWith('inputs') ? `${file}-${generation}.json` : undefined}
    >
      {label}
    </DownloadButton>
  );
  return (
    <Panel title={t.downloads} lead={t.downloadsLead}>
      <Group gap="xs">
        {button('model.onnx', t.riskModel)}
        {button('inputs', t.riskInputs)}
        {forecast && button('forecast.onnx', t.forecastModel)}
        {forecast && button('forecast-inputs', t.forecastInputs)}
      </Group>
    </Panel>
  );
}

export function Report({ generation }: { generation: Generation }) {
  const { t, words, format } = useText(messages);
  const model = useModelWords();
  const { data, metrics, thresholds, params, corrections, seconds } = generation;
  return (
    <>
      {metrics.heldOut?.passed === false && (
        <Alert role="note" color="yellow">
          {t.priorStands}
        </Alert>
      )}
      <Figures>
        <Figure
          label={words.samples}
          value={format.count(data.samples)}
          note={t.period(format.day(data.from), format.day(data.to))}
        />
        <Figure label={t.failing} value={format.count(data.failing)} />
        <Figure label={t.baseRate} value={format.percent(metrics.baseRate)} note={t.baseRateNote} />
        <Figure
          label={<Explained name={t.error} meaning={t.errorMeaning} />}
          value={format.figure(metrics.rmse)}
          note={`${t.largestError}: ${format.figure(metrics.maxError)}`}
        />
        {metrics.heldOut && metrics.heldOut.rmse !== null && (
          <Figure
            label={<Explained name={t.heldOut} meaning={t.heldOutMeaning} />}
            value={format.figure(metrics.heldOut.rmse)}
            note={t.sampleCount(format.count(metrics.heldOut.samples))}
          />
        )}
      </Figures>
      <Panel title={t.howTrained}>
        <Facts
          facts={[
            [t.preset, t.presets[generation.preset] + (generation.tuning ? t.tuned : '')],
            ...Object.entries(params).map(([name, value]): [string, number] => [wordFor(t.params, name), value]),
            [t.results, format.count(data.results)],
            [t.features, format.count(metrics.features)],
            [t.seconds, format.figure(Object.values(seconds).reduce((sum, part) => sum + part))],
          ]}
        />
        <Text component="div" size="sm">
          <Term name="level">{t.thresholds}</Term> <LevelBadge level="medium" /> {format.score(thresholds.medium)}{' '}
          <LevelBadge level="high" /> {format.score(thresholds.high)}
        </Text>
        <Text size="sm">
          {t.fingerprint} <Code>{generation.fingerprint}</Code>
        </Text>
      </Panel>
      <Panel title={t.corrections}>
        {corrections.length === 0 ? (
          <Text c="dimmed">{t.noCorrections}</Text>
        ) : (
          <DataTable
            label={t.corrections}
            rows={corrections}
            maxHeight={320}
            columns={[
              { header: t.corrections, cell: ({ changes }) => <CorrectedNumbers changes={changes} /> },
              { header: words.reason, cell: ({ reason }) => reason },
              { header: model.who, cell: ({ author }) => author },
            ]}
          />
        )}
      </Panel>
      <Downloads generation={generation} />
    </>
  );
}
