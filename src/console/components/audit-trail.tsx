import { Code } from '@mantine/core';
import { messages } from '../../messages/console/audit.ts';
import { addressOf } from '../api/files.ts';
import { useGet } from '../api/queries.ts';
import type { Answer, Verdict } from '../api/types.ts';
import { useFormats } from '../language/formats.ts';
import { wordFor } from '../language/language.ts';
import { useModelWords } from '../language/model-words.ts';
import { useText } from '../language/text.ts';
import { useAddress, usePaging } from './address.ts';
import { CorrectedNumbers, type ShownChange } from './corrected-numbers.tsx';
import { DataTable } from './data-table.tsx';
import { Downloads } from './downloads.tsx';
import { TextLink, useLinkTo } from './links.tsx';
import { Panel } from './page.tsx';
import { Pager } from './pager.tsx';
import { ParamSelect } from './param-select.tsx';
import { Empty, Loaded } from './states.tsx';

const MOST_LISTED = 500;

function Subject({ event: { action, subject, program, details } }: { event: Answer<'/v1/audit'>['items'][number] }) {
  const { t, words } = useText(messages);
  const linkTo = useLinkTo();
  const { count } = useFormats();
  if (action.startsWith('correction.')) return <CorrectedNumbers changes={details.changes as ShownChange[]} />;
  if (action.startsWith('generation.')) {
    const address = linkTo('/generations', { program, generation: subject });
    return <TextLink to={address}>{words.generation(Number(subject))}</TextLink>;
  }
  if (details.upgrade) {
    const verdicts = details.verdicts as { id: string; from: Verdict; to: Verdict }[];
    return (
      <details>
        <summary>{t.upgrade(count(verdicts.length))}</summary>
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
  const name = details.filename ?? details.name ?? details.url ?? details.message;
  return (
    <details>
      <summary>{name ? String(name) : t.details}</summary>
      <Code block maw={420} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {JSON.stringify({ subject, ...details, coded: undefined }, null, 2)}
      </Code>
    </details>
  );
}

/** One program's trail or, without a `program`, the whole service's. */
export function AuditTrail({ program }: { program?: string }) {
  const { t, words, format } = useText(messages);
  const model = useModelWords();
  const [params] = useAddress();
  const paging = usePaging();
  const isWhole = program === undefined;
  const actions = (Object.keys(t.actions) as (keyof typeof t.actions)[]).filter(
    (name) => isWhole || !/^(key|webhook)\./.test(name),
  );
  const action = actions.find((name) => name === params.get('action'));
  const route = isWhole ? '/v1/audit' : '/v1/programs/{name}/audit';
  const path = { name: program! };
  const events = useGet(route, { path, query: { action, limit: 25, cursor: paging.cursor } }, { keep: true });

  const controls = (
    <>
      <ParamSelect
        param="action"
        aria-label={t.action}
        value={action ?? ''}
        data={[{ value: '', label: t.all }, ...actions.map((value) => ({ value, label: t.actions[value] }))]}
      />
      <Downloads address={addressOf(route, { path, query: { action } })} />
    </>
  );

  return (
    <Panel title={t.title} lead={t.lead} actions={controls}>
      <Loaded query={events}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty title={t.none}>{t.noneHint}</Empty>
          ) : (
            <>
              <DataTable
                label={t.title}
                rows={items}
                rowKey={({ number }) => number}
                columns={[
                  { header: model.when, nowrap: true, cell: ({ at }) => format.moment(at) },
                  { header: model.who, cell: ({ actor }) => actor },
                  isWhole && { header: words.program, cell: ({ program }) => program ?? '–' },
                  { header: t.action, nowrap: true, cell: ({ action }) => wordFor(t.actions, action) },
                  { header: t.what, cell: (event) => <Subject event={event} /> },
                  { header: words.reason, cell: ({ reason }) => reason ?? '–' },
                ]}
              />
              <Pager paging={paging} next={next} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
