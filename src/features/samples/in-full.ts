import type { Static } from 'typebox';
import { presentSamples } from '../../core/views/present.ts';
import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import type { View } from '../../core/views/views.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { SampleInFull } from './schemas.ts';

/** A sample's row in the view, and what other features say of it. */
export type OneSample = { row: number } & Pick<Static<typeof SampleInFull>, 'reasons' | 'screenings'>;

export async function presentInFull(db: Database, view: View, { row, reasons, screenings }: OneSample) {
  const { sample, statements } = (await presentSamples(db, view, [row]))[0]!;
  return { ...sample, reasons, revisions: statements, screenings };
}

export default async function presentLargeSample(
  { db }: TaskContext,
  { view, one }: { view: SentView; one: OneSample },
) {
  return presentInFull(db, await receiveView(db, view), one);
}
