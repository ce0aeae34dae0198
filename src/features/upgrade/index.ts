import { THE_SERVICE } from '../../core/audit.ts';
import { changeProgram, programById } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import type { Task } from '../../platform/threads.ts';
import type changedVerdicts from './changed-verdicts.ts';

const COMPARE: Task<typeof changedVerdicts> = {
  lane: 'large-view',
  module: new URL('./changed-verdicts.js', import.meta.url),
};

/** Audits the stored verdicts that an upgrade has changed. Any number of processes may try at once, and one records it. */
export async function auditUpgrade({ db, log, threads, commitChange }: Services): Promise<void> {
  for (const { programId, version } of await db.selectFrom('rejudgings').selectAll().execute()) {
    const program = { ...(await programById(db, programId)), version };
    log.info({ program: program.name }, 'Judging the stored samples by the new rules');
    const changes = await threads.run(COMPARE, program).catch((err: unknown) => {
      log.error(
        { err, program: program.name },
        'The changed verdicts could not be listed, so the next start will try again',
      );
    });
    if (!changes) continue;
    await changeProgram(db, programId, async (tx, locked) => {
      const { numDeletedRows } = await tx
        .deleteFrom('rejudgings')
        .where('programId', '=', programId)
        .executeTakeFirst();
      if (numDeletedRows === 0n || changes.length === 0) return;
      const details = {
        upgrade: true,
        results: null,
        samples: changes.length,
        nowFailing: changes.filter(({ to }) => to === 'fail').length,
        noLongerFailing: changes.filter(({ from }) => from === 'fail').map(({ id }) => id),
        verdicts: changes,
      };
      await commitChange(tx, locked, {
        action: 'verdicts.changed',
        actor: THE_SERVICE,
        affects: 'rules',
        affectsAlerts: true,
        write: async ({ name, version }) => ({ subject: name, details: { version, ...details } }),
      });
    });
  }
}
