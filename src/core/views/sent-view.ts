import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database.ts';
import { type ProgramRules, readRules } from '../programs/repository.ts';
import type { View } from './views.ts';

/** A view as a thread is sent it. Rules hold functions, so the thread reads its own. */
export type SentView = Omit<View, 'rules'>;

/** Kept from task to task, since one export is many tasks, and a table of limits may be large. */
const recentRules = new LRUCache<string, ProgramRules>({ max: 4, ttl: 60_000, ttlAutopurge: true });

export const sendView = ({ rules: _, ...view }: View): SentView => view;

export async function receiveView(db: Database, view: SentView): Promise<View> {
  const key = `${view.program.id} ${view.program.rulesVersion}`;
  const rules = recentRules.get(key) ?? (await readRules(db, view.program));
  recentRules.set(key, rules);
  return { ...view, rules };
}
