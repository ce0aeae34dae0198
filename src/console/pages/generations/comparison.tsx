import { Text } from '@mantine/core';
import { messages } from '../../../messages/console/generations.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { CorrectedNumbers } from '../../components/corrected-numbers.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Movement } from '../../components/movement.tsx';
import { Panel } from '../../components/page.tsx';
import { ParamSelect } from '../../components/param-select.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { useFormats } from '../../language/formats.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { Generation, ListedGeneration } from './generation.ts';

type Side = Pick<Generation, 'generation' | 'preset' | 'data' | 'metrics' | 'params'>;
type CorrectionChanges = Record<'added' | 'removed', Generation['corrections']>;

function SideBySide({ sides }: { sides: Side[] }) {
  const { t, words, format } = useText(messages);
  const rows: { name: string; of: (side: Side) => string | number | undefined }[] = [
    { name: words.samples, of: ({ data }) => format.count(data.samples) },
    { name: t.failing, of: ({ data }) => format.count(data.failing) },
    { name: t.baseRate, of: ({ metrics }) => format.percent(metrics.baseRate) },
    { name: t.error, of: ({ metrics }) => format.figure(metrics.rmse) },
    { name: t.preset, of: ({ preset }) => t.presets[preset] },
    ...(Object.keys(t.params) as (keyof typeof t.params)[])
      .filter((name) => sides[0]!.params[name] !== sides[1]!.params[name])
      .map((name) => ({ name: t.params[name], of: ({ params }: Side) => params[name] })),
  ];
  const columns = sides.map((side) => ({
    header: words.generation(side.generation),
    numeric: true,
    cell: (row: (typeof rows)[number]) => row.of(side),
  }));
  return (
    <Panel title={t.views.figures}>
      <DataTable
        label={t.views.figures}
        rows={rows}
        columns={[{ header: t.figure, cell: ({ name }) => name }, ...columns]}
      />
    </Panel>
  );
}

function CorrectionsBetween({ changes }: { changes: CorrectionChanges }) {
  const { t, words } = useText(messages);
  const rows = (['added', 'removed'] as const).flatMap((how) => changes[how].map((one) => ({ how, ...one })));
  return (
    <Panel title={t.corrections}>
      {rows.length === 0 ? (
        <Text c="dimmed">{t.sameCorrections}</Text>
      ) : (
        <DataTable
          label={t.corrections}
          rows={rows}
          columns={[
            { header: t.views.compare, cell: ({ how }) => <Tag>{t[how]}</Tag> },
            { header: t.corrections, cell: (row) => <CorrectedNumbers changes={row.changes} /> },
            { header: words.reason, cell: ({ reason }) => reason },
          ]}
        />
      )}
    </Panel>
  );
}

/** Always from the earlier of two generations to the later. The other is at first the one that this one replaced. */
export function Comparison({ generation, all }: { generation: number; all: ListedGeneration[] }) {
  const { t, words } = useText(messages);
  const model = useModelWords();
  const { decimal } = useFormats();
  const [params] = useAddress();
  const others = all.map((one) => one.generation).filter((number) => number !== generation);
  const other =
    others.find((number) => String(number) === params.get('with')) ??
    others.find((number) => number === all.find((one) => one.generation === generation)?.previous) ??
    others.find((number) => number < generation) ??
    others.at(-1);
  const [earlier, later] = [Math.min(generation, other ?? 0), Math.max(generation, other ?? 0)];
  const comparison = useGet(
    '/v1/programs/{name}/generations/{generation}/compare/{other}',
    { path: { name: useProgram(), generation: earlier, other: later } },
    { enabled: other !== undefined },
  );
  if (other === undefined) return <Empty title={t.onlyOne}>{t.onlyOneHint}</Empty>;

  const choice = (
    <ParamSelect
      param="with"
      aria-label={t.compareWith}
      value={other}
      data={others.map((number) => ({ value: String(number), label: words.generation(number) }))}
    />
  );
  const { data } = comparison;
  return (
    <>
      <Panel title={t.compareTitle(earlier, later)} lead={t.compareLead} actions={choice}>
        <Loaded query={comparison}>{(movement) => <Movement movement={movement} />}</Loaded>
      </Panel>
      {data && (
        <>
          <div className="panels">
            <SideBySide sides={[data.before, data.after] as Side[]} />
            <Panel title={t.movedWeights}>
              {data.weights.length === 0 ? (
                <Text c="dimmed">{t.sameWeights}</Text>
              ) : (
                <DataTable
                  label={t.movedWeights}
                  rows={data.weights}
                  maxHeight={240}
                  columns={[
                    { header: <Term name="weight" />, cell: ({ name }) => name },
                    { header: model.before, numeric: true, cell: ({ before }) => decimal(before) },
                    { header: model.after, numeric: true, cell: ({ after }) => decimal(after) },
                  ]}
                />
              )}
            </Panel>
          </div>
          <CorrectionsBetween changes={data.corrections as CorrectionChanges} />
        </>
      )}
    </>
  );
}
