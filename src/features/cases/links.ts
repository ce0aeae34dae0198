// A case's alerts and samples.
import type { View } from '../../core/views/views.ts';
import { findRow, MISSING } from '../../domain/columnar/sample-table.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { readAlerts } from '../alerts/index.ts';
import { type Change, requireOpen } from './changing.ts';

export async function addAlerts({ tx, program, found, audit, handle }: Change, ids: string[]): Promise<void> {
  requireOpen(found);
  if (ids.length === 0) return;
  const alerts = await readAlerts(tx, program.id, ids);
  const unknown = ids.findIndex((id) => !alerts.some((alert) => alert.id === id.toLowerCase()));
  if (unknown >= 0) throw invalidAt(`/alerts/${unknown}`, say('no-alert', { id: ids[unknown]! }));
  const added = await tx
    .insertInto('caseAlerts')
    .values(alerts.map(({ id }) => ({ caseId: found.id, alertId: id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('alertId')
    .execute();
  if (added.length > 0) await audit('case.linked', { alerts: added.map(({ alertId }) => alertId) });
  const open = alerts.filter(({ state }) => state === 'open').map(({ id }) => id);
  await handle(open, 'acknowledged');
}

export async function removeAlert({ tx, found, audit }: Change, alertId: string, reason?: string): Promise<void> {
  requireOpen(found);
  const link = tx.deleteFrom('caseAlerts').where((row) => row.and({ caseId: found.id, alertId }));
  if ((await link.executeTakeFirst()).numDeletedRows > 0) await audit('case.unlinked', { alerts: [alertId] }, reason);
}

/** Only a follow-up may be named before its results arrive. Any other unknown id is a slip. */
export async function addSamples({ tx, found, audit }: Change, view: View, ids: string[], followUp = false) {
  requireOpen(found);
  if (ids.length === 0) return;
  const samples = ids.map((id) => id.trim());
  const unknown = followUp ? -1 : samples.findIndex((id) => findRow(view.dataset.table, id) === MISSING);
  if (unknown >= 0) throw invalidAt(`/samples/${unknown}`, say('no-sample-for-case', { id: samples[unknown]! }));
  const added = await tx
    .insertInto('caseSamples')
    .values([...new Set(samples)].map((sampleId) => ({ caseId: found.id, sampleId, followUp })))
    .onConflict((conflict) =>
      conflict.columns(['caseId', 'sampleId']).doUpdateSet({ followUp }).where('caseSamples.followUp', '!=', followUp),
    )
    .returning('sampleId')
    .execute();
  if (added.length > 0) await audit('case.linked', { samples: added.map(({ sampleId }) => sampleId), followUp });
}

export async function removeSample({ tx, found, audit }: Change, sampleId: string, reason?: string): Promise<void> {
  requireOpen(found);
  const link = tx.deleteFrom('caseSamples').where((row) => row.and({ caseId: found.id, sampleId }));
  if ((await link.executeTakeFirst()).numDeletedRows > 0) await audit('case.unlinked', { samples: [sampleId] }, reason);
}
