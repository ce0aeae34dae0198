import { Alert, Text } from '@mantine/core';
import { Info } from 'lucide-react';
import { messages } from '../../../messages/console/overview.ts';
import { Figure, Figures } from '../../components/figures.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { useText } from '../../language/text.ts';
import { RatedCounts } from './counts.tsx';
import { useOpenAlerts } from './open-alerts.tsx';
import { type Period, useSegments } from './segments.ts';

export function Headlines({ period }: { period: Period }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const samplesWith = (filters = {}) => linkTo('/samples', { ...period, ...filters });
  const alerts = useOpenAlerts().data;
  const toReview = useSegments({ ...period, review: true }).data;

  return (
    <Loaded query={useSegments(period)} height={92}>
      {({ generation, items: [all] }) => (
        <>
          {generation === null && (
            <Alert role="note" icon={<Info />} title={t.untrained}>
              <Text size="sm">
                {t.untrainedHint} <TextLink to={linkTo('/generations')}>{t.seeGenerations}</TextLink>
              </Text>
            </Alert>
          )}
          <Figures>
            <Figure
              label={t.openAlerts}
              value={format.count(alerts?.items.length) + (alerts?.next ? '+' : '')}
              note={t.ofAnyDate}
              to={linkTo('/alerts', { state: 'open' })}
            />
            <Figure
              label={words.samples}
              value={format.count(all?.samples)}
              note={all?.unjudged ? t.unjudged(format.count(all.unjudged)) : null}
              to={samplesWith()}
            />
            <Figure label={t.failing} value={format.count(all?.failures)} to={samplesWith({ verdict: 'fail' })} />
            <Figure
              label={<Term name="failureRate" />}
              value={format.percent(all?.failureRate)}
              note={
                all?.interval && (
                  <>
                    <RatedCounts {...all} filters={period} />{' '}
                    <span className="term">({format.percentRange(all.interval)})</span>
                    {all.trend && <div>{t.likeForLike(t.trends[all.trend])}</div>}
                  </>
                )
              }
            />
            <Figure
              label={<Term name="level">{t.high}</Term>}
              value={format.count(all?.levels?.high as number | undefined)}
              note={t.highNote}
              to={generation === null ? undefined : samplesWith({ level: 'high', sort: '-risk' })}
            />
            <Figure
              label={t.toReview}
              value={format.count(toReview && (toReview.items[0]?.samples ?? 0))}
              to={samplesWith({ review: 'true' })}
            />
          </Figures>
        </>
      )}
    </Loaded>
  );
}
