import { Checkbox } from '@mantine/core';
import { messages } from '../../../messages/console/weights.ts';
import { useAddress } from '../../components/address.ts';
import { ParamSelect } from '../../components/param-select.tsx';
import { useMessages } from '../../language/language.ts';

type Order = keyof typeof messages.en.orders;

/** The order and filter that the address gives, and the controls for them. The first of `orders` is the default. */
export function useSortAndFilter<Offered extends Order>(orders: readonly Offered[]) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const order = orders.find((name) => name === params.get('order')) ?? orders[0]!;
  const onlyCorrected = params.has('corrected');
  const controls = (
    <>
      <ParamSelect
        param="order"
        size="xs"
        label={t.order}
        value={order}
        data={orders.map((value) => ({ value, label: t.orders[value] }))}
      />
      <Checkbox
        size="xs"
        mb={7}
        label={t.onlyCorrected}
        checked={onlyCorrected}
        onChange={(event) => change({ corrected: event.currentTarget.checked ? 'true' : null })}
      />
    </>
  );
  return { order, onlyCorrected, controls };
}
