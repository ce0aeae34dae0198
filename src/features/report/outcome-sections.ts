// The sections that count samples by what was found in them.
import type { Strategy } from '../../domain/records.ts';
import type { Chart, Section } from '../../formats/documents/document.ts';
import { countsShown } from '../../messages/console/report.ts';
import { chineseValue } from '../../messages/food-groups.ts';
import type { Report } from './schemas.ts';
import type { Shown, Wording } from './wording.ts';

type Line = Report['totals'] & { name: string };
type Breakdown = keyof Wording['t']['names'];
type Counted = { name: string; aboveLimit: number; nonCompliant: number };

const COLOURS = { nothingFound: 'B8C4D2', withinLimits: '4C78A8', excused: 'F2A93B', nonCompliant: 'C0392B' };
const MOST_BARS = 10;

function columnsOf({ t }: Wording, report: Report, nameHeader: string): Shown<Line>[] {
  const range = { header: t.interval, kind: 'range', ends: t.ends } as const;
  return [
    { header: nameHeader, kind: 'text', of: ({ name }) => name },
    ...countsShown(report).map(
      (name): Shown<Line> => ({ header: t.counts[name], kind: 'count', of: (line) => line[name] }),
    ),
    { header: t.routineSamples, kind: 'count', workbookOnly: true, of: (line) => line.routineSamples },
    { header: t.aboveLimitRate, kind: 'share', of: (line) => line.aboveLimitRate },
    { ...range, of: (line) => line.aboveLimitInterval },
    { header: t.nonCompliantRate, kind: 'share', workbookOnly: true, of: (line) => line.nonCompliantRate },
    { ...range, workbookOnly: true, of: (line) => line.nonCompliantInterval },
  ];
}

function seriesAboveLimit({ t }: Wording, lines: Counted[]): Chart['series'] {
  const excused = lines.map(({ aboveLimit, nonCompliant }) => aboveLimit - nonCompliant);
  return [
    { name: t.counts.nonCompliant, colour: COLOURS.nonCompliant, values: lines.map((line) => line.nonCompliant) },
    ...(excused.some(Boolean) ? [{ name: t.aboveButCompliant, colour: COLOURS.excused, values: excused }] : []),
  ];
}

/** Of the first lines, which are those with the most samples above a limit. */
export function chartAboveLimit(wording: Wording, all: Counted[]): Chart | undefined {
  const lines = all.filter(({ aboveLimit }) => aboveLimit > 0).slice(0, MOST_BARS);
  if (lines.length < 2) return undefined;
  const categories = lines.map(({ name }) => name);
  return { kind: 'bar', title: wording.t.aboveChart, categories, series: seriesAboveLimit(wording, lines) };
}

function chartOverTime(wording: Wording, lines: Line[]): Chart | undefined {
  if (lines.length < 2) return undefined;
  const others = (['withinLimits', 'nothingFound'] as const)
    .map((name) => ({ name: wording.t.counts[name], colour: COLOURS[name], values: lines.map((line) => line[name]) }))
    .filter(({ values }) => values.some(Boolean));
  const series = [...seriesAboveLimit(wording, lines), ...others];
  return { kind: 'column', title: wording.t.outcomesChart, categories: lines.map(({ name }) => name), series };
}

export function summarySection(wording: Wording, report: Report): Section {
  const { t, sentence, table } = wording;
  const totals = table([{ name: t.allSamples, ...report.totals }], columnsOf(wording, report, ''));
  return { title: t.sections.summary, paragraphs: report.summary.map(sentence), table: totals };
}

export function breakdownSections(wording: Wording, report: Report): Section[] {
  const { t, words, language, table } = wording;
  function nameIn(breakdown: Breakdown, name: string): string {
    if (breakdown === 'byStrategy') return words.strategies[name as Strategy];
    return breakdown === 'byFoodGroup' && language === 'zh' ? chineseValue('food_group', name) : name;
  }
  return (Object.keys(t.names) as Breakdown[]).flatMap((breakdown) => {
    const lines = report[breakdown].map((line) => ({
      ...line,
      name: line.name === null ? words.notGiven : nameIn(breakdown, line.name),
    }));
    if (lines.length === 0) return [];
    const isRanked = breakdown !== 'byPeriod' && breakdown !== 'byStrategy';
    const hasBars = breakdown === 'byFood' || breakdown === 'byOrigin';
    return {
      title: t.sections[breakdown],
      paragraphs: isRanked ? [t.worstFirst] : [],
      chart: hasBars
        ? chartAboveLimit(wording, lines)
        : breakdown === 'byPeriod'
          ? chartOverTime(wording, lines)
          : undefined,
      table: table(lines, columnsOf(wording, report, t.names[breakdown]), isRanked ? undefined : lines.length),
    };
  });
}
