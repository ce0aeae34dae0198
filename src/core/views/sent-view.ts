import type { Database } from '../../platform/database.ts';
import { recentRules } from './recent.ts';
import type { View } from './views.ts';

/** A view as a thread is sent it. Rules hold functions, so the thread reads its own. */
export type SentView = Omit<View, 'rules'>;

export const sendView = ({ rules: _, ...view }: View): SentView => view;

export async function receiveView(db: Database, view: SentView): Promise<View> {
  return { ...view, rules: await recentRules(db, view.program) };
}
