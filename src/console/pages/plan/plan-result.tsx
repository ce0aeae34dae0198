import { Alert, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/plan.ts';
import { terms } from '../../../messages/console/terms.ts';
import { DownloadButton } from '../../components/download-button.tsx';
import { Figure, Figures } from '../../components/figures.tsx';
import { Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { PlanTable } from './plan-table.tsx';
import { type Plan, type PlanInput, requestOf, usePlan } from './request.ts';

const MEDIA_TYPES = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

function Expectations({ plan }: { plan: Plan }) {
  const { t, format } = useText(messages);
  const { samples, randomSamples, expectedFailures, expectedAtRandom, lift } = plan;
  const shareOf = (failures: number) => samples > 0 && t.ofSamples(format.percent(failures / samples));
  return (
    <Figures>
      <Figure label={t.toTake} value={format.count(samples)} note={t.byLot(format.count(randomSamples))} />
      <Figure label={t.expected} value={format.figure(expectedFailures)} note={shareOf(expectedFailures)} />
      <Figure label={t.atRandom} value={format.figure(expectedAtRandom)} note={shareOf(expectedAtRandom)} />
      <Figure label={t.lift} value={lift === null ? '–' : `${format.figure(lift)}×`} note={t.liftNote} />
    </Figures>
  );
}

export function PlanResult({ input, generation }: { input: PlanInput; generation: number }) {
  const { t, format } = useText(messages);
  const { probability } = useMessages(terms);

  // With its date and seed, a download repeats the plan on show.
  const downloads = ({ date, seed }: Plan) =>
    (['xlsx', 'csv'] as const).map((kind) => (
      <DownloadButton
        key={kind}
        size="xs"
        filename={`plan-${input.program}-${date}.${kind}`}
        {...requestOf({ ...input, options: { ...input.options, date, seed } }, MEDIA_TYPES[kind])}
      >
        {t.downloads[kind]}
      </DownloadButton>
    ));

  return (
    <Loaded query={usePlan(input, generation)} height={300}>
      {(plan) => (
        <>
          <Expectations plan={plan} />
          {plan.samples < plan.budget && (
            <Alert color="yellow" icon={<TriangleAlert />}>
              {t.underBudget(format.count(plan.samples), format.count(plan.budget))}
            </Alert>
          )}
          {plan.warnings.length > 0 && (
            <Alert color="yellow" icon={<TriangleAlert />} title={t.aboutFile}>
              {[...new Set(plan.warnings.map(({ message }) => message))].map((message) => (
                <Text key={message}>{message}</Text>
              ))}
            </Alert>
          )}
          <Panel
            title={t.planFor(format.day(plan.date))}
            lead={t.planLead(probability.name, probability.meaning)}
            actions={downloads(plan)}
          >
            <PlanTable items={plan.items} />
          </Panel>
        </>
      )}
    </Loaded>
  );
}
