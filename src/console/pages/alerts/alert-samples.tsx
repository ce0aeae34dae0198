import { Button } from '@mantine/core';
import { Link } from 'react-router';
import { messages } from '../../../messages/console/alerts.ts';
import { useGet } from '../../api/queries.ts';
import { LevelBadge, VerdictBadge } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { WorstResult } from '../../components/worst-result.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { Alert } from './wording.ts';

const SHOWN = 8;

export function AlertSamples({ alert: { id, kind, state, segment, samples: count } }: { alert: Alert }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  // A `levels` alert is about passing results, so its latest samples matter more than its riskiest.
  const sort = kind === 'levels' ? '-sampledOn' : '-risk';
  const query = { alert: id, sort, limit: SHOWN } as const;
  const samples = useGet('/v1/programs/{name}/samples', { path: { name: useProgram() }, query }, { poll: true });
  const isRelevant = ({ analyte }: { analyte: string }) =>
    (kind !== 'levels' && kind !== 'limit') || analyte === segment.analyte;
  // A retracted alert's count is of the samples that it once had.
  const isCounted = state !== 'retracted';
  const all = isCounted && (
    <Button component={Link} to={linkTo('/samples', { alert: id })} variant="default" size="xs">
      {t.openSamples(format.count(count))}
    </Button>
  );
  return (
    <Panel title={t.itsSamples} lead={isCounted && count > SHOWN && t.firstSamples[sort](SHOWN)} actions={all}>
      <Loaded query={samples}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.retractions.withdrawn} />
          ) : (
            <DataTable
              label={t.itsSamples}
              rows={items}
              columns={[
                {
                  header: words.sample,
                  nowrap: true,
                  cell: ({ id }) => <TextLink to={linkTo('/samples', { id })}>{id}</TextLink>,
                },
                { header: words.sampledOn, nowrap: true, cell: format.sampledOn },
                {
                  header: t.finding,
                  nowrap: true,
                  cell: ({ results }) => (
                    <WorstResult results={results.some(isRelevant) ? results.filter(isRelevant) : results} />
                  ),
                },
                { header: words.verdict, cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
                { header: <Term name="level" />, cell: ({ level }) => <LevelBadge level={level} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
