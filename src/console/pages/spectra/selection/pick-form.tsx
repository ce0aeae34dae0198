import { Button, Checkbox, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/selection.ts';
import { answerOf, api } from '../../../api/client.ts';
import { useChange } from '../../../api/queries.ts';
import type { Body } from '../../../api/types.ts';
import { useAddress } from '../../../components/address.ts';
import { Form } from '../../../components/form.tsx';
import { NumberField } from '../../../components/number-field.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import type { Dataset } from '../types.ts';

type Method = Body<'/v1/spectral/selections'>['method'];

const USUAL_COUNT = 20;

export function PickForm({ dataset: { id: dataset, spectra, testRows, targets } }: { dataset: Dataset }) {
  const t = useMessages(messages);
  const [, change] = useAddress();
  const numeric = targets.filter(({ kind }) => kind === 'number').map(({ name }) => name);
  const [method, setMethod] = useState<Method>('hac-llr');
  const [count, setCount] = useState<number | undefined>(Math.min(USUAL_COUNT, spectra - testRows));
  const [target, setTarget] = useState(numeric[0]);
  const [compare, setCompare] = useState(target !== undefined);
  const { mutate, isPending, error } = useChange(() =>
    answerOf(api.POST('/v1/spectral/selections', { body: { dataset, method, count: count!, target, compare } })),
  );

  return (
    <Panel title={t.title} lead={t.lead}>
      <Form onSubmit={() => mutate(undefined, { onSuccess: ({ job }) => change({ selection: job }) })}>
        <Stack gap="xs">
          <SimpleGrid cols={2} spacing="xs">
            <NumberField label={t.count} defaultValue={count} min={1} onChange={setCount} whole required />
            {target !== undefined && (
              <NativeSelect
                label={t.target}
                data={numeric}
                value={target}
                onChange={({ currentTarget }) => setTarget(currentTarget.value)}
              />
            )}
          </SimpleGrid>
          <NativeSelect
            label={t.method}
            description={t.methods[method].meaning}
            data={Object.entries(t.methods)
              .filter(([value]) => value !== 'spxy' || target !== undefined)
              .map(([value, { name }]) => ({ value, label: name }))}
            value={method}
            onChange={({ currentTarget }) => setMethod(currentTarget.value as Method)}
          />
          {target !== undefined && (
            <Checkbox
              my={6}
              label={t.compare}
              checked={compare}
              onChange={({ currentTarget }) => setCompare(currentTarget.checked)}
            />
          )}
          <Failure error={error} />
          <Button type="submit" variant="default" ml="auto" loading={isPending}>
            {t.pick}
          </Button>
        </Stack>
      </Form>
    </Panel>
  );
}
