import { Alert, Anchor, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { messages } from '../../../../messages/console/reference.ts';
import { ApiError, answerOf, api, send } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import { useChange } from '../../../api/queries.ts';
import { type ReferenceKind, type ReferenceTable, useReference } from '../../../api/reference.ts';
import type { Answer } from '../../../api/types.ts';
import { Tag } from '../../../components/badges.tsx';
import { FileDrop } from '../../../components/file-drop.tsx';
import { ErrorTable, type Finding } from '../../../components/findings.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { ReasonDialog } from '../../../components/reason-dialog.tsx';
import { Failure, Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useSession } from '../../../session/session.ts';
import { Unmatched } from './unmatched.tsx';

const TABLE = '/v1/reference/{kind}';
const CATALOGUES = 'https://github.com/openefsa/efsa-catalogues';
const PUBLISHERS: Record<ReferenceKind, string> = {
  doses: 'https://ec.europa.eu/food/plant/pesticides/eu-pesticides-database/start/screen/active-substances',
  portions: 'https://www.efsa.europa.eu/en/applications/pesticides/tools',
  foods: CATALOGUES,
  analytes: CATALOGUES,
};

async function putTable(kind: ReferenceKind, file: File): Promise<Answer<typeof TABLE, 'put'>> {
  const body = new FormData();
  body.append('file', file);
  return (await send(new Request(addressOf(TABLE, { path: { kind } }), { method: 'PUT', body }))).json();
}

function Version({ load }: { load: ReferenceTable['history'][number] }) {
  const { t, format } = useText(messages);
  const { loaded, version, rows, edition, filename, loadedBy, loadedAt } = load;
  return (
    <Text size="sm">
      <Tag tone={loaded ? 'info' : 'neutral'}>
        {loaded ? t.loaded(String(version), format.count(rows)) : t.removed(String(version))}
      </Tag>{' '}
      {[edition, filename, loadedBy, format.moment(loadedAt)].filter(Boolean).join(' · ')}
    </Text>
  );
}

function Upload({ kind }: { kind: ReferenceKind }) {
  const { t, format } = useText(messages);
  const { mutate, isPending, error, data } = useChange((file: File) => putTable(kind, file));
  const errors = (error instanceof ApiError ? (error.problem.errors ?? []) : []) as unknown as Finding[];
  const notes = [
    ...(data?.changed.map(({ program, samples }) => t.rejudged(program, format.count(samples))) ?? []),
    ...new Set(data?.warnings?.map(({ message }) => message)),
  ];
  return (
    <>
      <FileDrop
        label={t.load(t.kinds[kind])}
        hint={t.formats}
        loading={isPending}
        onFiles={([file]) => file && mutate(file)}
      />
      <Failure error={error} />
      {errors.some(({ row }) => row) && <ErrorTable label={t.kinds[kind]} errors={errors} />}
      {notes.length > 0 && (
        <Alert role="status" color="yellow">
          {notes.map((note) => (
            <Text key={note} size="sm">
              {note}
            </Text>
          ))}
        </Alert>
      )}
    </>
  );
}

function TablePanel({ table: { kind, loaded, history }, mayLoad }: { table: ReferenceTable; mayLoad: boolean }) {
  const t = useMessages(messages);
  const { program } = useSession();
  const [removing, dialog] = useDisclosure();
  const [latest, ...earlier] = history;
  const remove = (reason: string) => answerOf(api.DELETE(TABLE, { params: { path: { kind }, query: { reason } } }));
  const actions = mayLoad && loaded && (
    <Button variant="default" onClick={dialog.open}>
      {t.remove}
    </Button>
  );
  return (
    <Panel title={t.kinds[kind]} lead={t.uses[kind]} actions={actions}>
      {latest ? <Version load={latest} /> : <Text c="dimmed">{t.notLoaded}</Text>}
      {earlier.length > 0 && (
        <details>
          <summary>{t.earlier}</summary>
          {earlier.map((load) => (
            <Version key={load.version} load={load} />
          ))}
        </details>
      )}
      {loaded && program !== undefined && <Unmatched kind={kind} />}
      <Note>
        {t.sources[kind]}{' '}
        <Anchor inherit href={PUBLISHERS[kind]} target="_blank" rel="noreferrer">
          {t.publisher}
        </Anchor>
      </Note>
      {mayLoad && <Upload kind={kind} />}
      {removing && (
        <ReasonDialog title={t.kinds[kind]} confirm={t.remove} destructive change={remove} onClose={dialog.close}>
          <Text>{t.removeHint}</Text>
        </ReasonDialog>
      )}
    </Panel>
  );
}

export function ReferenceTables({ mayLoad }: { mayLoad: boolean }) {
  const t = useMessages(messages);
  return (
    <>
      <Text c="dimmed">{t.lead}</Text>
      <Loaded query={useReference()}>
        {({ items }) => items.map((table) => <TablePanel key={table.kind} table={table} mayLoad={mayLoad} />)}
      </Loaded>
    </>
  );
}
