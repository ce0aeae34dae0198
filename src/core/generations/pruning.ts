import { sql } from 'kysely';
import { dropBlobs } from '../../platform/blobs.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { changeProgram, listPrograms, type Program } from '../programs/repository.ts';

/** Every generation is kept whole for this long after the next one is trained. */
const DAYS_KEPT_WHOLE = 30;
const NEWEST_KEPT_WHOLE = 20;
const DAY_SECONDS = 86_400;

/** Generations that were replaced long ago and many times over, and that nobody ever went back to. */
async function findOutdated(tx: Database, { id, generation }: Program) {
  const { rows } = await sql<{ number: number; replacedThatDay: boolean }>`
    select old.number, (old.created_at at time zone 'UTC')::date = (next.created_at at time zone 'UTC')::date as replaced_that_day
    from generations old join generations next on next.program_id = old.program_id and next.number = old.number + 1
    where old.program_id = ${id} and old.number is distinct from ${generation} and old.model is not null
      and next.created_at < ${secondsFromNow(-DAYS_KEPT_WHOLE * DAY_SECONDS)}
      and old.number <= (select max(number) from generations where program_id = ${id}) - ${NEWEST_KEPT_WHOLE}
      and old.number::text not in (
        select subject from audit where program_id = ${id} and action = 'generation.activated')`.execute(tx);
  return rows;
}

async function dropForecasts(tx: Database, programId: number, generations: number[]): Promise<void> {
  await sql`delete from generation_forecasts where program_id = ${programId} and generation = any(${generations})`.execute(
    tx,
  );
  const used = tx.selectFrom('generationForecasts').select('forecast').where('programId', '=', programId);
  const unused = tx.deleteFrom('forecasts').where('programId', '=', programId).where('number', 'not in', used);
  for (const { id } of await unused.returning('id').execute()) await dropBlobs(tx, id);
}

/**
 * An outdated generation loses its forecast. It keeps its risk model if it was the last of its day, since that gives the
 * scores as they stood on that date. Its report always stays.
 */
export async function pruneGenerations(db: Database): Promise<void> {
  for (const { id } of await listPrograms(db)) {
    // Under the lock, so that nobody goes back to a generation while it is removed.
    await changeProgram(db, id, async (tx, program) => {
      const outdated = await findOutdated(tx, program);
      if (outdated.length === 0) return;
      await dropForecasts(
        tx,
        id,
        outdated.map(({ number }) => number),
      );
      const removed = outdated.filter(({ replacedThatDay }) => replacedThatDay).map(({ number }) => number);
      await sql`
        update generations set importance = null, scheme = null, model = null, onnx = null
        where program_id = ${id} and number = any(${removed})`.execute(tx);
    });
  }
}
