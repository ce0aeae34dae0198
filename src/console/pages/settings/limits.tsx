import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState } from 'react';
import { answerOf, api, send } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { DownloadButton } from '../../components/download-button.tsx';
import { FileDrop } from '../../components/file-drop.tsx';
import { Panel } from '../../components/page.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { withUnit } from '../../components/result-text.ts';
import { SearchedTable } from '../../components/searched-table.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { messages } from './messages.ts';
import { Rejudged, type VerdictChanges } from './rejudged.tsx';

const ROUTE = '/v1/programs/{name}/limits';

export function Limits() {
  const t = useMessages(messages);
  const words = useWords();
  const format = useFormats();
  const isExpert = useMay('expert');
  const path = { name: useProgram() };
  const limits = useWholeList(ROUTE, { path });
  const count = limits.data?.items.length ?? 0;
  const [file, setFile] = useState<File>();
  const [emptying, dialog] = useDisclosure();
  const [changed, setChanged] = useState<VerdictChanges>();

  async function replace(reason: string) {
    const body = new FormData();
    body.append('file', file!);
    const response = await send(new Request(addressOf(ROUTE, { path, query: { reason } }), { method: 'PUT', body }));
    setChanged((await response.json()).changed);
  }

  async function empty(reason: string) {
    setChanged((await answerOf(api.DELETE(ROUTE, { params: { path, query: { reason } } }))).changed);
  }

  const actions = count > 0 && (
    <>
      <DownloadButton
        address={addressOf(ROUTE, { path })}
        filename="limits.csv"
        init={{ headers: { accept: 'text/csv' } }}
      >
        CSV
      </DownloadButton>
      {isExpert && (
        <Button variant="default" onClick={dialog.open}>
          {t.empty}
        </Button>
      )}
    </>
  );

  return (
    <Panel title={`${t.views.limits} · ${path.name}`} lead={t.limitsLead} actions={actions}>
      <Rejudged changed={changed} />
      {isExpert && <FileDrop hint={t.limitsHint} onFiles={([dropped]) => setFile(dropped)} />}
      <Loaded query={limits}>
        {({ items }) =>
          count === 0 ? (
            <Empty title={t.noLimits}>{t.noLimitsHint}</Empty>
          ) : (
            <SearchedTable
              label={t.views.limits}
              rows={items}
              textOf={({ analyte, food = '' }) => `${analyte} ${food}`}
              columns={[
                { header: words.analyte, cell: ({ analyte }) => analyte },
                { header: words.attributes.food, cell: ({ food }) => food ?? t.anyFood },
                { header: t.limit, cell: ({ limit, unit }) => withUnit(limit, unit ?? null) },
                { header: t.from, nowrap: true, cell: ({ from }) => format.day(from) },
                { header: t.to, nowrap: true, cell: ({ to }) => format.day(to) },
              ]}
            />
          )
        }
      </Loaded>
      {file && (
        <ReasonDialog title={t.replace} confirm={t.replace} change={replace} onClose={() => setFile(undefined)}>
          <Text>{t.replaceHint(file.name, format.count(count))}</Text>
        </ReasonDialog>
      )}
      {emptying && (
        <ReasonDialog title={t.empty} confirm={t.empty} destructive change={empty} onClose={dialog.close}>
          <Text>{t.emptyHint}</Text>
        </ReasonDialog>
      )}
    </Panel>
  );
}
