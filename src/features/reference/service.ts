import { randomUUID } from 'node:crypto';
import { type Actor, record } from '../../core/audit.ts';
import { listPrograms, lockProgram, type Program, readLimits } from '../../core/programs/repository.ts';
import { reportVerdictChanges } from '../../core/programs/verdict-changes.ts';
import { lockReference, rowsBlob } from '../../core/reference/repository.ts';
import type { Services } from '../../core/services.ts';
import type { ReferenceKind } from '../../domain/reference/tables.ts';
import { writeBlob } from '../../platform/blobs.ts';
import type { Database } from '../../platform/database.ts';

interface Change {
  kind: ReferenceKind;
  /** Null to remove the table. */
  table: { bytes: Uint8Array; digest: string; rows: number; edition: string | null; filename?: string } | null;
  actor: Actor;
  reason?: string;
}

/** Newest first. */
async function loadsOf(db: Database, kind: ReferenceKind) {
  const loads = await db.selectFrom('referenceTables').selectAll().where('kind', '=', kind).orderBy('number').execute();
  return loads.map((load, at) => ({ ...load, version: at + 1, loaded: load.digest !== null })).reverse();
}

export async function describeTable(db: Database, kind: ReferenceKind) {
  const history = await loadsOf(db, kind);
  const never = { version: 0, loaded: false, rows: 0, filename: null, edition: null, loadedBy: null, loadedAt: null };
  return { ...(history[0] ?? never), kind, history };
}

/** One transaction stores the table and changes every program, so no reader sees one without the other. */
function store({ db, commitChange }: Services, { kind, table, actor, reason }: Change) {
  return db.transaction().execute(async (tx) => {
    await lockReference(tx);
    const [last] = await loadsOf(tx, kind);
    const { bytes, digest = null, rows = 0, edition = null, filename = null } = table ?? {};
    if ((last?.digest ?? null) === digest) return [];

    const id = randomUUID();
    const { number } = await tx
      .insertInto('referenceTables')
      .values({ id, kind, digest, rows, edition, filename, loadedBy: actor.name })
      .returning('number')
      .executeTakeFirstOrThrow();
    if (bytes) await writeBlob(tx, rowsBlob(id), bytes);
    const event = { action: table ? 'reference.loaded' : 'reference.removed', actor, reason } as const;
    const details = { tableVersion: (last?.version ?? 0) + 1, rows, previousRows: last?.rows ?? 0, edition, filename };
    await record(tx, { ...event, programId: null, subject: kind, details });

    const changes = [];
    for (const { id: programId } of await listPrograms(tx)) {
      const before = await lockProgram(tx, programId);
      const { program: after } = await commitChange(tx, before, {
        ...event,
        affects: 'rules',
        affectsAlerts: true,
        async write({ version }) {
          await tx.insertInto('referenceChanges').values({ programId, version, number }).execute();
          return { subject: kind, details: { version, ...details } };
        },
      });
      changes.push({ before, after });
    }
    return changes;
  });
}

/** A catalogue of foods can give a result another of the table's limits. One of analytes can also merge results. */
async function mayChangeVerdicts(db: Database, kind: ReferenceKind, program: Program): Promise<boolean> {
  return kind === 'analytes' || (kind === 'foods' && (await readLimits(db, program)).length > 0);
}

export async function replaceTable(services: Services, change: Change) {
  const changes = await store(services, change);
  const changed = [];
  for (const { before, after } of changes) {
    if (!(await mayChangeVerdicts(services.db, change.kind, after))) continue;
    const verdicts = await reportVerdictChanges(services, before, after, change.actor);
    if (verdicts.samples > 0 || verdicts.results) changed.push({ program: after.name, ...verdicts });
  }
  return { ...(await describeTable(services.db, change.kind)), changed };
}
