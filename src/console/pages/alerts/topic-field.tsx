import { TextInput } from '@mantine/core';
import { messages } from '../../../messages/console/alerts.ts';
import { useAddress } from '../../components/address.ts';
import { useMessages } from '../../language/language.ts';

export const TOPICS = ['food', 'origin', 'analyte', 'producer'] as const;

/** A filter that takes effect on Enter, or when its field is left. */
export function TopicField({ topic }: { topic: (typeof TOPICS)[number] }) {
  const [params, change] = useAddress();
  const current = params.get(topic) ?? '';
  const apply = (typed: string) => typed.trim() !== current && change({ [topic]: typed.trim() || null });
  return (
    <TextInput
      key={current}
      size="xs"
      flex="1 1 130px"
      maw={200}
      label={useMessages(messages).topics[topic]}
      defaultValue={current}
      onBlur={({ currentTarget }) => apply(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && apply(currentTarget.value)}
    />
  );
}
