import { Alert, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/plan.ts';
import { Figure, Figures } from '../../components/figures.tsx';
import { useText } from '../../language/text.ts';
import type { Plan, StoredPlan } from './request.ts';

/** A plan's totals, and what its reader should know before trusting them. */
export function Expectations({ plan }: { plan: Plan | StoredPlan }) {
  const { t, format } = useText(messages);
  const { samples, randomSamples, expectedFailures, expectedAtRandom, lift, cost, notes } = plan;
  const [low, high] = plan.expectedFailuresInterval.map(format.count);
  return (
    <>
      <Figures>
        <Figure label={t.toTake} value={format.count(samples)} note={t.byLot(format.count(randomSamples))} />
        <Figure label={t.expected} value={format.figure(expectedFailures)} note={t.likely(low!, high!)} />
        <Figure
          label={t.lift}
          value={lift === null ? '–' : `${format.figure(lift)}×`}
          note={t.atRandom(format.figure(expectedAtRandom))}
        />
        <Figure label={t.harm} value={format.figure(plan.expectedHarm)} note={t.harmNote} />
        {cost !== null && <Figure label={t.totalCost} value={format.count(Math.round(cost))} />}
      </Figures>
      {notes.length > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          {notes.map((note) => (
            <Text key={note}>{note}</Text>
          ))}
        </Alert>
      )}
    </>
  );
}
