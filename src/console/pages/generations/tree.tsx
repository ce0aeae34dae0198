import { Checkbox, NativeSelect, Text } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/generations.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import type { Generation } from './generation.ts';
import classes from './tree.module.css';

interface Split {
  feature: { kind: string; name: string; attribute?: string; value?: string; analyte?: string };
  threshold: number;
  samples: number;
  yes: Node;
  no: Node;
}

type Node = Split | { adds: number; samples: number };

const OPEN_LEVELS = 4;

function Question({ split: { feature, threshold } }: { split: Split }) {
  const t = useMessages(messages);
  const attribute = useAttributeName()(feature.attribute ?? '');
  if (feature.kind === 'indicator') return `${attribute} = ${feature.value}?`;
  if (feature.kind === 'verdict') return `${t.overall.fails}?`;
  const names = { weight: t.weightOf(attribute), intensity: t.intensityOf(feature.analyte ?? '') };
  const name = feature.kind in names ? wordFor(names, feature.kind) : wordFor(t.overall, feature.name);
  return `${name} > ${Number(threshold.toPrecision(4))}?`;
}

function Branch({ node, answer, open }: { node: Node; answer?: string; open: number }) {
  const { t, format } = useText(messages);
  const lead = answer && <b>{answer} · </b>;
  const samples = (
    <Text span size="xs" c="dimmed" ml="xs">
      {t.sampleCount(format.count(node.samples))}
    </Text>
  );
  if ('adds' in node) {
    return (
      <>
        {lead}
        <Tag tone={node.adds > 0 ? 'warning' : 'info'}>
          {t.adds((node.adds > 0 ? '+' : '') + format.figure(node.adds))}
        </Tag>
        {samples}
      </>
    );
  }
  return (
    <details open={open > 0}>
      <summary>
        {lead}
        <Question split={node} />
        {samples}
      </summary>
      <ul>
        {(['yes', 'no'] as const).map((side) => (
          <li key={side}>
            <Branch node={node[side]} answer={t[side]} open={open - 1} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Tree({ generation: { generation, metrics } }: { generation: Generation }) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const [allOpen, setAllOpen] = useState(false);
  const number = Math.min(metrics.trees, Math.max(1, Math.trunc(Number(params.get('tree'))) || 1));
  const tree = useGet(
    '/v1/programs/{name}/generations/{generation}/trees/{tree}',
    { path: { name: useProgram(), generation, tree: number - 1 } },
    { keep: true },
  );
  const trees = (
    <NativeSelect
      aria-label={t.treeNumber}
      value={number}
      data={Array.from({ length: metrics.trees }, (_, index) => String(index + 1))}
      onChange={(event) => change({ tree: event.currentTarget.value }, { replace: true })}
    />
  );
  return (
    <Panel title={t.treeTitle(number, metrics.trees)} lead={t.treeLead} actions={trees}>
      <Checkbox label={t.openAll} checked={allOpen} onChange={(event) => setAllOpen(event.currentTarget.checked)} />
      <Loaded query={tree}>
        {({ root, tree }) => (
          <div key={`${tree} ${allOpen}`} className={classes.tree}>
            <Branch node={root as unknown as Node} open={allOpen ? Infinity : OPEN_LEVELS} />
          </div>
        )}
      </Loaded>
      <Note>{t.treeNote}</Note>
    </Panel>
  );
}
