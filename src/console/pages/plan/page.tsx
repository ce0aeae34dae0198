import { Button, Paper } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { messages } from '../../../messages/console/plan.ts';
import { useDimensions } from '../../api/dimensions.ts';
import { useSummary } from '../../api/queries.ts';
import { useAddress } from '../../components/address.ts';
import { useLinkTo } from '../../components/links.tsx';
import { NoSamples } from '../../components/no-samples.tsx';
import { Page } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { ViewTabs } from '../../components/view-tabs.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { BacktestNote } from './backtest-note.tsx';
import { OnePlan } from './one-plan.tsx';
import { PlanForm } from './plan-form.tsx';
import { PlanResult } from './plan-result.tsx';
import { type Options, optionsIn } from './request.ts';
import { StoredPlans } from './stored-plans.tsx';

function Planner({ generation }: { generation: number }) {
  const t = useMessages(messages);
  const program = useProgram();
  const [params, change] = useAddress();
  const [dropped, setDropped] = useState<File>();
  const asked = optionsIn(params);
  const candidates = params.has('candidates') ? dropped : undefined;
  // A file is not in the address, so a link to a plan of candidates only fills in the form.
  const isComplete =
    asked && (params.has('candidates') ? candidates : asked.by.length > 0 || asked.objective === 'prevalence');

  function ask({ by, ...figures }: Options, file: File | undefined) {
    setDropped(file);
    const written = Object.entries(figures).map(([name, value]) => [name, value?.toString()]);
    change({ ...Object.fromEntries(written), by, candidates: file && 'file' });
  }

  return (
    <>
      <Loaded query={useDimensions()}>
        {(dimensions) => (
          <PlanForm
            key={JSON.stringify(asked)}
            dimensions={dimensions}
            asked={asked}
            candidates={candidates}
            onAsk={ask}
          />
        )}
      </Loaded>
      <BacktestNote generation={generation} />
      {isComplete ? (
        <PlanResult input={{ program, options: asked, candidates }} generation={generation} />
      ) : (
        <Empty title={t.noPlan}>{t.noPlanHint}</Empty>
      )}
    </>
  );
}

function Untrained() {
  const t = useMessages(messages);
  const action = (
    <Button component={Link} to={useLinkTo()('/generations')}>
      {t.seeGenerations}
    </Button>
  );
  return (
    <Empty title={t.untrained} action={action}>
      {t.untrainedHint}
    </Empty>
  );
}

export default function PlanPage() {
  const [t, words, summary, [params]] = [useMessages(messages), useWords(), useSummary(), useAddress()];
  const plan = params.get('plan');
  if (plan) return <OnePlan key={plan} plan={plan} revision={Number(params.get('revision')) || undefined} />;
  return (
    <Page title={words.pages.plan} lead={t.lead}>
      <Loaded query={summary}>
        {({ samples, generation }) =>
          generation === null ? (
            <Paper withBorder>{samples === 0 ? <NoSamples /> : <Untrained />}</Paper>
          ) : (
            <ViewTabs labels={t.tabs} views={{ make: <Planner generation={generation} />, stored: <StoredPlans /> }} />
          )
        }
      </Loaded>
    </Page>
  );
}
