import { Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState } from 'react';
import { messages } from '../../../../messages/console/limits.ts';
import { answerOf, api } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { useWholeList } from '../../../api/whole-list.ts';
import type { Column } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { FileDrop } from '../../../components/file-drop.tsx';
import { Panel } from '../../../components/page.tsx';
import { ReasonDialog } from '../../../components/reason-dialog.tsx';
import { withUnit } from '../../../components/result-text.ts';
import { SearchedTable } from '../../../components/searched-table.tsx';
import { Empty, Loaded } from '../../../components/states.tsx';
import { useText } from '../../../language/text.ts';
import { useMay, useProgram } from '../../../session/session.ts';
import { Rejudged, type VerdictChanges } from '../rejudged.tsx';
import { Draft } from './draft.tsx';
import { PagedTable } from './paged-table.tsx';
import { Unmatched } from './report.tsx';
import { LIMITS, type LimitsAnswer } from './upload.ts';

type Limit = Answer<typeof LIMITS>['items'][number];

export function Limits() {
  const { t, format } = useText(messages);
  const isExpert = useMay('expert');
  const path = { name: useProgram() };
  const limits = useWholeList(LIMITS, { path });
  const count = limits.data?.items.length ?? 0;
  const skipped = useGet(LIMITS, { path, query: { limit: 1 } }).data?.skipped ?? [];
  const [file, setFile] = useState<File>();
  const [emptying, dialog] = useDisclosure();
  const [saved, setSaved] = useState<LimitsAnswer | { changed: VerdictChanges }>();

  async function empty(reason: string) {
    setSaved(await answerOf(api.DELETE(LIMITS, { params: { path, query: { reason } } })));
  }
  function show(answer: LimitsAnswer) {
    setSaved(answer);
    setFile(undefined);
    scrollTo(0, 0);
  }

  if (file) {
    return (
      <Stack>
        <Draft file={file} stored={count} onCancel={() => setFile(undefined)} onSaved={show} />
      </Stack>
    );
  }

  const columns: Column<Limit>[] = [
    { header: t.meanings.analyte, cell: ({ analyte }) => (analyte === '*' ? t.anyAnalyte : analyte) },
    { header: t.meanings.food, cell: ({ food }) => food ?? t.anyFood },
    { header: t.meanings.limit, cell: ({ limit, unit }) => withUnit(limit, unit ?? null) },
    { header: t.meanings.from, nowrap: true, cell: ({ from }) => format.day(from) },
    { header: t.meanings.to, nowrap: true, cell: ({ to }) => format.day(to) },
  ];
  const actions = count > 0 && (
    <>
      <Downloads address={addressOf(LIMITS, { path })} />
      {isExpert && (
        <Button variant="default" onClick={dialog.open}>
          {t.empty}
        </Button>
      )}
    </>
  );
  const uploaded = saved && 'unmatched' in saved ? saved : undefined;
  const unmatched = uploaded ? uploaded.unmatched.analytes.length + uploaded.unmatched.foods.length : 0;

  return (
    <Stack>
      <Rejudged
        changed={saved?.changed}
        caution={unmatched > 0 ? t.someUnmatched(format.count(unmatched)) : undefined}
      />
      {uploaded && <Unmatched answer={uploaded} />}
      <Panel title={`${t.title} · ${path.name}`} lead={t.lead} actions={actions}>
        {isExpert && <FileDrop hint={t.formats} onFiles={([dropped]) => setFile(dropped)} />}
        <Loaded query={limits}>
          {({ items }) =>
            count === 0 ? (
              <Empty title={t.none}>{t.noneHint}</Empty>
            ) : (
              <SearchedTable
                label={t.title}
                rows={items}
                textOf={({ analyte, food = '' }) => `${analyte} ${food}`}
                columns={columns}
              />
            )
          }
        </Loaded>
      </Panel>
      {skipped.length > 0 && (
        <Panel title={t.skippedRows(format.count(skipped.length))} lead={t.skippedHint}>
          <PagedTable label={t.skippedRows(format.count(skipped.length))} rows={skipped} columns={columns} />
        </Panel>
      )}
      {emptying && (
        <ReasonDialog title={t.empty} confirm={t.empty} destructive change={empty} onClose={dialog.close}>
          <Text>{t.emptyHint}</Text>
        </ReasonDialog>
      )}
    </Stack>
  );
}
