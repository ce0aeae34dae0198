import { Checkbox, NativeSelect } from '@mantine/core';
import { useAddress } from '../../components/address.ts';
import { useMessages } from '../../language/language.ts';
import { messages } from './messages.ts';

type Order = keyof typeof messages.en.orders;

interface Weighed {
  weight: number;
  samples: number;
  failures: number;
  corrected: boolean;
}

const RANKS: Record<Order, (row: Weighed) => number> = {
  highest: ({ weight }) => -weight,
  lowest: ({ weight }) => weight,
  samples: ({ samples }) => -samples,
  failures: ({ failures }) => -failures,
  attribute: () => 0,
};

/** The rows as the address orders and filters them, and the controls for that. The first of `orders` is the default. */
export function useArranged<Row extends Weighed>(all: Row[], orders: Order[]) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const order = orders.find((name) => name === params.get('order')) ?? orders[0]!;
  const onlyCorrected = params.has('corrected');
  const rows = all.filter((row) => row.corrected || !onlyCorrected).sort((a, b) => RANKS[order](a) - RANKS[order](b));
  const controls = (
    <>
      <NativeSelect
        label={t.order}
        value={order}
        data={orders.map((value) => ({ value, label: t.orders[value] }))}
        onChange={(event) => change({ order: event.currentTarget.value })}
      />
      <Checkbox
        mb={8}
        label={t.onlyCorrected}
        checked={onlyCorrected}
        onChange={(event) => change({ corrected: event.currentTarget.checked ? 'true' : null })}
      />
    </>
  );
  return { rows, controls };
}
