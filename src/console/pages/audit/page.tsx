import { Paper, Stack } from '@mantine/core';
import { messages } from '../../../messages/console/audit.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress, usePaging } from '../../components/address.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Note } from '../../components/note.tsx';
import { Page } from '../../components/page.tsx';
import { PagedList } from '../../components/pager.tsx';
import { optionsOf, ParamSelect } from '../../components/param-select.tsx';
import { Empty } from '../../components/states.tsx';
import { wordFor } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useMay, useSession } from '../../session/session.ts';
import { NoProgram } from '../../shell/no-program.tsx';
import { Subject } from './subject.tsx';

/** One program's trail or, without a `program`, the whole service's. */
function Trail({ program, offersScope }: { program?: string; offersScope: boolean }) {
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
      {offersScope && (
        <ParamSelect param="of" aria-label={t.scope} value={isWhole ? 'service' : ''} data={optionsOf(t.scopes)} />
      )}
      <ParamSelect
        param="action"
        aria-label={t.action}
        maw={240}
        value={action ?? ''}
        data={[{ value: '', label: t.all }, ...actions.map((value) => ({ value, label: t.actions[value] }))]}
      />
      <Downloads address={addressOf(route, { path, query: { action } })} />
    </>
  );

  return (
    <Page title={words.pages.audit} lead={t.lead} actions={controls}>
      <Paper withBorder p="md">
        <Stack gap="sm">
          <PagedList query={events} paging={paging} height={300} empty={<Empty title={t.none}>{t.noneHint}</Empty>}>
            {(items) => (
              <DataTable
                label={words.pages.audit}
                rows={items}
                rowKey={({ number }) => number}
                columns={[
                  {
                    header: model.when,
                    width: '28%',
                    cell: ({ at, actor, program }) => (
                      <>
                        {format.moment(at)}
                        <Note>{[actor, isWhole && program].filter(Boolean).join(' · ')}</Note>
                      </>
                    ),
                  },
                  {
                    header: t.what,
                    cell: (event) => (
                      <div style={{ overflowWrap: 'anywhere' }}>
                        <b>{wordFor(t.actions, event.action)}</b> <Subject event={event} />
                        {event.reason && <div>{t.line(words.reason, event.reason)}</div>}
                      </div>
                    ),
                  },
                ]}
              />
            )}
          </PagedList>
        </Stack>
      </Paper>
    </Page>
  );
}

export default function AuditPage() {
  const { caller, program } = useSession();
  const runsTheService = useMay('admin') && caller.programs === null;
  const [params] = useAddress();
  const isWhole = runsTheService && (program === undefined || params.get('of') === 'service');
  if (!isWhole && program === undefined) return <NoProgram />;
  return <Trail program={isWhole ? undefined : program} offersScope={runsTheService && program !== undefined} />;
}
