import type { Dataset } from '../../domain/columnar/dataset.ts';
import type { Draft, Line } from '../../domain/plans/plan.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { type CurrentHistory, openForecaster } from '../forecast/index.ts';
import { suspectSamples } from '../spectral/index.ts';
import { draftPlan } from './draft-plan.ts';
import type { Asked } from './repository.ts';

export interface ProgramNow extends CurrentHistory {
  dataset: Dataset;
}

/** Drafts a plan from the program as it stands. Call it in a worker thread. */
export async function planNow(db: Database, now: ProgramNow, { request, list }: Asked, taken?: Line[]): Promise<Draft> {
  const forecaster = await openForecaster(db, now);
  const ids = list?.rows === 'candidates' && list.items.map(({ entry }) => entry.id);
  const suspects = ids ? await suspectSamples(db, now.program.id, ids) : undefined;
  const draft = await draftPlan({ ...forecaster, dataset: now.dataset }, request, list, { suspects, taken });
  return forecaster.isFrozen ? { ...draft, notes: [...draft.notes, say('plan-history-frozen')] } : draft;
}
