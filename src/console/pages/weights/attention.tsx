import { TrendingDown, TrendingUp } from 'lucide-react';
import { messages } from '../../../messages/console/weights.ts';
import { addressOf } from '../../api/files.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { Tag } from '../../components/badges.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { SearchedTable } from '../../components/searched-table.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { idOf } from './draft.tsx';
import { ValueLink } from './value-link.tsx';
import { WeightField } from './weight-field.tsx';

function Concern({ concern, surprise }: { concern: string; surprise: number }) {
  const t = useMessages(messages);
  if (concern === 'few-samples') return <Tag>{t.fewSamples}</Tag>;
  return (
    <Tag tone={surprise > 0 ? 'warning' : 'info'} icon={surprise > 0 ? TrendingUp : TrendingDown}>
      {surprise > 0 ? t.moreFailed : t.fewerFailed}
    </Tag>
  );
}

export function Attention() {
  const t = useMessages(messages);
  const { count, decimal } = useFormats();
  const attributeName = useAttributeName();
  const params = { path: { name: useProgram() } };
  const found = useWholeList('/v1/programs/{name}/weights/attention', params);
  const downloads = <Downloads size="xs" address={addressOf('/v1/programs/{name}/weights/attention', params)} />;
  return (
    <Panel title={t.attentionTitle} lead={t.attentionLead} actions={downloads}>
      <Loaded query={found}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.nothingAmiss}>{t.nothingAmissHint}</Empty>
          ) : (
            <SearchedTable
              label={t.attentionTitle}
              rows={items}
              rowKey={(row) => row.concern + idOf(row)}
              textOf={({ attribute, value }) => `${attributeName(attribute)} ${value}`}
              columns={[
                {
                  header: t.value,
                  cell: (row) => (
                    <>
                      <ValueLink {...row} />
                      <Note>{attributeName(row.attribute)}</Note>
                    </>
                  ),
                },
                {
                  header: <Term name="weight" />,
                  numeric: true,
                  cell: ({ attribute, value, weight }) => (
                    <WeightField subject={{ attribute, value }} number={weight} />
                  ),
                },
                { header: t.concern, cell: (row) => <Concern {...row} /> },
                {
                  header: t.recent,
                  numeric: true,
                  cell: (row) => `${count(row.recentFailures)} / ${count(row.recentSamples)}`,
                },
                { header: t.expected, numeric: true, cell: ({ expectedFailures }) => decimal(expectedFailures) },
                {
                  header: t.allTime,
                  numeric: true,
                  cell: (row) => `${count(row.failuresToDate)} / ${count(row.samplesToDate)}`,
                },
                {
                  header: t.learnedFrom,
                  numeric: true,
                  cell: (row) => `${count(row.failures)} / ${count(row.samples)}`,
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
