import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { messages } from '../../../../messages/console/comparison.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { COLOURS } from '../../../charts/colours.ts';
import { Bar } from '../../../components/bar.tsx';
import { DataTable } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { Figure, Figures } from '../../../components/figures.tsx';
import { Panel } from '../../../components/page.tsx';
import { Empty, Loaded } from '../../../components/states.tsx';
import { Explained } from '../../../components/term.tsx';
import { useText } from '../../../language/text.ts';
import { useProgram } from '../../../session/session.ts';
import { RatedCounts } from '../counts.tsx';
import { FindingTag } from '../finding-tag.tsx';
import { COMPARE, type Comparison, filtersOf, type Periods } from './periods.ts';

const PARTS = ['foods', 'limits', 'strategy', 'rest'] as const;

function Parts({ parts }: { parts: NonNullable<Comparison['parts']> }) {
  const { t, format } = useText(messages);
  const largest = Math.max(0.001, ...PARTS.map((part) => Math.abs(parts[part])));
  return (
    <DataTable
      label={t.why}
      rows={PARTS}
      columns={[
        { header: t.cause, cell: (part) => t.parts[part] },
        { header: t.inPoints, numeric: true, cell: (part) => format.points(parts[part]) },
        {
          header: t.direction,
          width: '45%',
          cell: (part) => (
            <Bar
              from={0.5}
              mark={0.5}
              to={0.5 + parts[part] / largest / 2}
              colour={parts[part] > 0 ? COLOURS.bad : COLOURS.good}
            />
          ),
        },
      ]}
    />
  );
}

function Rates({ item, periods }: { item: Comparison; periods: Periods }) {
  const { t, format } = useText(messages);
  const { period, against } = filtersOf(periods);
  const { standardised } = item;
  const rateNote = (interval: number[] | null, counts: Parameters<typeof RatedCounts>[0]) => (
    <>
      <div>{interval && t.within(format.percentRange(interval))}</div>
      <RatedCounts {...counts} />
    </>
  );
  const changeNote = (interval?: number[] | null) => interval && t.within(format.pointsRange(interval));
  return (
    <Figures>
      <Figure
        label={t.period}
        value={format.percent(item.rate)}
        note={rateNote(item.interval, { ...item, filters: period })}
      />
      <Figure
        label={t.against}
        value={format.percent(item.againstRate)}
        note={rateNote(item.againstInterval, {
          ratedFailures: item.againstRatedFailures,
          ratedSamples: item.againstRatedSamples,
          filters: against,
        })}
      />
      <Figure label={t.change} value={format.points(item.change)} note={changeNote(item.changeInterval)} />
      <Figure
        label={<Explained {...t.likeForLike} />}
        value={format.points(standardised?.change)}
        note={changeNote(standardised?.changeInterval)}
      />
    </Figures>
  );
}

/** The whole program's change. `children` follow it, unless the periods are refused or empty. */
export function Overall({ periods, children }: { periods: Periods; children: ReactNode }) {
  const { t } = useText(messages);
  const params = { path: { name: useProgram() }, query: periods };
  return (
    <Loaded query={useGet(COMPARE, params, { poll: true })} height={400}>
      {({ items: [item] }) =>
        item ? (
          <>
            <Rates item={item} periods={periods} />
            <Panel title={t.why} actions={<Downloads size="xs" address={addressOf(COMPARE, params)} />}>
              <div>
                <FindingTag finding={item.finding} names={t.findings} />
              </div>
              <Text maw={820}>{item.summary}</Text>
              {item.parts && <Parts parts={item.parts} />}
            </Panel>
            {children}
          </>
        ) : (
          <Empty title={t.noSamples}>{t.noSamplesHint}</Empty>
        )
      }
    </Loaded>
  );
}
