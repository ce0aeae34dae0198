import type { ReactNode } from 'react';
import { messages } from '../../../messages/console/samples.ts';
import type { Sample } from '../../api/types.ts';
import { COLOURS } from '../../charts/colours.ts';
import { Tag, VerdictBadge } from '../../components/badges.tsx';
import { Bar } from '../../components/bar.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { withUnit } from '../../components/result-text.ts';
import { Term } from '../../components/term.tsx';
import { worstFirst } from '../../components/worst-result.tsx';
import { wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';

/** The limit's position on a bar. The rest is for results above it. */
const LIMIT_AT = 2 / 3;

const noted = (main: ReactNode, ...notes: (string | false | null)[]) => (
  <>
    {main}
    {notes.some(Boolean) && <Note>{notes.filter(Boolean).join(' · ')}</Note>}
  </>
);

export function Results({ results }: { results: Sample['results'] }) {
  const { t, words, format } = useText(messages);
  const hasRatios = results.some(({ ratio }) => ratio !== null);
  return (
    <Panel title={t.results} lead={results.length === 0 && t.noResults}>
      {results.length > 0 && (
        <DataTable
          label={t.results}
          rows={worstFirst(results)}
          maxHeight={520}
          columns={[
            {
              header: words.analyte,
              cell: ({ analyte, analyteAsWritten, subsample, retest }) =>
                noted(
                  <>
                    {analyte} {retest && <Tag tone="info">{t.retest}</Tag>}
                  </>,
                  analyte !== analyteAsWritten && t.writtenAs(analyteAsWritten),
                  subsample && t.subsample(subsample),
                ),
            },
            {
              header: t.measured,
              cell: ({ value, unit, uncertainty, lod, lodUnit, expressedAs }) =>
                noted(
                  withUnit(value, unit) + (uncertainty ? ` ± ${uncertainty}` : ''),
                  lod && t.lod(withUnit(lod, lodUnit ?? unit)),
                  expressedAs && t.expressedAs(expressedAs),
                ),
            },
            {
              header: t.limit,
              cell: ({ limit, limitUnit, unit, limitFrom, decisionLimit }) =>
                noted(
                  withUnit(limit, limitUnit ?? unit),
                  limitFrom === 'table' && t.fromTable,
                  decisionLimit && t.decisionLimit(withUnit(decisionLimit, unit)),
                ),
            },
            hasRatios && {
              header: t.ofLimit,
              width: '18%',
              cell: ({ ratio, verdict }) =>
                ratio === null ? (
                  '–'
                ) : (
                  <>
                    {format.percent(ratio)}
                    <Bar
                      to={ratio * LIMIT_AT}
                      mark={LIMIT_AT}
                      colour={verdict === 'fail' ? COLOURS.bad : COLOURS.main}
                    />
                  </>
                ),
            },
            {
              header: <Term name="tier" />,
              cell: ({ tier }) => (tier === null ? '–' : `${tier} · ${t.tiers[tier - 1]}`),
            },
            {
              header: words.verdict,
              cell: ({ verdict, review }) =>
                noted(<VerdictBadge verdict={verdict} />, review && wordFor(t.reviewReasons, review)),
            },
          ]}
        />
      )}
    </Panel>
  );
}
