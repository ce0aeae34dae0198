import { Group, NativeSelect, Paper } from '@mantine/core';
import { messages } from '../../../../messages/console/report.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { DayField } from '../../../components/day-field.tsx';
import { ParamSelect } from '../../../components/param-select.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useLanguage, useMessages } from '../../../language/language.ts';
import { useMay, useProgram } from '../../../session/session.ts';
import { daysOf } from '../months.ts';
import { Findings } from './findings.tsx';
import { IssueButton, IssuedReports, ReportFiles } from './issued.tsx';

const REPORT = '/v1/programs/{name}/report';
const UNCERTAINTIES = ['0%', '20%', '30%', '50%'];
const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '中文' },
];

const daysIn = (year: string) => daysOf(`${year}-01`, `${year}-12`);

export function Report({ months }: { months: string[] }) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const path = { name: useProgram() };
  const years = [...new Set(months.map((month) => month.slice(0, 4)))].reverse();
  // A year's report is written once the year is over.
  const thisYear = String(new Date().getUTCFullYear());
  const usual = daysIn(years.find((one) => one < thisYear) ?? years.at(-1)!);
  const period = { from: params.get('from') ?? usual.from, to: params.get('to') ?? usual.to };
  const scope = { ...period, uncertainty: params.get('uncertainty') ?? undefined };
  const ownLanguage = useLanguage();
  const language = params.get('files') ?? ownLanguage;
  const year = years.find((one) => daysIn(one).from === period.from && daysIn(one).to === period.to);
  const query = useGet(REPORT, { path, query: scope }, { keep: true });
  const actions = (
    <>
      <ReportFiles address={addressOf(REPORT, { path, query: { ...scope, language } })} />
      {useMay('expert') && <IssueButton scope={scope} />}
    </>
  );

  return (
    <>
      <Paper withBorder p="md">
        <Group role="search" aria-label={t.covers} gap="xs" align="flex-end">
          <NativeSelect
            size="xs"
            label={t.year}
            value={year ?? ''}
            data={[{ value: '', label: t.otherDates, disabled: true }, ...years]}
            onChange={({ currentTarget }) => change(daysIn(currentTarget.value))}
          />
          <DayField name="from" label={t.from} usual={usual.from} />
          <DayField name="to" label={t.to} usual={usual.to} />
          <ParamSelect
            param="uncertainty"
            size="xs"
            label={t.uncertainty}
            value={scope.uncertainty ?? ''}
            data={[{ value: '', label: t.programsOwn }, ...new Set([...UNCERTAINTIES, scope.uncertainty ?? '0%'])]}
          />
          <ParamSelect param="files" size="xs" label={t.language} value={language} data={LANGUAGES} />
        </Group>
      </Paper>
      <Loaded query={query}>{(report) => <Findings report={report} actions={actions} />}</Loaded>
      <IssuedReports language={language} />
    </>
  );
}
