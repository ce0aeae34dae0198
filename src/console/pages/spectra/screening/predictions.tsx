import { Group } from '@mantine/core';
import { CircleHelp, TriangleAlert } from 'lucide-react';
import { messages } from '../../../../messages/console/screening.ts';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { Tag } from '../../../components/badges.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import type { Prediction } from '../types.ts';

type Predicted = Omit<Prediction, 'id'>;

export function usePredictionText() {
  const { t, format } = useText(shared);
  return {
    predictionOf: ({ class: label, grade, value }: Predicted) =>
      grade === undefined ? (label ?? format.amount(value)) : t.grade(grade),
    certaintyOf: ({ interval, confidence }: Predicted) =>
      interval?.map(format.amount).join(' – ') ?? format.percent(confidence),
  };
}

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
      {prediction.outlier && <OutlierTag />}
    </Group>
  );
}
