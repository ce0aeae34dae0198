import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/import.ts';
import { Figure, Figures } from '../../components/figures.tsx';
import { totalOf } from '../../components/findings.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages, wordFor } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { goodSamples, type Reading } from './reading.ts';

const NAMED = 20;

/** The failures that a batch or a withdrawal ends, each with what it is now. */
export function Cleared({
  failures,
  title,
}: {
  failures: Reading['noLongerFailing'];
  title: (count: string) => string;
}) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const verdicts = { ...useWords().verdicts, dropped: t.dropped };
  if (failures.length === 0) return null;
  const lines = failures
    .slice(0, NAMED)
    .map(({ id, analyte, verdict }) => t.cleared(analyte ? `${id} (${analyte})` : id, wordFor(verdicts, verdict)));
  return (
    <Alert color="yellow" icon={<TriangleAlert />} title={title(count(new Set(failures.map(({ id }) => id)).size))}>
      {lines.join(' · ')}
      {failures.length > NAMED && ' …'}
    </Alert>
  );
}

/** What a batch does to the program. */
export function Effect({ reading }: { reading: Reading }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const { samples, results, failing, errors, noLongerFailing } = reading;
  if (goodSamples(reading) === 0) return null;
  return (
    <>
      <Figures>
        <Figure label={t.added} value={count(samples.added)} />
        <Figure label={t.revised} value={count(samples.revised)} />
        <Figure label={t.unchanged} value={count(samples.unchanged)} />
        <Figure label={t.results} value={count(results)} />
        <Figure label={t.failing} value={count(failing)} />
        <Figure label={t.errors} value={count(totalOf(errors))} />
      </Figures>
      <Cleared failures={noLongerFailing} title={t.noLongerFailing} />
    </>
  );
}
