import { messages } from '../../../../messages/console/limits.ts';
import { VerdictBadge } from '../../../components/badges.tsx';
import { Figure, Figures } from '../../../components/figures.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Panel } from '../../../components/page.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { PagedTable } from './paged-table.tsx';
import type { LimitsAnswer } from './upload.ts';

export function Effect({ answer: { limits, changed } }: { answer: LimitsAnswer }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  return (
    <Figures>
      <Figure label={t.limitsRead} value={count(limits)} />
      <Figure label={t.wouldChange} value={count(changed.samples)} />
      <Figure label={t.wouldFail} value={count(changed.nowFailing)} />
      <Figure label={t.wouldClear} value={count(changed.noLongerFailing.length)} />
    </Figures>
  );
}

export function Changes({ answer: { preview = [], changed } }: { answer: LimitsAnswer }) {
  const { t, words } = useText(messages);
  const { count } = useFormats();
  const linkTo = useLinkTo();
  if (preview.length === 0) return null;
  return (
    <Panel
      title={t.changes}
      lead={preview.length < changed.samples && t.firstListed(count(preview.length), count(changed.samples))}
    >
      <PagedTable
        label={t.changes}
        rows={preview}
        columns={[
          {
            header: words.sample,
            // In a tab of its own, so that the file is not lost.
            cell: ({ id }) => (
              <TextLink to={linkTo('/samples', { id })} target="_blank">
                {id}
              </TextLink>
            ),
          },
          { header: t.before, cell: ({ before }) => <VerdictBadge verdict={before} /> },
          { header: t.after, cell: ({ after }) => <VerdictBadge verdict={after} /> },
        ]}
      />
    </Panel>
  );
}

/** Names with near matches come first, since those are the likely slips. */
export function Unmatched({ answer: { unmatched, nearMatches } }: { answer: LimitsAnswer }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const rows = (['analytes', 'foods'] as const)
    .flatMap((kind) => {
      const near = new Map(nearMatches[kind].map(({ name, near }) => [name, near]));
      return unmatched[kind].map((name) => ({ kind, name, near: near.get(name) ?? [] }));
    })
    .sort((a, b) => Math.sign(b.near.length) - Math.sign(a.near.length));
  if (rows.length === 0) return null;
  return (
    <Panel title={t.unmatched} lead={t.unmatchedLead(count(unmatched.analytes.length), count(unmatched.foods.length))}>
      <PagedTable
        label={t.unmatched}
        rows={rows}
        columns={[
          { header: t.inTable, cell: ({ name }) => name },
          { header: t.kind, nowrap: true, cell: ({ kind }) => t.meanings[kind === 'foods' ? 'food' : 'analyte'] },
          { header: t.near, cell: ({ near }) => near.join(' · ') || '–' },
        ]}
      />
    </Panel>
  );
}
