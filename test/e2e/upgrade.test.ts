import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { restore } from '../support/backups.ts';
import { serve } from '../support/command.ts';
import { freshStorage } from '../support/storage.ts';

// Release 0.2.0 wrote this backup. It had passed every sample but `unchanged-failure`.
const BACKUP = fileURLToPath(new URL('../backups/misjudged-by-0.2.0.backup', import.meta.url));

test('an upgrade judges stored samples again, and audits the changed verdicts once', async () => {
  const { settings, drop } = await freshStorage();
  onTestFinished(drop);
  await restore(BACKUP, settings);
  await (await serve(settings)).stop();
  const program = (await serve(settings)).program('meat');

  const misjudged = ['replicates', 'count', 'histamine', 'basis'];
  const failing = (await program.all('verdict=fail')).map(({ id }) => id);
  expect(failing.sort()).toEqual([...misjudged, 'unchanged-failure'].sort());
  expect((await program.get('/audit?action=verdicts.changed')).items).toMatchObject([
    {
      actor: 'tierwatch',
      details: {
        upgrade: true,
        samples: 4,
        nowFailing: 4,
        verdicts: misjudged.map((id) => ({ id, from: 'pass', to: 'fail' })),
      },
    },
  ]);
});
