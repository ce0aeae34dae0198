import { Group, Text } from '@mantine/core';
import { messages } from '../../../messages/console/samples.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { withUnit } from '../../components/result-text.ts';
import { wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import type { SampleInFull } from './one-sample.tsx';

/** What the console shows of a revision's `entry`, which the API leaves open. */
interface Entry {
  sampledOn: string;
  sampledOnPrecision?: 'month' | 'year';
  verdict?: string;
  attributes: Record<string, string | number>;
  results: {
    analyte: string;
    value?: string;
    unit?: string;
    limit?: string;
    verdict?: string;
    subsample?: string;
    retest?: boolean;
  }[];
}

function Statement({ entry, replaces }: { entry: Entry; replaces: boolean }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');
  const verdictOf = (verdict?: string) => verdict && wordFor(words.verdicts, verdict);
  const lines = [
    joined(...Object.entries(entry.attributes).map(([name, value]) => `${attributeName(name)}: ${value}`)),
    ...entry.results.map(({ analyte, value, unit, limit, verdict, subsample, retest }) =>
      joined(
        analyte,
        subsample && t.subsample(subsample),
        retest && t.retest,
        value && withUnit(value, unit ?? null),
        limit && `${t.limit} ${limit}`,
        verdictOf(verdict),
      ),
    ),
  ];
  return (
    <Group gap="xs" align="flex-start">
      <details>
        <summary>
          {joined(format.sampledOn(entry), t.resultCount(entry.results.length), verdictOf(entry.verdict))}
        </summary>
        <Text size="sm" c="dimmed" className="lines">
          {lines.join('\n')}
        </Text>
      </details>
      {replaces && <Tag tone="caution">{t.replaces}</Tag>}
    </Group>
  );
}

export function Revisions({ revisions }: { revisions: SampleInFull['revisions'] }) {
  const { t, format } = useText(messages);
  return (
    <Panel title={t.revisions} lead={t.revisionsLead}>
      <DataTable
        label={t.revisions}
        rows={revisions}
        rowKey={({ batch }) => batch}
        columns={[
          { header: t.posted, nowrap: true, width: '15%', cell: ({ postedAt }) => format.moment(postedAt) },
          { header: t.postedBy, width: '15%', cell: ({ postedBy }) => postedBy },
          {
            header: t.says,
            cell: ({ entry, replaces }) => <Statement entry={entry as unknown as Entry} replaces={replaces} />,
          },
        ]}
      />
    </Panel>
  );
}
