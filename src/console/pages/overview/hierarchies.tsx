import { Anchor, Breadcrumbs } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/harm.ts';
import { addressOf } from '../../api/files.ts';
import { useIsLoaded } from '../../api/reference.ts';
import type { Answer } from '../../api/types.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Failure } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { Period } from './segments.ts';

const HIERARCHY = '/v1/programs/{name}/hierarchy/{kind}';
type Group = Answer<typeof HIERARCHY>['items'][number];

function Hierarchy({ kind, period }: { kind: 'foods' | 'analytes'; period: Period }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const params = { path: { name: useProgram(), kind }, query: period };
  const { data, error } = useWholeList(HIERARCHY, params);
  const [opened, setOpened] = useState<Group[]>([]);
  const groups = data?.items ?? [];
  if (groups.length === 0) return <Failure error={error} />;

  const membersOf = (code: string | null) => groups.filter(({ parent }) => parent === code);
  // A level with one group says nothing that the next does not.
  let rows = membersOf(opened.at(-1)?.code ?? null);
  while (rows.length === 1 && membersOf(rows[0]!.code).length > 0) rows = membersOf(rows[0]!.code);

  const opener = (label: string, path: Group[]) => (
    <Anchor key={path.length} component="button" size="sm" ta="start" onClick={() => setOpened(path)}>
      {label}
    </Anchor>
  );
  const samplesOf = ({ level, name, samples }: Group) =>
    kind === 'foods' ? (
      <TextLink to={linkTo('/samples', { ...period, [`attributes.food_level_${level}`]: name })}>
        {format.count(samples)}
      </TextLink>
    ) : (
      format.count(samples)
    );
  return (
    <Panel
      title={t.hierarchy[kind]}
      lead={t.hierarchyLead}
      actions={<Downloads size="xs" address={addressOf(HIERARCHY, params)} />}
    >
      {opened.length > 0 && (
        <Breadcrumbs style={{ flexWrap: 'wrap' }}>
          {opener(t.allGroups, [])}
          {opened.map(({ name }, place) => opener(name, opened.slice(0, place + 1)))}
        </Breadcrumbs>
      )}
      <DataTable
        label={t.hierarchy[kind]}
        rows={rows}
        maxHeight={320}
        columns={[
          {
            header: t.group,
            cell: (group) => (membersOf(group.code).length > 0 ? opener(group.name, [...opened, group]) : group.name),
          },
          { header: kind === 'foods' ? words.samples : t.foundIn, numeric: true, cell: samplesOf },
          { header: t.failing, numeric: true, cell: ({ failures }) => format.count(failures) },
        ]}
      />
    </Panel>
  );
}

/** The catalogues' groups, to open one level at a time. */
export function Hierarchies({ period }: { period: Period }) {
  const [hasFoods, hasAnalytes] = [useIsLoaded('foods'), useIsLoaded('analytes')];
  if (!hasFoods && !hasAnalytes) return null;
  return (
    <div className="panels" key={JSON.stringify(period)}>
      {hasFoods && <Hierarchy kind="foods" period={period} />}
      {hasAnalytes && <Hierarchy kind="analytes" period={period} />}
    </div>
  );
}
