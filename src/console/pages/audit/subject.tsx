import type { ReactNode } from 'react';
import { messages } from '../../../messages/console/audit.ts';
import type { Answer, Verdict } from '../../api/types.ts';
import { CorrectedNumbers, type ShownChange } from '../../components/corrected-numbers.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { useText } from '../../language/text.ts';
import { useCaseDetails } from '../cases/history.tsx';
import { useDetailLines } from './details.ts';

type AuditEvent = Answer<'/v1/audit'>['items'][number];

const MOST_LISTED = 500;

function Upgrade({ event: { program, details } }: { event: AuditEvent }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const verdicts = details.verdicts as { id: string; from: Verdict; to: Verdict }[];
  return (
    <details>
      <summary>{t.upgrade(format.count(verdicts.length))}</summary>
      <DataTable
        label={t.actions['verdicts.changed']}
        rows={verdicts.slice(0, MOST_LISTED)}
        maxHeight={320}
        columns={[
          {
            header: words.sample,
            cell: ({ id }) => <TextLink to={linkTo('/samples', { program, id })}>{id}</TextLink>,
          },
          { header: words.verdict, cell: ({ from, to }) => `${words.verdicts[from]} → ${words.verdicts[to]}` },
        ]}
      />
      {verdicts.length > MOST_LISTED && t.andMore}
    </details>
  );
}

/** What an action was done to, and what it changed. */
export function Subject({ event }: { event: AuditEvent }) {
  const { action, subject, program, details } = event;
  const { t, words } = useText(messages);
  const linkTo = useLinkTo();
  const linesOf = useDetailLines();
  const describeCase = useCaseDetails();
  const [kind] = action.split('.');
  if (kind === 'correction') return <CorrectedNumbers changes={details.changes as ShownChange[]} />;
  if (details.upgrade) return <Upgrade event={event} />;

  const name = String(details.filename ?? details.name ?? details.url ?? details.email ?? details.message ?? '');
  const link = (path: string, param: string, label: string) => (
    <TextLink to={linkTo(path, { program, [param]: subject })}>{label}</TextLink>
  );
  const titles: Record<string, ReactNode> = {
    generation: link('/generations', 'generation', words.generation(Number(subject))),
    alert: link('/alerts', 'id', name || t.details),
    case: link('/cases', 'id', name),
    plan: subject,
  };
  return (
    <>
      {titles[kind!] ?? name}
      <Note className="lines">{kind === 'case' ? describeCase(details) : linesOf(details)}</Note>
    </>
  );
}
