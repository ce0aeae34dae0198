import { entriesByIdPrefix } from '../../core/batches/entries.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { AttributeName } from '../../domain/columnar/dataset.ts';
import type { Database } from '../../platform/database.ts';
import { findRepeats, MADE_ID_PREFIX } from '../../reading/check/made-ids.ts';
import type { Reading } from '../../reading/reading.ts';

/** Gives each sample that came without an id that of the stored sample which it repeats. Says whether any id changed. */
export async function adoptStoredIds(db: Database, program: Program, reading: Reading, attributes: AttributeName[]) {
  const { withoutIds, attributeKeys } = reading;
  if (withoutIds.length === 0) return false;
  const dates = [...new Set(withoutIds.map(({ sampledOn }) => sampledOn))];
  const stored = await entriesByIdPrefix(db, program, MADE_ID_PREFIX, dates);
  const repeats = findRepeats(withoutIds, stored, {
    stored: new Set(attributes.map(({ key }) => key)),
    sent: attributeKeys,
  });
  for (const entry of withoutIds) entry.id = repeats.get(entry.id) ?? entry.id;
  return repeats.size > 0;
}
