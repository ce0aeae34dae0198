import type { Database } from '../../platform/database.ts';

export const EVENT_TYPES = ['alert.raised', 'alert.retracted'] as const;

export interface Announcement {
  type: (typeof EVENT_TYPES)[number];
  program: { id: number; name: string };
  data: object;
}

/** Call it in the transaction of the change. */
export async function announce(_tx: Database, _announcement: Announcement): Promise<void> {}
