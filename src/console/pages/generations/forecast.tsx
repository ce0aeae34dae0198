import { Alert, Text } from '@mantine/core';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/forecast.ts';
import { messages as pageMessages } from '../../../messages/console/generations.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { Empty } from '../../components/states.tsx';
import { Explained, Term } from '../../components/term.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import { CalibrationCurve, GainCurve } from './backtest-curves.tsx';
import type { Backtest, Generation } from './generation.ts';

function verdictOn(backtest: Backtest | null) {
  if (!backtest) return 'untested';
  if (backtest.beatsBaselines) return 'beats';
  return backtest.auc - 2 * backtest.aucError > backtest.baselines.random.auc ? 'lastYear' : 'random';
}

function BacktestTable({ backtest }: { backtest: Backtest }) {
  const { t, format } = useText(messages);
  const { period } = useMessages(pageMessages);
  const attributeName = useAttributeName();
  const { from, to, samples, failures, auc, aucError, lift, baselines } = backtest;
  const { by, ...lastYear } = baselines.lastYear;
  const rows = [
    { name: t.rankings.forecast, auc, lift, error: ` ± ${format.score(aucError)}` },
    { name: t.rankings.lastYear + (by ? t.by(attributeName(by)) : ''), ...lastYear, error: '' },
    { name: t.rankings.random, ...baselines.random, error: '' },
  ];
  return (
    <Panel
      title={t.backtest}
      lead={t.backtestLead(period(format.day(from), format.day(to)), format.count(samples), format.count(failures))}
    >
      <DataTable
        label={t.backtest}
        rows={rows}
        columns={[
          { header: t.ranking, cell: ({ name }) => name },
          {
            header: <Explained name="AUC" meaning={t.aucMeaning} />,
            nowrap: true,
            cell: (row) => format.score(row.auc) + row.error,
          },
          {
            header: <Explained name={t.lift} meaning={t.liftMeaning} />,
            cell: (row) => `${format.decimal(row.lift)}×`,
          },
        ]}
      />
    </Panel>
  );
}

export function Forecast({ generation: { forecast } }: { generation: Generation }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  if (!forecast) return <Empty title={t.none}>{t.noneHint}</Empty>;

  const { backtest, method, excluded, observers, samples, failures } = forecast;
  const verdict = verdictOn(backtest);
  return (
    <>
      <Alert
        role="status"
        color={verdict === 'beats' ? 'green' : 'yellow'}
        icon={verdict === 'beats' ? <CircleCheck /> : <TriangleAlert />}
        title={<Term name="probability">{t.verdicts[verdict]}</Term>}
      >
        {t.advice[verdict]} {method === 'base-rates' && t.baseRates}
      </Alert>
      {backtest && (
        <>
          <BacktestTable backtest={backtest} />
          <div className="panels">
            <GainCurve backtest={backtest} />
            <CalibrationCurve backtest={backtest} />
          </div>
        </>
      )}
      <Panel title={t.learned} lead={t.learnedLead(format.count(samples), format.count(failures))}>
        {excluded.length === 0 ? (
          <Text>{t.noneExcluded}</Text>
        ) : (
          <DataTable
            label={t.excluded}
            rows={excluded}
            columns={[
              { header: t.excluded, cell: ({ attribute }) => attributeName(attribute) },
              { header: words.reason, cell: ({ reason }) => reason },
            ]}
          />
        )}
        {observers.length > 0 && <Text>{t.observers(observers.map(attributeName).join(', '))}</Text>}
      </Panel>
    </>
  );
}
