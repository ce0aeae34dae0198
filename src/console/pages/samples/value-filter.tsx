import { ActionIcon, Autocomplete, Group, NativeSelect } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/samples.ts';
import { useDimensions } from '../../api/dimensions.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress } from '../../components/address.ts';
import { Form } from '../../components/form.tsx';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { ATTRIBUTE_PREFIX } from './filters.ts';

/** Adds a filter on an attribute's value or an analyte. It offers the commonest, and takes any that is typed. */
export function ValueFilter() {
  const { t, words } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const [params, change] = useAddress();
  const fields = [
    ...(useDimensions().data?.attributes ?? []).map(({ name }) => ({
      value: ATTRIBUTE_PREFIX + name,
      label: attributeName(name),
    })),
    { value: 'analyte', label: words.analyte },
  ];
  const [chosen, choose] = useState<string>();
  const [typed, setTyped] = useState('');
  const [isWanted, setWanted] = useState(false);
  const field = chosen ?? fields[0]!.value;
  const segments = useGet(
    '/v1/programs/{name}/risk',
    { path: { name: useProgram() }, query: { by: [field], sort: '-samples' } },
    { enabled: isWanted },
  );
  const offered = segments.data?.items.flatMap(({ segment }) =>
    Object.values(segment).filter((value) => value !== null),
  );

  const labelOf = (value: unknown) => valueName(field, value);

  function add(label: string) {
    const value = String(offered?.find((one) => labelOf(one) === label) ?? label);
    change({ [field]: field === 'analyte' ? value : [...new Set([...params.getAll(field), value])] });
    // Clear the field only after Autocomplete has written the picked option into it.
    queueMicrotask(() => setTyped(''));
  }

  return (
    <Form
      onSubmit={() => {
        if (typed.trim()) add(typed.trim());
      }}
    >
      <Group gap={4} align="flex-end" wrap="nowrap">
        <NativeSelect
          size="xs"
          w={130}
          label={t.filterBy}
          data={fields}
          value={field}
          onChange={(event) => choose(event.currentTarget.value)}
        />
        <Autocomplete
          size="xs"
          w={160}
          label={t.value}
          data={[...new Set(offered?.map(labelOf))]}
          limit={50}
          value={typed}
          onChange={setTyped}
          onFocus={() => setWanted(true)}
          onOptionSubmit={add}
        />
        <ActionIcon type="submit" variant="default" size={30} aria-label={t.add}>
          <Plus size={14} />
        </ActionIcon>
      </Group>
    </Form>
  );
}
