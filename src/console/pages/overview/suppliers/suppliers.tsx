import { Group, Paper } from '@mantine/core';
import { messages } from '../../../../messages/console/suppliers.ts';
import type { Dimensions } from '../../../api/dimensions.ts';
import { useAddress } from '../../../components/address.ts';
import { DayField } from '../../../components/day-field.tsx';
import { ParamSelect } from '../../../components/param-select.tsx';
import { Empty } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useAttributeName } from '../../../language/words.ts';
import { Funnel } from './funnel.tsx';
import { OneSupplier } from './one-supplier.tsx';
import { SupplierList } from './supplier-list.tsx';

export function Suppliers({ dimensions }: { dimensions: Dimensions }) {
  const t = useMessages(messages);
  const attributeName = useAttributeName();
  const [params] = useAddress();
  const choices = dimensions.attributes.filter(({ derived, role }) => !derived && role !== 'food');
  const chosen =
    choices.find(({ name }) => name === params.get('attribute')) ?? choices.find(({ role }) => role === 'producer');
  const [supplier, from, to] = ['supplier', 'from', 'to'].map((name) => params.get(name) ?? undefined);
  const question = chosen && { attribute: chosen.name, from, to };

  if (question && supplier) return <OneSupplier question={question} dimensions={dimensions} name={supplier} />;
  return (
    <>
      <Paper withBorder p="md">
        <Group role="search" aria-label={t.which} gap="xs" align="flex-end">
          <ParamSelect
            param="attribute"
            size="xs"
            w={{ base: '100%', xs: 'auto' }}
            label={t.namedBy}
            value={chosen?.name ?? ''}
            data={[
              ...(chosen ? [] : [{ value: '', label: t.choose }]),
              ...choices.map(({ name }) => ({ value: name, label: attributeName(name) })),
            ]}
          />
          <DayField name="from" label={t.from} />
          <DayField name="to" label={t.to} />
        </Group>
      </Paper>
      {question ? (
        <>
          <Funnel question={question} />
          <SupplierList question={question} />
        </>
      ) : (
        <Empty title={t.noProducer}>{t.noProducerHint}</Empty>
      )}
    </>
  );
}
