import Type, { type Static } from 'typebox';
import { liveBatches, statementsOf } from '../../core/batches/entries.ts';
import { readGeneration } from '../../core/generations/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import { programAt, programBefore } from '../../core/programs/versions.ts';
import { dayNumber, isoDate } from '../../domain/dates.ts';
import { Closed, Ordinal } from '../../http/schemas.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';

export const AsItStood = Closed({
  asOf: Type.Optional(
    Type.String({
      maxLength: 40,
      description: 'As it stood at the end of this day in UTC, or at this time.',
      examples: ['2025-03-14', '2025-03-14T09:30:00Z'],
    }),
  ),
  generation: Type.Optional(
    Ordinal('As this generation scores it. Without `asOf`, under the records and limits that it learned from.'),
  ),
});

const MOMENT = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

/** The first millisecond after the day or the time. */
function endOf(text: string): Date {
  // An offset's plus sign arrives as a space unless it is encoded.
  const [, day, time] = MOMENT.exec(text.replace(/ (?=\d\d:\d\d$)/, '+')) ?? [];
  const end = day && isoDate(dayNumber(day)) === day && Date.parse(day + (time ?? 'T23:59:59.999Z')) + 1;
  if (!end) throw invalidAt('/asOf', say('not-a-moment', { text }));
  return new Date(end);
}

/** A sample that came after a version is taken as it first arrived. */
async function versionWithSample(db: Database, program: Program, version: number, id: string): Promise<number> {
  if ((await statementsOf(db, { ...program, version }, [id])).has(id)) return version;
  const first = (await statementsOf(db, program, [id])).get(id)?.[0];
  return (await liveBatches(db, program)).find((batch) => batch.id === first?.batch)?.publishedVersion ?? version;
}

/** The program as the query asks for it. */
export async function programAsked(db: Database, program: Program, id: string, query: Static<typeof AsItStood>) {
  const { asOf, generation } = query;
  const then = asOf === undefined ? undefined : await programBefore(db, program, endOf(asOf));
  if (generation === undefined) return then ?? program;
  const learned = await readGeneration(db, program.id, generation, ['version']);
  const version = then?.version ?? (await versionWithSample(db, program, learned.version, id));
  return programAt(program, { version, generation });
}
