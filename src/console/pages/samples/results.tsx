import { type ReactNode, useState } from 'react';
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

type Result = Sample['results'][number];

function ResultTable({ label, results }: { label: string; results: Result[] }) {
  const { t, words, format } = useText(messages);
  const hasRatios = results.some(({ ratio }) => ratio !== null);
  return (
    <DataTable
      label={label}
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
                <Bar to={ratio * LIMIT_AT} mark={LIMIT_AT} colour={verdict === 'fail' ? COLOURS.bad : COLOURS.main} />
              </>
            ),
        },
        !results.every(isPlain) && {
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
  );
}

/** Up to this many non-detects are listed with the other results. */
const MOST_UNFOLDED = 5;

/** A non-detect that needs review stays in sight. */
const isPlain = ({ nonDetect, review }: Result) => nonDetect && review === null;

export function Results({ results, title }: { results: Result[]; title?: string }) {
  const { t } = useText(messages);
  const [isOpen, setOpen] = useState(false);
  const plain = results.filter(isPlain);
  const folds = plain.length > MOST_UNFOLDED;
  const shown = folds ? results.filter((result) => !isPlain(result)) : results;
  return (
    <Panel title={title ?? t.results} lead={shown.length === 0 && (folds ? t.nothingFound : t.noResults)}>
      {shown.length > 0 && <ResultTable label={t.results} results={shown} />}
      {folds && (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{t.nonDetects(plain.length)}</summary>
          {isOpen && <ResultTable label={t.nonDetects(plain.length)} results={plain} />}
        </details>
      )}
    </Panel>
  );
}
