import { Button, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/report.ts';
import { api } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { Body } from '../../../api/types.ts';
import { usePaging } from '../../../components/address.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { DownloadButton } from '../../../components/download-button.tsx';
import { FormDialog, typedIn } from '../../../components/form-dialog.tsx';
import { Panel } from '../../../components/page.tsx';
import { Pager } from '../../../components/pager.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useProgram } from '../../../session/session.ts';

const REPORTS = '/v1/programs/{name}/reports';

/** `address` has a query already. */
export function ReportFiles({ address }: { address: string }) {
  return (
    <Button.Group>
      <DownloadButton size="xs" address={`${address}&format=docx`}>
        Word
      </DownloadButton>
      <DownloadButton size="xs" address={`${address}&format=xlsx`} leftSection={null}>
        Excel
      </DownloadButton>
    </Button.Group>
  );
}

export function IssueButton({ scope }: { scope: Body<typeof REPORTS> }) {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  const params = { path: { name: useProgram() } };
  const issue = (form: FormData) => api.POST(REPORTS, { params, body: { ...scope, title: typedIn(form, 'title') } });
  return (
    <>
      <Button size="xs" onClick={() => setOpen(true)}>
        {t.issue}
      </Button>
      {isOpen && (
        <FormDialog title={t.issue} confirm={t.issue} change={issue} onClose={() => setOpen(false)}>
          <Text>{t.issueLead}</Text>
          <TextInput name="title" label={t.ownTitle} placeholder={t.title} maxLength={200} />
        </FormDialog>
      )}
    </>
  );
}

export function IssuedReports({ language }: { language: string }) {
  const { t, words, format } = useText(messages);
  const name = useProgram();
  const paging = usePaging();
  const { data } = useGet(REPORTS, { path: { name }, query: { cursor: paging.cursor, limit: 20 } }, { keep: true });
  if (!data?.items.length) return null;
  return (
    <Panel title={t.issued} lead={t.issuedLead}>
      <DataTable
        label={t.issued}
        rows={data.items}
        rowKey={({ id }) => id}
        columns={[
          { header: t.report, cell: ({ number, title }) => `${number}. ${title ?? t.title}` },
          { header: t.covers, nowrap: true, cell: ({ from, to }) => `${format.day(from)} – ${format.day(to)}` },
          {
            header: t.issuedBy,
            nowrap: true,
            cell: ({ issuedAt, issuedBy }) => `${format.moment(issuedAt)} · ${issuedBy}`,
          },
          { header: t.version, numeric: true, cell: ({ version }) => version },
          {
            header: words.download,
            cell: ({ id }) => (
              <ReportFiles address={addressOf(`${REPORTS}/{id}`, { path: { name, id }, query: { language } })} />
            ),
          },
        ]}
      />
      <Pager paging={paging} next={data.next} />
    </Panel>
  );
}
