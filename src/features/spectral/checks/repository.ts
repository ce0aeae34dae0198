import type { Database } from '../../../platform/database.ts';
import type { Comparison } from './schemas.ts';

interface Key {
  programId: number;
  model: string;
}

export interface Naming {
  analyte?: string | null;
  unit?: string | null;
}

export function findCheck(db: Database, { programId, model }: Key) {
  return db
    .selectFrom('modelChecks')
    .selectAll()
    .where((check) => check.and({ programId, model }))
    .$narrowType<{ comparison: Comparison | null }>()
    .executeTakeFirst();
}

export async function checkedModels(db: Database, programId: number): Promise<string[]> {
  const rows = await db.selectFrom('modelChecks').select('model').where('programId', '=', programId).execute();
  return rows.map(({ model }) => model);
}

/** Does nothing if the model has been deleted. */
export async function storeCheck(
  tx: Database,
  key: Key,
  columns: Naming | { margin: number | null; comparison: string },
) {
  if (
    !(await tx.selectFrom('spectralModels').select('id').where('id', '=', key.model).forKeyShare().executeTakeFirst())
  )
    return;
  await tx
    .insertInto('modelChecks')
    .values({ ...key, ...columns })
    .onConflict((conflict) => conflict.columns(['programId', 'model']).doUpdateSet(columns))
    .execute();
}

/** The widest margin that any program's results call for, or 0. */
export async function laboratoryMarginOf(db: Database, model: string): Promise<number> {
  const rows = await db.selectFrom('modelChecks').select('margin').where('model', '=', model).execute();
  return Math.max(0, ...rows.map(({ margin }) => margin ?? 0));
}
