import { Anchor, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '../session/session.ts';
import { type Changes, changed } from './address.ts';

export function TextLink(
  props: AnchorProps & { to: string; children: ReactNode; 'aria-label'?: string; target?: string },
) {
  return <Anchor component={Link} inherit {...props} />;
}

/** The filters that pick a segment's samples, from a segment as the API gives it. */
export function segmentFilters(segment: object): Changes {
  return Object.fromEntries(
    Object.entries(segment).flatMap(([name, value]) => {
      if (name === 'analyte') return [[name, String(value)]];
      if (name !== 'month') return [[`attributes.${name}`, String(value ?? '')]];
      const [year, month] = String(value).split('-').map(Number);
      const lastDay = new Date(Date.UTC(year!, month!, 0)).getUTCDate();
      return [
        ['from', `${value}-01`],
        ['to', `${value}-${lastDay}`],
      ];
    }),
  );
}

/** Builds URLs within the current program, such as `linkTo('/samples', { alert })`. */
export function useLinkTo(): (path: string, params?: Changes) => string {
  const { program } = useSession();
  return (path, params) => `${path}?${changed(new URLSearchParams(), { program, ...params })}`;
}
