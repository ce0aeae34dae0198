// A case as the API shows it.

import { inPieces } from '../../core/batches/entries.ts';
import { presentSamples } from '../../core/views/present.ts';
import type { View } from '../../core/views/views.ts';
import { type CaseSample, scopeOf } from '../../domain/cases/scope.ts';
import { LIKENESSES, type Likeness } from '../../domain/cases/terms.ts';
import { type Trait, traitsOf } from '../../domain/cases/traits.ts';
import { MISSING } from '../../domain/columnar/sample-table.ts';
import type { Database } from '../../platform/database.ts';
import { readAlerts } from '../alerts/index.ts';
import {
  actionsOf,
  alertIdsOf,
  contentsOf,
  historyOf,
  liveAlerts,
  notesOf,
  requireCase,
  type StoredCase,
} from './repository.ts';

export async function readCase(db: Database, programId: number, id: string) {
  const found = await requireCase(db, programId, id);
  return {
    ...found,
    alerts: await readAlerts(db, programId, await alertIdsOf(db, id)),
    notes: await notesOf(db, id),
    actions: await actionsOf(db, id),
    history: await historyOf(db, found.id),
  };
}

export async function readScope(db: Database, view: View, found: StoredCase) {
  const [contents] = await contentsOf(db, found.programId, [found]);
  return { ...scopeOf(traitsOf(view), contents!), added: new Set(contents!.samples.map(({ id }) => id)) };
}

type Scope = Awaited<ReturnType<typeof readScope>>;

/** Each likeness outweighs all those after it. */
const strengthOf = (shares: Likeness[]) => shares.reduce((sum, one) => sum + 2 ** -LIKENESSES.indexOf(one), 0);

/** The alerts that need attention and belong with the case, most alike first. */
export async function suggestAlerts(db: Database, view: View, found: StoredCase) {
  const scope = await readScope(db, view, found);
  const others = await liveAlerts(db, found.programId)
    .where('state', 'in', ['open', 'acknowledged'])
    .where('id', 'not in', db.selectFrom('caseAlerts').select('alertId').where('caseId', '=', found.id))
    .orderBy('raisedOn', 'desc')
    .orderBy('id')
    .execute();
  return others
    .map((alert) => ({ id: alert.id, shares: scope.likenessesOf(alert) }))
    .filter(({ shares }) => shares.length > 0)
    .sort((a, b) => strengthOf(b.shares) - strengthOf(a.shares));
}

export async function presentSuggestions(
  db: Database,
  programId: number,
  suggested: { id: string; shares: Likeness[] }[],
) {
  const alerts = await readAlerts(
    db,
    programId,
    suggested.map(({ id }) => id),
  );
  const byId = new Map(alerts.map((alert) => [alert.id, alert]));
  return suggested.map(({ id, shares }) => ({ ...byId.get(id)!, shares }));
}

export async function presentCaseSamples(db: Database, view: View, scope: Scope, samples: CaseSample[]) {
  const traits = traitsOf(view);
  const matters = ({ analyte, verdict }: { analyte: string; verdict: string }) =>
    verdict === 'fail' || scope.analytes.has(view.rules.nameAnalyte(analyte).key);
  const presented = [];
  for (const piece of inPieces(samples)) {
    const rows = piece.map(({ row }) => row).filter((row) => row !== MISSING);
    const stored = new Map((await presentSamples(db, view, rows)).map(({ sample }) => [sample.id, sample]));
    for (const { id, row, relation } of piece) {
      const sample = stored.get(id);
      const named = (trait: Trait) => (sample && traits.valueOf(trait, row)?.value.toString()) ?? null;
      presented.push({
        id,
        relation,
        added: scope.added.has(id),
        verdict: sample?.verdict ?? null,
        sampledOn: sample?.sampledOn ?? null,
        sampledOnPrecision: sample?.sampledOnPrecision,
        food: named('food'),
        firm: named('firm'),
        lot: named('lot'),
        results: (sample?.results ?? []).filter(matters).map(({ analyte, value, unit, limit, limitUnit, verdict }) => ({
          analyte,
          value,
          unit,
          limit,
          limitUnit,
          verdict,
        })),
      });
    }
  }
  return presented;
}
