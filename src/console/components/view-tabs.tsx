import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAddress } from './address.ts';

interface ViewTabsProps<Name extends string> {
  labels: Record<Name, string>;
  /** `false` leaves a view out, as for a role that can't use it. */
  views: Record<Name, ReactNode>;
  /** URL parameters to keep when the tab changes. */
  kept?: string[];
}

/** A page's tabs. The URL's `view` parameter names the selected one. */
export function ViewTabs<Name extends string>({ labels, views, kept = [] }: ViewTabsProps<Name>) {
  const [params, change] = useAddress();
  const names = (Object.keys(views) as Name[]).filter((name) => views[name] !== false);
  const shown = names.find((name) => name === params.get('view')) ?? names[0]!;

  function show(view: string | null) {
    const filters = [...params.keys()].filter((name) => name !== 'program' && !kept.includes(name));
    change({ ...Object.fromEntries(filters.map((name) => [name, null])), view });
  }

  return (
    <Tabs value={shown} onChange={show} keepMounted={false}>
      <Tabs.List>
        {names.map((name) => (
          <Tabs.Tab key={name} value={name}>
            {labels[name]}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={shown} pt="md">
        <Stack key={shown}>{views[shown]}</Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
