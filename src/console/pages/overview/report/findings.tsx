import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { countsShown, messages } from '../../../../messages/console/report.ts';
import type { Answer } from '../../../api/types.ts';
import { useAddress } from '../../../components/address.ts';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Figure, Figures } from '../../../components/figures.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { optionsOf, ParamSelect } from '../../../components/param-select.tsx';
import { wordFor } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useValueName } from '../../../language/value-names.ts';

type Report = Answer<'/v1/programs/{name}/report'>;
type Line = Report['byFood'][number];

const TABLE_HEIGHT = 440;

function Breakdown({ report }: { report: Report }) {
  const { t, words, format } = useText(messages);
  const valueName = useValueName();
  const asked = useAddress()[0].get('by');
  const by = (Object.keys(t.names) as (keyof typeof t.names)[]).find((name) => name === asked) ?? 'byFood';
  function nameOf({ name }: Line) {
    if (name === null) return words.notGiven;
    return by === 'byStrategy'
      ? wordFor(words.strategies, name)
      : by === 'byFoodGroup'
        ? valueName('food_group', name)
        : name;
  }
  const counts = countsShown(report).map(
    (name): Column<Line> => ({ header: t.counts[name], numeric: true, cell: (line) => format.count(line[name]) }),
  );
  const choice = <ParamSelect param="by" size="xs" aria-label={t.groupBy} value={by} data={optionsOf(t.names)} />;
  return (
    <Panel title={t.sections[by]} actions={choice}>
      <DataTable
        label={t.sections[by]}
        rows={report[by]}
        maxHeight={TABLE_HEIGHT}
        columns={[
          { header: t.names[by], cell: nameOf },
          ...counts,
          {
            header: t.aboveLimitRate,
            numeric: true,
            cell: ({ aboveLimitRate, aboveLimitInterval }) => (
              <>
                {format.percent(aboveLimitRate)}
                <Note>{aboveLimitInterval && format.percentRange(aboveLimitInterval)}</Note>
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}

function Hazards({ hazards }: Pick<Report, 'hazards'>) {
  const { t, words, format } = useText(messages);
  return (
    <Panel title={t.sections.hazards} lead={t.hazardsLead}>
      <DataTable
        label={t.sections.hazards}
        rows={hazards}
        maxHeight={TABLE_HEIGHT}
        columns={[
          { header: words.analyte, cell: (one) => one.analyte },
          { header: t.found, numeric: true, cell: (one) => format.count(one.found) },
          { header: t.counts.aboveLimit, numeric: true, cell: (one) => format.count(one.aboveLimit) },
          { header: t.counts.nonCompliant, numeric: true, cell: (one) => format.count(one.nonCompliant) },
          { header: t.highestRatio, numeric: true, cell: (one) => format.figure(one.highestRatio) },
          { header: t.mostlyIn, cell: (one) => one.foods.join(t.separator) },
        ]}
      />
    </Panel>
  );
}

export function Findings({ report, actions }: { report: Report; actions: ReactNode }) {
  const { t, format } = useText(messages);
  const { totals, summary, hazards } = report;
  return (
    <>
      <Figures>
        {countsShown(report)
          .filter((name) => name !== 'samples')
          .map((name) => (
            <Figure
              key={name}
              label={t.counts[name]}
              value={format.count(totals[name])}
              note={t.ofSamples(format.count(totals.samples))}
            />
          ))}
      </Figures>
      <Panel title={t.sections.summary} lead={t.restInFiles} actions={actions}>
        {summary.map((paragraph) => (
          <Text key={paragraph}>{paragraph}</Text>
        ))}
      </Panel>
      {totals.samples > 0 && <Breakdown report={report} />}
      {hazards.length > 0 && <Hazards hazards={hazards} />}
    </>
  );
}
