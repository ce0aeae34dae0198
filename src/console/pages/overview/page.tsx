import { Grid, Paper } from '@mantine/core';
import { messages } from '../../../messages/console/overview.ts';
import { type Dimensions, leadingAttributes, useDimensions } from '../../api/dimensions.ts';
import { useAddress } from '../../components/address.ts';
import { segmentFilters } from '../../components/links.tsx';
import { NoSamples } from '../../components/no-samples.tsx';
import { Page } from '../../components/page.tsx';
import { ParamSelect } from '../../components/param-select.tsx';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useWords } from '../../language/words.ts';
import { HarmPanels } from './harm.tsx';
import { Headlines } from './headlines.tsx';
import { HeatMap } from './heat-map.tsx';
import { Hierarchies } from './hierarchies.tsx';
import { latestOf, monthsAfter } from './months.ts';
import { OpenAlerts } from './open-alerts.tsx';
import { AnalyteRanking, AttributeRanking } from './rankings.tsx';
import { RateOverTime } from './rate-over-time.tsx';
import { type Period, type Segment, useSegments, valueIn } from './segments.ts';

const LENGTHS = ['3', '12', '36'];
const GROUP_PARAMS = ['rows', 'columns'];

function Overview({ byMonth, dimensions }: { byMonth: Segment[]; dimensions: Dimensions }) {
  const { t, format } = useText(messages);
  const [params, change] = useAddress();
  const months = byMonth.map((segment) => valueIn(segment, 'month'));
  const last = latestOf(months);
  const length = [...LENGTHS, 'all'].find((choice) => choice === params.get('months')) ?? '12';
  const start = length === 'all' ? months[0]! : monthsAfter(last, 1 - Number(length));
  const first = months.find((month) => month >= start)!;
  const period: Period =
    length === 'all' ? {} : { from: `${first}-01`, to: String(segmentFilters({ month: last }).to) };
  const groups = leadingAttributes(dimensions).map((usual, place) => {
    const param = GROUP_PARAMS[place]!;
    return { param, name: dimensions.attributes.find(({ name }) => name === params.get(param))?.name ?? usual };
  });
  const [rows, columns] = groups.map(({ name }) => name);

  const periods = (
    <ParamSelect
      param="months"
      aria-label={t.period}
      value={length}
      data={[
        ...LENGTHS.map((value) => ({ value, label: t.lastMonths(Number(value)) })),
        { value: 'all', label: t.allTime },
      ]}
    />
  );
  return (
    <Page title={useWords().pages.overview} lead={t.span(format.month(first), format.month(last))} actions={periods}>
      <Headlines period={period} />
      <Grid>
        <Grid.Col span={{ base: 12, md: 5 }} display="grid">
          <OpenAlerts />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 7 }} display="grid">
          <RateOverTime byMonth={byMonth} first={first} last={last} />
        </Grid.Col>
      </Grid>
      <HarmPanels period={period} />
      <div className="panels">
        {groups.map(({ param, name }) => (
          <AttributeRanking
            key={param}
            name={name}
            dimensions={dimensions}
            period={period}
            onChoose={(other) => change({ [param]: other })}
          />
        ))}
        <AnalyteRanking period={period} />
      </div>
      {rows && columns && rows !== columns && <HeatMap rows={rows} columns={columns} period={period} />}
      <Hierarchies period={period} />
    </Page>
  );
}

export default function OverviewPage() {
  const title = useWords().pages.overview;
  const byMonth = useSegments({ by: ['month'] });
  const dimensions = useDimensions();
  const empty = (
    <Page title={title}>
      <Paper withBorder>
        <NoSamples />
      </Paper>
    </Page>
  );
  return (
    <Loaded query={byMonth}>
      {({ items }) =>
        items.length === 0 ? (
          empty
        ) : (
          <Loaded query={dimensions}>{(data) => <Overview byMonth={items} dimensions={data} />}</Loaded>
        )
      }
    </Loaded>
  );
}
