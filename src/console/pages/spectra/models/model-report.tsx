import { List, SimpleGrid, Stack, Text } from '@mantine/core';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-models.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Figure, Figures } from '../../../components/figures.tsx';
import { Panel } from '../../../components/page.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { Warnings } from '../parts.tsx';
import type { Report } from '../types.ts';
import { AcceptancePlot } from './acceptance-plot.tsx';
import { ChosenBands } from './chosen-bands.tsx';
import { ConfusionMatrix } from './confusion-matrix.tsx';
import { PredictedAgainstMeasured } from './predicted-against-measured.tsx';
import { TransferMethods } from './transfer.tsx';

const LISTED_RECIPES = 8;

function Metrics({ metrics }: Pick<Report, 'metrics'>) {
  const t = useMessages(messages);
  const { percent, figure, score } = useFormats();
  const formats = {
    accuracy: percent,
    balancedAccuracy: percent,
    genuineAccepted: percent,
    othersRejected: percent,
    spoiledCalledFresh: percent,
    wrongGrades: percent,
    f1: score,
    meanConfidence: percent,
    rmse: figure,
    rpd: figure,
    rp: score,
    intervalCoverage: percent,
  };
  const names = (Object.keys(formats) as (keyof typeof formats)[]).filter((name) => metrics[name] !== undefined);
  return (
    <Figures>
      {names.map((name) => (
        <Figure
          key={name}
          label={t.metrics[name].name}
          value={formats[name](metrics[name])}
          note={t.metrics[name].meaning}
        />
      ))}
    </Figures>
  );
}

function Indicators({ report: { indicators = [], task } }: { report: Report }) {
  const { t, format } = useText(messages);
  const cutsOf = (column: string) => task.indicators?.find((one) => one.column === column)?.cuts.join(' · ');
  return (
    <Panel title={t.indicators} lead={t.indicatorsLead}>
      <DataTable
        label={t.indicators}
        rows={indicators}
        columns={[
          { header: t.indicator, cell: ({ column }) => column },
          { header: t.cuts, cell: ({ column }) => cutsOf(column) },
          { header: t.metrics.accuracy.name, numeric: true, cell: ({ accuracy }) => format.percent(accuracy) },
          {
            header: t.metrics.spoiledCalledFresh.name,
            numeric: true,
            cell: ({ spoiledCalledFresh }) => format.percent(spoiledCalledFresh),
          },
        ]}
      />
    </Panel>
  );
}

function Recipes({ report: { candidates, task } }: { report: Report }) {
  const { t, format } = useText(messages);
  const isNumber = task.kind === 'number';
  // Those that were kept are shown, wherever they rank.
  const rows = candidates.filter(({ weight }, place) => weight > 0 || place < LISTED_RECIPES);
  return (
    <Panel title={t.recipes} lead={t.recipesLead}>
      <DataTable
        label={t.recipes}
        rows={rows}
        columns={[
          { header: t.recipe, cell: ({ name }) => name },
          {
            header: isNumber ? 'RMSE' : t.shareWrong,
            numeric: true,
            cell: ({ error }) => (isNumber ? format.figure(error) : format.percent(error)),
          },
          { header: t.share, numeric: true, cell: ({ weight }) => format.roundPercent(weight || null) },
        ]}
      />
    </Panel>
  );
}

export function ModelReport({ report, warnings }: { report: Report; warnings: string[] }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const format = useFormats();
  const { task, rows, confusion, points, indicators, judgedOn } = report;
  // The first note says where the figures come from. This page says that itself, with the counts.
  const notes = report.notes.slice(1).filter((note) => !warnings.includes(note));
  return (
    <Stack>
      <Warnings warnings={warnings} />
      <Metrics metrics={report.metrics} />
      <div>
        <Text c="dimmed">{t.judgedOn[judgedOn](format.count(rows.trained), format.count(rows.judged))}</Text>
        {notes.length > 0 && (
          <List fw={500} mt={4}>
            {notes.map((note) => (
              <List.Item key={note}>{note}</List.Item>
            ))}
          </List>
        )}
      </div>
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        {confusion && <ConfusionMatrix confusion={confusion} nameOf={task.kind === 'grades' ? t.grade : String} />}
        {points && <PredictedAgainstMeasured points={points} />}
        {report.acceptance && <AcceptancePlot report={report} />}
        <ChosenBands report={report} />
      </SimpleGrid>
      {indicators && <Indicators report={report} />}
      {report.transfer && <TransferMethods transfer={report.transfer} isNumber={task.kind === 'number'} />}
      {report.candidates.length > 0 && <Recipes report={report} />}
    </Stack>
  );
}
