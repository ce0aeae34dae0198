import { messages } from '../../../messages/console/alerts.ts';
import { COLOURS } from '../../charts/colours.ts';
import { Bar } from '../../components/bar.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { useText } from '../../language/text.ts';
import { useWords } from '../../language/words.ts';
import { type Alert, useAlertWording } from './wording.ts';

export function FailingResults({ results }: Pick<Alert, 'results'>) {
  const { t, format } = useText(messages);
  const { timesOf } = useAlertWording();
  const widest = Math.max(...results.map(({ exceedance }) => exceedance));
  return (
    <Panel title={t.failingResults} lead={t.severityMeaning}>
      <DataTable
        label={t.failingResults}
        rows={results}
        columns={[
          { header: useWords().analyte, cell: ({ analyte }) => analyte },
          {
            header: t.againstLimit,
            width: '45%',
            cell: ({ exceedance }) => (
              <>
                {timesOf(exceedance) ?? t.failed}
                {timesOf(exceedance) && <Bar to={exceedance / widest} mark={1 / widest} colour={COLOURS.bad} />}
              </>
            ),
          },
          { header: t.severity, numeric: true, cell: ({ severity }) => format.figure(severity) },
        ]}
      />
    </Panel>
  );
}
