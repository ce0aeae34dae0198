import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { useAddress } from './address.ts';

/** A select that writes its choice to the URL's parameter `param`. An empty choice removes the parameter. */
export function ParamSelect({ param, ...select }: NativeSelectProps & { param: string }) {
  const [, change] = useAddress();
  return (
    <NativeSelect {...select} onChange={({ currentTarget }) => change({ [param]: currentTarget.value || null })} />
  );
}

/** A select's `data`, from labels by value. */
export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
