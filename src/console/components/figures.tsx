import { Anchor, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** A row of headline `Figure`s. */
export function Figures({ children }: { children: ReactNode }) {
  return <div className="figures">{children}</div>;
}

export function Figure({
  label,
  value,
  note,
  to,
}: {
  label: ReactNode;
  value: ReactNode;
  note?: ReactNode;
  to?: string;
}) {
  return (
    <Paper withBorder px="md" py="sm">
      <Text component="div" size="xs" c="dimmed" fw={500}>
        {label}
      </Text>
      <Text component="div" fz={24} fw={600} lh={1.35}>
        {to ? (
          <Anchor component={Link} to={to} inherit>
            {value}
          </Anchor>
        ) : (
          value
        )}
      </Text>
      <Text component="div" size="xs" c="dimmed">
        {note}
      </Text>
    </Paper>
  );
}

/** Names and their values. Those without a value are left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value != null)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
