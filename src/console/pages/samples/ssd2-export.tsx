import { Button, Stack, Text } from '@mantine/core';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/ssd2.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { DownloadButton } from '../../components/download-button.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Note } from '../../components/note.tsx';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { filtersIn } from './filters.ts';

const GAPS = '/v1/programs/{name}/ssd2-gaps';
const LISTED = 50;

type Props = { filters: ReturnType<typeof filtersIn> };

function Gaps({ filters }: Props) {
  const { t, words, format } = useText(messages);
  const path = { name: useProgram() };
  const query = useGet(GAPS, { path, query: { ...filters, limit: LISTED } });
  return (
    <Stack gap="sm">
      <Loaded query={query}>
        {({ rows, completeRows, items }) => (
          <>
            <Text>{t.complete(format.count(completeRows), format.count(rows))}</Text>
            {items.length > 0 && (
              <>
                <DataTable
                  label={t.gaps}
                  rows={items}
                  maxHeight={260}
                  columns={[
                    { header: t.element, cell: ({ element }) => <code>{element}</code> },
                    { header: t.value, cell: ({ value }) => value ?? words.notGiven },
                    { header: t.rows, numeric: true, cell: (gap) => format.count(gap.rows) },
                  ]}
                />
                <Note>{t.advice}</Note>
                <Downloads size="xs" address={addressOf(GAPS, { path, query: filters })} />
              </>
            )}
          </>
        )}
      </Loaded>
      <Note>{t.notValidated}</Note>
      <DownloadButton
        variant="filled"
        address={addressOf('/v1/programs/{name}/samples', { path, query: { ...filters, format: 'ssd2' } })}
      >
        {t.download}
      </DownloadButton>
    </Stack>
  );
}

/** Shows what the file would lack, before it is downloaded. */
export function Ssd2Export({ filters }: Props) {
  const { t } = useText(messages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="xs" variant="default" leftSection={<Download size={15} />} onClick={() => setOpen(true)}>
        SSD2
      </Button>
      {isOpen && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <Gaps filters={filters} />
        </Dialog>
      )}
    </>
  );
}
