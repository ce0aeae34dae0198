import { TextInput } from '@mantine/core';
import { useAddress } from './address.ts';

interface DayFieldProps {
  /** The URL's parameter that holds the day. */
  name: string;
  label: string;
  /** Shown until a day is chosen. */
  usual?: string;
}

export function DayField({ name, label, usual = '' }: DayFieldProps) {
  const [params, change] = useAddress();
  return (
    <TextInput
      type="date"
      size="xs"
      max="9999-12-31"
      label={label}
      value={params.get(name) ?? usual}
      onChange={({ currentTarget }) => change({ [name]: currentTarget.value || null }, { replace: true })}
    />
  );
}
