import type { BatchAnswer } from '../features/ingest/index.ts';
import { type ProblemDetails, printable } from './client.ts';

type Finding = BatchAnswer['errors'][number];

const SHOWN_OF_A_KIND = 5;
const SHOWN_CHANGES = 20;
const number = (count: number) => count.toLocaleString('en');

function placeOf({ sheet, row, column, pointer }: Finding): string {
  const parts = [sheet && `sheet "${sheet}"`, row && `row ${row}`, column && `column "${column}"`, pointer];
  const place = parts.filter(Boolean).join(', ');
  return place && `${place}: `;
}

function findingLines(label: string, findings: Finding[]): string[] {
  const kinds = new Map<string, Finding[]>();
  for (const finding of findings) kinds.set(finding.code, [...(kinds.get(finding.code) ?? []), finding]);
  return [...kinds.values()].flatMap((kind) => {
    const shown = kind.slice(0, SHOWN_OF_A_KIND).map((finding) => `${label}: ${placeOf(finding)}${finding.message}`);
    const more = Math.max(kind.length, ...kind.map(({ count }) => count ?? 0)) - shown.length;
    return more > 0 ? [...shown, `  and ${number(more)} more like these`] : shown;
  });
}

function mappingLines(program: string, columns: object | undefined): string[] {
  if (Object.keys(columns ?? {}).length === 0) return [];
  return [
    `Check this mapping, and save it once by PUT to /v1/programs/${program}:`,
    `  ${JSON.stringify({ columns })}`,
  ];
}

function block(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].map(printable).join('\n');
}

export function describeError(file: string, program: string, { detail, errors, suggestedColumns }: ProblemDetails) {
  const lines = errors?.[0]?.code ? findingLines('error', errors) : [detail];
  return block(`${file}: refused, and nothing of it is stored.`, [
    ...lines,
    ...mappingLines(program, suggestedColumns),
  ]);
}

export function describeAnswer(file: string, program: string, answer: BatchAnswer): string {
  const { added, revised, unchanged } = answer.samples;
  const counts = `${number(added + revised + unchanged)} samples (${number(added)} added, ${number(revised)} revised, ${number(unchanged)} unchanged), ${number(answer.results)} results, ${number(answer.failing)} failing`;
  const outcome = answer.duplicate
    ? `Already stored as batch ${answer.id}`
    : answer.id
      ? `Stored as batch ${answer.id}`
      : 'Not stored: a dry run';
  const meanings = new Set(answer.columns.map(({ header, meaning }) => `"${header}" is read as ${meaning}`));
  const changes = answer.noLongerFailing.map(
    ({ id, analyte, verdict }) => `${id}${analyte ? ` (${analyte})` : ''} failed, and is now ${verdict}`,
  );
  const lookalikes = answer.newValues.flatMap(({ attribute, values }) =>
    values
      .filter(({ near }) => near.length > 0)
      .map(({ value, near }) => `new ${attribute} "${value}" looks like "${near[0]}"`),
  );
  return block(`${file}: ${counts}. ${outcome}.`, [
    ...(answer.preview ? [`${answer.format}${answer.charset ? `, ${answer.charset}` : ''}`, ...meanings] : []),
    ...(answer.skippedSheets.length > 0 ? [`sheets with no records: ${answer.skippedSheets.join(', ')}`] : []),
    ...changes.slice(0, SHOWN_CHANGES),
    ...(changes.length > SHOWN_CHANGES
      ? [`  and ${number(changes.length - SHOWN_CHANGES)} more, listed in the audit trail`]
      : []),
    ...findingLines('error', answer.errors),
    ...findingLines('warning', answer.warnings),
    ...lookalikes.slice(0, SHOWN_OF_A_KIND),
    ...mappingLines(program, answer.suggestedColumns),
  ]);
}
