import { sql } from 'kysely';
import type { Database } from '../../platform/database.ts';
import { addDeliveries } from './deliveries.ts';

export const EVENT_TYPES = ['alert.raised', 'alert.retracted'] as const;

export interface Announcement {
  type: (typeof EVENT_TYPES)[number];
  program: { id: number; name: string };
  data: object;
}

/** Call it in the transaction of the change, so that nothing is sent for a change that was not stored. */
export async function announce(tx: Database, { type, program, data }: Announcement): Promise<void> {
  const listeners = await tx
    .selectFrom('webhooks')
    .select('id')
    .where('enabled', '=', true)
    .where(sql<boolean>`(programs is null or ${program.name} = any(programs))`)
    .forKeyShare()
    .execute();
  await addDeliveries(
    tx,
    listeners.map(({ id }) => id),
    type,
    { program: program.name, ...data },
  );
}
