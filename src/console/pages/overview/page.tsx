import { Grid, Group, Paper, Text } from '@mantine/core';
import { messages } from '../../../messages/console/overview.ts';
import { type Dimensions, leadingAttributes, useDimensions } from '../../api/dimensions.ts';
import { useAddress } from '../../components/address.ts';
import { NoSamples } from '../../components/no-samples.tsx';
import { Page } from '../../components/page.tsx';
import { ParamSelect } from '../../components/param-select.tsx';
import { Loaded } from '../../components/states.tsx';
import { ViewTabs } from '../../components/view-tabs.tsx';
import { useText } from '../../language/text.ts';
import { ComparePeriods } from './comparison/comparison.tsx';
import { HarmPanels } from './harm.tsx';
import { Headlines } from './headlines.tsx';
import { HeatMap } from './heat-map.tsx';
import { Hierarchies } from './hierarchies.tsx';
import { daysOf, isYear, latestOf, monthsAfter, monthsIn, type Step } from './months.ts';
import { OpenAlerts } from './open-alerts.tsx';
import { AnalyteRanking, AttributeRanking } from './rankings.tsx';
import { RateOverTime } from './rate-over-time.tsx';
import { Report } from './report/report.tsx';
import { type Period, useSegments, valueIn } from './segments.ts';
import { Suppliers } from './suppliers/suppliers.tsx';

const LENGTHS = ['3', '12', '36'];
const GROUP_PARAMS = ['rows', 'columns'];

interface ViewProps {
  months: string[];
  /** The finest that every sample's date gives. */
  step: Step;
  dimensions: Dimensions;
}

function Overview({ months, step, dimensions }: ViewProps) {
  const { t, format } = useText(messages);
  const [params, change] = useAddress();
  const last = latestOf(months);
  const length = LENGTHS.find((choice) => choice === params.get('months')) ?? 'all';
  const start = length === 'all' ? months[0]! : monthsAfter(last, 1 - Number(length));
  const first = months.find((month) => month >= start)!;
  const period: Period = length === 'all' ? {} : daysOf(first, last);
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
    <>
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">{t.span(format.month(first), format.month(last))}</Text>
        {periods}
      </Group>
      <Headlines period={period} />
      <Grid>
        <Grid.Col span={{ base: 12, md: 5 }} display="grid">
          <OpenAlerts />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 7 }} display="grid">
          <RateOverTime period={period} usualStep={step} first={first} last={last} />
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
    </>
  );
}

export default function OverviewPage() {
  const { t, words } = useText(messages);
  const byMonth = useSegments({ by: ['month'] });
  const dimensions = useDimensions();
  function tabs(periods: string[], dimensions: Dimensions) {
    const months = monthsIn(periods);
    return (
      <ViewTabs
        labels={t.views}
        views={{
          risk: <Overview months={months} step={periods.some(isYear) ? 'year' : 'month'} dimensions={dimensions} />,
          compare: <ComparePeriods months={months} dimensions={dimensions} />,
          suppliers: <Suppliers dimensions={dimensions} />,
          report: <Report months={months} />,
        }}
      />
    );
  }
  return (
    <Page title={words.pages.overview}>
      <Loaded query={byMonth}>
        {({ items }) =>
          items.length === 0 ? (
            <Paper withBorder>
              <NoSamples />
            </Paper>
          ) : (
            <Loaded query={dimensions}>
              {(data) =>
                tabs(
                  items.map((segment) => valueIn(segment, 'month')),
                  data,
                )
              }
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}
