import { Group, NativeSelect, Paper } from '@mantine/core';
import { messages } from '../../../../messages/console/comparison.ts';
import type { Dimensions } from '../../../api/dimensions.ts';
import { useAddress } from '../../../components/address.ts';
import { DayField } from '../../../components/day-field.tsx';
import { useMessages } from '../../../language/language.ts';
import { BySegment } from './by-segment.tsx';
import { Overall } from './overall.tsx';
import { DAYS, type Periods, periodsUpTo, usualPeriods } from './periods.ts';

export function ComparePeriods({ months, dimensions }: { months: string[]; dimensions: Dimensions }) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const usual = usualPeriods(months);
  const periods = Object.fromEntries(DAYS.map((name) => [name, params.get(name) ?? usual[name]])) as Periods;
  const years = [...new Set(months.map((month) => month.slice(0, 4)))].slice(1).reverse();
  const periodsOf = (year: string) => periodsUpTo(`${year}-12`, 12);
  const chosen = years.find((year) => DAYS.every((name) => periodsOf(year)[name] === periods[name]));

  return (
    <>
      <Paper withBorder p="md">
        <Group role="search" aria-label={t.periods} gap="xs" align="flex-end">
          {years.length > 0 && (
            <NativeSelect
              size="xs"
              w={{ base: '100%', xs: 'auto' }}
              label={t.years}
              value={chosen ?? ''}
              data={[
                { value: '', label: t.otherDates, disabled: true },
                ...years.map((year) => ({ value: year, label: t.yearAgainst(Number(year)) })),
              ]}
              onChange={({ currentTarget }) => change(periodsOf(currentTarget.value))}
            />
          )}
          {DAYS.map((name) => (
            <DayField key={name} name={name} label={t.days[name]} usual={usual[name]} />
          ))}
        </Group>
      </Paper>
      <Overall periods={periods}>
        <BySegment periods={periods} dimensions={dimensions} />
      </Overall>
    </>
  );
}
