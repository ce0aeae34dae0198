import { Alert, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/plan.ts';
import { useGet } from '../../api/queries.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Failure } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';

/** How well the forecast behind a plan did in its backtest. */
export function BacktestNote({ generation }: { generation: number }) {
  const { t, format } = useText(messages);
  const link = <TextLink to={useLinkTo()('/generations')}>{t.seeGenerations}</TextLink>;
  const path = { name: useProgram(), generation };
  const { data, error, refetch } = useGet('/v1/programs/{name}/generations/{generation}', { path });
  if (!data) return <Failure error={error} retry={refetch} />;

  const backtest = data.forecast?.backtest;
  const tested =
    backtest &&
    t.tested(
      generation,
      format.day(backtest.from),
      format.day(backtest.to),
      format.decimal(backtest.auc),
      format.decimal(backtest.baselines.lastYear.auc),
    );
  if (backtest?.beatsBaselines) {
    return (
      <Text c="dimmed">
        {tested} {link}
      </Text>
    );
  }
  return (
    <Alert color="yellow" icon={<TriangleAlert />} title={backtest ? t.noBetter : t.untested}>
      <Text>
        {tested ?? (data.forecast ? t.tooFewFailures : t.noForecast)} {t.trustLess} {link}
      </Text>
    </Alert>
  );
}
