import { Alert, Group } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { messages } from '../../../messages/console/settings.ts';
import type { Answer } from '../../api/types.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';

export type VerdictChanges = Answer<'/v1/programs/{name}', 'put'>['changed'];

const MOST_LINKS = 20;

/** What a change of settings or limits did to the verdicts. Samples that it cleared are named, for checking. */
export function Rejudged({ changed, caution }: { changed: VerdictChanges | undefined; caution?: string }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const linkTo = useLinkTo();
  if (!changed) return null;
  const { samples, nowFailing, noLongerFailing } = changed;
  return (
    <Alert role="status" color={samples > 0 || caution ? 'yellow' : 'green'} icon={<CircleCheck />} title={t.saved}>
      {samples > 0 ? t.rejudged(count(samples), count(nowFailing), count(noLongerFailing.length)) : t.noneRejudged}
      {caution && <div>{caution}</div>}
      <Group gap="0 12px">
        {noLongerFailing.slice(0, MOST_LINKS).map((id) => (
          <TextLink key={id} to={linkTo('/samples', { id })}>
            {id}
          </TextLink>
        ))}
        {noLongerFailing.length > MOST_LINKS && '…'}
      </Group>
    </Alert>
  );
}
