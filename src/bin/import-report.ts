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

/** Each doubt about the columns is listed, since all must be answered. Those with a suggestion come with the mapping. */
function errorLines(program: string, errors: Finding[], columns: object = {}): string[] {
  const doubts = errors.filter(({ code }) => code === 'needs-mapping');
  const open = doubts.filter(({ column }) => column === undefined || !Object.hasOwn(columns, column));
  const save = `Check ${open.length > 0 ? 'this mapping, add your answers' : 'this mapping'}, and save it once by PUT to /v1/programs/${program}:`;
  return [
    ...findingLines(
      'error',
      errors.filter((error) => !doubts.includes(error)),
    ),
    ...doubts.map(
      (doubt) =>
        `${open.includes(doubt) ? 'question' : 'suggestion'}: ${placeOf({ ...doubt, row: undefined })}${doubt.message}`,
    ),
    ...(Object.keys(columns).length > 0 ? [save, `  ${JSON.stringify({ columns })}`] : []),
  ];
}

function block(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].map(printable).join('\n');
}

export function describeError(file: string, program: string, { detail, errors, suggestedColumns }: ProblemDetails) {
  const lines = errors?.[0]?.code ? errorLines(program, errors, suggestedColumns) : [detail];
  return block(`${file}: refused, and nothing of it is stored.`, lines);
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
    ...findingLines('warning', answer.warnings),
    ...lookalikes.slice(0, SHOWN_OF_A_KIND),
    ...errorLines(program, answer.errors, answer.suggestedColumns),
  ]);
}
