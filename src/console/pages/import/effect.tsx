import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/import.ts';
import { Figure, Figures } from '../../components/figures.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { goodSamples, type Reading, totalOf } from './reading.ts';

const NAMED = 20;

/** What a batch does to the program. */
export function Effect({ reading }: { reading: Reading }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const { samples, results, failing, errors, noLongerFailing } = reading;
  const cleared = [...new Set(noLongerFailing.map(({ id }) => id))];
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
      {cleared.length > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} title={t.noLongerFailing(count(cleared.length))}>
          {cleared.slice(0, NAMED).join(', ')}
          {cleared.length > NAMED && ' …'}
        </Alert>
      )}
    </>
  );
}
