import { messages } from '../../../messages/console/import.ts';
import { VerdictBadge } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { WorstResult } from '../../components/worst-result.tsx';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import type { PreviewedSample, Reading } from './reading.ts';

export function Preview({ reading }: { reading: Reading }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const samples = (reading.preview ?? []) as PreviewedSample[];
  if (samples.length === 0) return null;
  const attributes = [...new Set(samples.flatMap((sample) => Object.keys(sample.attributes)))];
  return (
    <Panel title={t.preview} lead={t.previewLead}>
      <DataTable
        label={t.preview}
        rows={samples}
        maxHeight={380}
        columns={[
          { header: words.sample, nowrap: true, cell: ({ id }) => id },
          { header: words.sampledOn, nowrap: true, cell: format.sampledOn },
          { header: words.verdict, cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
          { header: t.results, numeric: true, cell: ({ results }) => results.length },
          { header: t.finding, nowrap: true, cell: ({ results }) => <WorstResult results={results} /> },
          ...attributes.map((name) => ({
            header: attributeName(name),
            nowrap: true,
            cell: (sample: PreviewedSample) =>
              Object.hasOwn(sample.attributes, name) ? String(sample.attributes[name]) : '',
          })),
        ]}
      />
    </Panel>
  );
}
