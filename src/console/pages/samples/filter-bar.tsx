import { Checkbox, Group } from '@mantine/core';
import { messages as harmMessages } from '../../../messages/console/harm.ts';
import { messages } from '../../../messages/console/samples.ts';
import { terms } from '../../../messages/console/terms.ts';
import { useIsLoaded } from '../../api/reference.ts';
import { useAddress } from '../../components/address.ts';
import { DayField } from '../../components/day-field.tsx';
import { ParamSelect } from '../../components/param-select.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { ValueFilter } from './value-filter.tsx';

function ChoiceFilter({ name, label, choices }: { name: string; label: string; choices: Record<string, string> }) {
  const t = useMessages(messages);
  const [params] = useAddress();
  const value = params.getAll(name).join(',');
  // A link may ask for several at once.
  const data = [...new Set(['', ...Object.keys(choices), value])].map((choice) => ({
    value: choice,
    label:
      choice
        .split(',')
        .map((one) => wordFor(choices, one))
        .join(' / ') || t.any,
  }));
  return <ParamSelect param={name} size="xs" label={label} data={data} value={value} />;
}

export function FilterBar() {
  const { t, words } = useText(messages);
  const [params, change] = useAddress();
  const harm = useMessages(harmMessages);
  const hasDoses = useIsLoaded('doses');
  return (
    <Group role="search" aria-label={t.filters} gap="xs" align="flex-end">
      <ChoiceFilter name="verdict" label={words.verdict} choices={words.verdicts} />
      <ChoiceFilter name="level" label={useMessages(terms).level.name} choices={words.levels} />
      {hasDoses && <ChoiceFilter name="harm" label={harm.harm} choices={harm.filters} />}
      <ChoiceFilter name="strategy" label={t.strategy} choices={words.strategies} />
      <DayField name="from" label={t.from} />
      <DayField name="to" label={t.to} />
      <ValueFilter />
      <Checkbox
        size="xs"
        mb={7}
        label={t.review}
        checked={params.get('review') === 'true'}
        onChange={({ currentTarget }) => change({ review: currentTarget.checked ? 'true' : null })}
      />
    </Group>
  );
}
