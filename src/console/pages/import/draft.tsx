import { Button } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { useAction } from '../../api/action.ts';
import { upload } from '../../api/files.ts';
import { DraftBar, useDryRun } from '../../components/dry-run.tsx';
import { Errors, Warnings } from '../../components/findings.tsx';
import { Failure } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { Effect } from './effect.tsx';
import { Lookalikes } from './lookalikes.tsx';
import { Mapping } from './mapping.tsx';
import { Options } from './options.tsx';
import { Preview } from './preview.tsx';
import { canImport, type FileOptions, goodSamples } from './reading.ts';

const BATCHES = '/v1/programs/{name}/batches';

/** A file on its way in: read by a dry run, again after each mend, and stored only when the person confirms. */
export function Draft({
  file,
  onCancel,
  onStarted,
}: {
  file: File;
  onCancel: () => void;
  onStarted: (job: string) => void;
}) {
  const { t, format } = useText(messages);
  const path = { name: useProgram() };
  const [options, setOptions] = useState<FileOptions>({});
  const [mends, setMends] = useState(0);
  const [hasEdits, setHasEdits] = useState(false);
  const dryRun = useDryRun([options, mends], (signal) =>
    upload(BATCHES, { path, query: { ...options, dryRun: true } }, [file], signal),
  );
  const reading = dryRun.data;
  const skips = Boolean(reading?.errors.length);
  const hasBadDates = reading?.errors.some(({ code }) => code === 'unreadable-date' || code === 'ambiguous-date');
  const store = useAction(
    () => {
      const query = { ...options, onError: skips ? 'skip' : 'refuse' } as const;
      return upload<typeof BATCHES, 202>(BATCHES, { path, query, header: { prefer: 'respond-async' } }, [file]);
    },
    { onSuccess: ({ job }) => onStarted(job) },
  );
  const isReady = reading !== undefined && canImport(reading) && !dryRun.isFetching && !hasEdits;

  function status() {
    if (dryRun.isFetching) return t.reading;
    if (!reading) return t.unread;
    if (reading.duplicate) return t.duplicate;
    if (hasEdits) return t.saveFirst;
    return !canImport(reading) ? t.mendFirst : skips ? t.readyInPart : t.ready;
  }

  return (
    <>
      <DraftBar file={file} status={status()} isReading={dryRun.isFetching} onCancel={onCancel}>
        <Button disabled={!isReady} loading={store.isPending} onClick={() => store.mutate()}>
          {isReady && skips ? t.importGood(format.count(goodSamples(reading))) : t.confirm}
        </Button>
      </DraftBar>
      <Failure error={store.error} />
      <Failure error={dryRun.error} retry={() => setMends(mends + 1)} />
      {reading && (
        <>
          <Effect reading={reading} />
          <Errors
            errors={reading.errors}
            excerpt={reading.excerpt}
            lead={t.badRowsLead + (hasBadDates ? t.dateHint : '')}
          />
          <Warnings warnings={reading.warnings} />
          <Mapping reading={reading} onEdited={setHasEdits} onMended={() => setMends(mends + 1)} />
          <Preview reading={reading} />
          <Lookalikes newValues={reading.newValues} />
        </>
      )}
      {!dryRun.isPending && <Options options={options} reading={reading} onApply={setOptions} />}
    </>
  );
}
