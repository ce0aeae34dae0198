import { Button, Checkbox, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState } from 'react';
import { messages } from '../../../../messages/console/limits.ts';
import { DraftBar, useDryRun } from '../../../components/dry-run.tsx';
import { Errors, Warnings } from '../../../components/findings.tsx';
import { ReasonDialog } from '../../../components/reason-dialog.tsx';
import { Failure } from '../../../components/states.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { useProgram } from '../../../session/session.ts';
import { Mapping } from './mapping.tsx';
import { Changes, Effect, Unmatched } from './report.tsx';
import { type Defaults, type LimitsAnswer, putLimits } from './upload.ts';

interface DraftProps {
  file: File;
  /** How many limits the program has now. */
  stored: number;
  onCancel: () => void;
  onSaved: (answer: LimitsAnswer) => void;
}

/** A table on its way in: read by a dry run, again after each mend, and stored only when the person confirms. */
export function Draft({ file, stored, onCancel, onSaved }: DraftProps) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const name = useProgram();
  const [defaults, setDefaults] = useState<Defaults>({});
  const [mends, setMends] = useState(0);
  const [hasEdits, setHasEdits] = useState(false);
  const [skips, setSkips] = useState(false);
  const [confirming, dialog] = useDisclosure();
  const dryRun = useDryRun([name, defaults, mends], (signal) =>
    putLimits(name, file, { ...defaults, dryRun: true }, signal),
  );
  const answer = dryRun.data;
  const hasErrors = Boolean(answer?.errors.length);
  const isUsable = answer !== undefined && (answer.limits > 0 || !hasErrors);

  function status() {
    if (dryRun.isFetching) return t.reading;
    if (hasEdits) return t.saveFirst;
    if (!isUsable) return t.mendFirst;
    return hasErrors && !skips ? t.skipFirst : t.ready;
  }
  function readAgain(given: Defaults) {
    setDefaults(given);
    setHasEdits(false);
    setSkips(false);
    setMends(mends + 1);
  }
  async function replace(reason: string) {
    onSaved(await putLimits(name, file, { ...defaults, reason, onError: skips ? 'skip' : 'refuse' }));
  }

  const skipping = isUsable && (
    <Checkbox label={t.skip} checked={skips} onChange={({ currentTarget }) => setSkips(currentTarget.checked)} />
  );
  return (
    <>
      <DraftBar file={file} status={status()} isReading={dryRun.isFetching} onCancel={onCancel}>
        <Button disabled={status() !== t.ready} onClick={dialog.open}>
          {t.replace}
        </Button>
      </DraftBar>
      <Failure error={dryRun.error} retry={() => setMends(mends + 1)} />
      {answer && (
        <>
          {isUsable && <Effect answer={answer} />}
          <Errors errors={answer.errors} lead={t.badRowsLead} actions={skipping} />
          <Warnings warnings={answer.warnings} />
          <Changes answer={answer} />
          {isUsable && <Unmatched answer={answer} />}
          <Mapping answer={answer} defaults={defaults} onEdited={() => setHasEdits(true)} onApplied={readAgain} />
        </>
      )}
      {confirming && (
        <ReasonDialog title={t.replace} confirm={t.replace} change={replace} onClose={dialog.close}>
          <Text>{t.replaceHint(file.name, count(stored))}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
