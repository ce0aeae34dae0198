import { messages } from '../../../messages/console/generations.ts';
import { addressOf } from '../../api/files.ts';
import type { Answer } from '../../api/types.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS } from '../../charts/colours.ts';
import type { PlotProps } from '../../charts/plot.tsx';
import { useAddress } from '../../components/address.ts';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { ParamSelect } from '../../components/param-select.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';

type Item = Answer<'/v1/programs/{name}/generations/{generation}/importance'>['items'][number];
type Measure = (typeof MEASURES)[number];

const KINDS = ['value', 'attribute', 'analyte', 'overall'] as const;
const MEASURES = ['splits', 'gain'] as const;
const MAX_BARS = 20;
const SIGN_COLOURS = [COLOURS.main, COLOURS.muted, COLOURS.bad];

function SignedBars({ items, measure }: { items: Item[]; measure: Measure }) {
  const { t, format } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const linkTo = useLinkTo();
  const ranked = items
    .map((item) => {
      const { kind, name, attribute, value } = item;
      const ofAttribute =
        attribute && attributeName(attribute) + (value === null ? '' : `: ${valueName(attribute, value)}`);
      return { ...item, label: kind === 'overall' ? wordFor(t.overall, name) : (ofAttribute ?? name) };
    })
    .sort((a, b) => b[measure] - a[measure]);
  const bars = ranked.slice(0, MAX_BARS);

  const option: PlotProps['option'] = {
    grid: { top: 4, right: 40 },
    xAxis: {
      type: 'value',
      name: t.measures[measure],
      nameLocation: 'middle',
      axisLabel: { formatter: (amount: number) => format.figure(Math.abs(amount)) },
    },
    yAxis: {
      type: 'category',
      inverse: true,
      data: bars.map(({ label }) => label),
      axisLabel: { width: 240, overflow: 'truncate', interval: 0, color: COLOURS.text },
    },
    series: {
      type: 'bar',
      barMaxWidth: 14,
      data: bars.map((bar) => ({
        value: (bar.sign || 1) * bar[measure],
        itemStyle: { color: SIGN_COLOURS[bar.sign + 1] },
      })),
    },
  };

  function linkOf({ attribute, value, analyte }: Item) {
    if (analyte) return linkTo('/weights', { view: 'analytes', search: analyte });
    return attribute ? linkTo('/weights', { attribute, search: value }) : undefined;
  }

  return (
    <Chart
      label={t.importanceTitle}
      option={option}
      height={70 + 24 * bars.length}
      tooltip={({ dataIndex }) => {
        const { label, sign, splits, gain } = bars[dataIndex]!;
        const figures = [`${t.measures.splits}: ${format.count(splits)}`, `${t.measures.gain}: ${format.figure(gain)}`];
        return [label, t.directions[sign + 1]!, ...figures];
      }}
      linkOf={({ dataIndex }) => linkOf(bars[dataIndex]!)}
      table={{
        rows: ranked,
        columns: [
          {
            header: t.name,
            cell: (row) => (linkOf(row) ? <TextLink to={linkOf(row)!}>{row.label}</TextLink> : row.label),
          },
          { header: t.direction, cell: ({ sign }) => t.directions[sign + 1] },
          { header: t.measures.splits, numeric: true, cell: ({ splits }) => format.count(splits) },
          { header: t.measures.gain, numeric: true, cell: ({ gain }) => format.figure(gain) },
        ],
      }}
    />
  );
}

export function Importance({ generation }: { generation: number }) {
  const t = useMessages(messages);
  const [params] = useAddress();
  const kind = KINDS.find((one) => one === params.get('kind')) ?? KINDS[0];
  const measure = MEASURES.find((one) => one === params.get('measure')) ?? MEASURES[0];
  const route = '/v1/programs/{name}/generations/{generation}/importance';
  const asked = { path: { name: useProgram(), generation }, query: { kind } };
  const importance = useWholeList(route, asked);
  const controls = (
    <>
      <ParamSelect
        param="kind"
        aria-label={t.kind}
        value={kind}
        data={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
      />
      <ParamSelect
        param="measure"
        aria-label={t.measure}
        value={measure}
        data={MEASURES.map((value) => ({ value, label: t.measures[value] }))}
      />
      <Downloads address={addressOf(route, asked)} />
    </>
  );
  return (
    <Panel title={t.importanceTitle} lead={t.importanceLead} actions={controls}>
      <Loaded query={importance}>
        {({ items }) =>
          items.length > 0 ? (
            <SignedBars items={items} measure={measure} />
          ) : (
            <Empty title={t.unused}>{t.unusedHint}</Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}
