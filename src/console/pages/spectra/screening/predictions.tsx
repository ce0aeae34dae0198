import { Group } from '@mantine/core';
import { CircleHelp, TriangleAlert } from 'lucide-react';
import { messages } from '../../../../messages/console/screening.ts';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { Tag } from '../../../components/badges.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import type { Criterion, Prediction } from '../types.ts';

type Predicted = Omit<Prediction, 'id'>;

export function usePredictionText() {
  const { t, format } = useText(messages);
  const { grade: gradeName } = useMessages(shared);
  return {
    predictionOf({ class: label, grade, value, authentic }: Predicted) {
      if (authentic !== undefined) return authentic ? t.authentic : t.notAuthentic;
      return grade === undefined ? (label ?? format.amount(value)) : gradeName(grade);
    },
    certaintyOf({ interval, confidence, value, authentic, distance }: Predicted) {
      if (authentic !== undefined) return format.figure(distance.t2 + distance.q);
      return value === undefined
        ? format.percent(confidence)
        : (interval?.map(format.amount).join(' – ') ?? t.withheld);
    },
    ruleOf({ above, below, suspectClass, expectedClass, leastGrade }: Criterion) {
      const parts = [
        above !== undefined && t.rules.above(format.amount(above)),
        below !== undefined && t.rules.below(format.amount(below)),
        suspectClass && t.rules.among(suspectClass.join(' / ')),
        expectedClass && t.rules.notAmong(expectedClass.join(' / ')),
        leastGrade && t.orWorse(leastGrade),
      ];
      return parts.filter(Boolean).join(' · ') || t.notAuthentic;
    },
  };
}

/** What authenticity rejects is its answer, and no reason to doubt that. */
export const isUntrusted = ({ outlier, authentic }: Predicted) => outlier && authentic === undefined;

export function OutlierTag() {
  return (
    <Tag tone="caution" icon={CircleHelp}>
      {useMessages(messages).outlier}
    </Tag>
  );
}

export function Outcome({ suspect, prediction }: { suspect: boolean; prediction: Predicted }) {
  const t = useMessages(messages);
  return (
    <Group gap={4}>
      {suspect ? (
        <Tag tone="warning" icon={TriangleAlert}>
          {t.suspect}
        </Tag>
      ) : (
        <Tag>{t.notSuspect}</Tag>
      )}
      {isUntrusted(prediction) && <OutlierTag />}
    </Group>
  );
}
