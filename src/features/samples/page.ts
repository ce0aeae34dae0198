import { presentSamples } from '../../core/views/present.ts';
import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import type { View } from '../../core/views/views.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { Page } from './paging.ts';

export async function presentPage(db: Database, view: View, { rows, next }: Page) {
  const items = (await presentSamples(db, view, rows)).map(({ sample }) => sample);
  return { generation: view.program.generation, items, next };
}

export default async function presentLargePage({ db }: TaskContext, { view, page }: { view: SentView; page: Page }) {
  return presentPage(db, await receiveView(db, view), page);
}
