import { Group, Text } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/samples.ts';
import { COLOURS } from '../../charts/colours.ts';
import { Bar } from '../../components/bar.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { JobProgress } from '../../components/job-progress.tsx';
import { Panel } from '../../components/page.tsx';
import { Term } from '../../components/term.tsx';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import { useMay } from '../../session/session.ts';
import { CorrectRisk } from './correct-risk.tsx';
import type { SampleInFull } from './one-sample.tsx';

type Reason = NonNullable<SampleInFull['reasons']>[number];

const LISTED = 8;

/** A waterfall from the average sample's risk to this one's. */
export function Reasons({ sample, reasons }: { sample: SampleInFull; reasons: Reason[] }) {
  const { t, words, format } = useText(messages);
  const [job, setJob] = useState<string>();
  const attributeName = useAttributeName();
  const valueName = useValueName();

  function nameOf({ kind, name, value }: Reason): string {
    if (kind === 'attribute') return `${attributeName(name)}: ${valueName(name, value ?? words.notGiven)}`;
    return kind === 'analyte' ? `${words.analyte}: ${name}` : t.reasons[kind];
  }
  const parts = reasons.filter(({ kind }) => kind !== 'baseline');
  const rest = parts.slice(LISTED);
  const steps = [...reasons.filter(({ kind }) => kind === 'baseline'), ...parts.slice(0, LISTED)].map((reason) => ({
    name: nameOf(reason),
    size: reason.contribution,
  }));
  if (rest.length > 0)
    steps.push({ name: t.otherParts(rest.length), size: rest.reduce((sum, part) => sum + part.contribution, 0) });
  const rows = steps.map((step, index) => ({
    ...step,
    isStart: index === 0,
    from: steps.slice(0, index).reduce((sum, { size }) => sum + size, 0),
  }));

  return (
    <Panel
      title={t.why}
      lead={t.whyLead}
      actions={useMay('expert') && <CorrectRisk sample={sample} onTraining={setJob} />}
    >
      {job && <JobProgress job={job} label={t.training} />}
      <DataTable
        label={t.why}
        rows={rows}
        columns={[
          { header: t.part, cell: ({ name }) => name },
          {
            header: t.effect,
            width: '35%',
            cell: ({ from, size, isStart }) => (
              <Bar
                from={from}
                to={from + size}
                colour={isStart ? COLOURS.muted : size > 0 ? COLOURS.bad : COLOURS.main}
              />
            ),
          },
          {
            header: '±',
            numeric: true,
            cell: ({ size, isStart }) => (isStart ? format.score(size) : format.signed(size)),
          },
        ]}
      />
      <Group justify="space-between" px="xs">
        <Text fw={600}>
          <Term name="risk" />
        </Text>
        <Text fw={600}>{format.score(sample.risk)}</Text>
      </Group>
    </Panel>
  );
}
