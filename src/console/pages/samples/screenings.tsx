import { Group } from '@mantine/core';
import { CircleHelp, TriangleAlert } from 'lucide-react';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { messages } from './messages.ts';
import type { SampleInFull } from './one-sample.tsx';

type Screening = SampleInFull['screenings'][number];

export function Screenings({ screenings }: { screenings: Screening[] }) {
  const t = useMessages(messages);
  const format = useFormats();

  function answerOf({ class: name, grade, value, interval }: Screening['prediction']): string {
    if (grade !== undefined) return t.grade(grade);
    return name ?? format.figure(value) + (interval ? ` (${interval.map(format.figure).join('–')})` : '');
  }

  return (
    <Panel title={t.screenings} lead={t.screeningsLead}>
      <DataTable
        label={t.screenings}
        rows={screenings}
        columns={[
          { header: t.screened, nowrap: true, cell: ({ createdAt }) => format.moment(createdAt) },
          { header: t.model, cell: ({ modelName }) => modelName ?? '–' },
          { header: t.prediction, cell: ({ target, prediction }) => `${target}: ${answerOf(prediction)}` },
          {
            header: t.outcome,
            cell: ({ suspect, prediction }) => (
              <Group gap={4}>
                {suspect ? (
                  <Tag tone="warning" icon={TriangleAlert}>
                    {t.suspect}
                  </Tag>
                ) : (
                  <Tag>{t.notSuspect}</Tag>
                )}
                {prediction.outlier && (
                  <Tag tone="caution" icon={CircleHelp}>
                    {t.outlier}
                  </Tag>
                )}
              </Group>
            ),
          },
        ]}
      />
    </Panel>
  );
}
