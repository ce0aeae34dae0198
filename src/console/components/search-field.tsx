import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useAddress } from './address.ts';

const PAUSE_MS = 200;

/** Writes the URL's parameter `search`, when the typing pauses. */
export function SearchField(props: TextInputProps) {
  const [params, change] = useAddress();
  const search = params.get('search') ?? '';
  const write = useDebouncedCallback((text: string) => change({ search: text || null }, { replace: true }), PAUSE_MS);

  // The URL lags behind typing, so it sets the field only while the field has no focus.
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.activeElement !== field.current) field.current!.value = search;
  }, [search]);

  return (
    <TextInput
      ref={field}
      type="search"
      maxLength={200}
      leftSection={<Search size={15} />}
      onChange={({ currentTarget }) => write(currentTarget.value)}
      onBlur={() => write.flush()}
      {...props}
    />
  );
}
