import { messages } from '../../../messages/console/import.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';
import type { Reading } from './reading.ts';

/** New values that are spelt nearly like others. */
export function Lookalikes({ newValues }: Pick<Reading, 'newValues'>) {
  const t = useMessages(messages);
  const attributeName = useAttributeName();
  const rows = newValues.flatMap(({ attribute, values }) =>
    values.filter(({ near }) => near.length > 0).map((value) => ({ attribute, ...value })),
  );
  if (rows.length === 0) return null;
  return (
    <Panel title={t.lookalikes} lead={t.lookalikesLead}>
      <DataTable
        label={t.lookalikes}
        rows={rows}
        maxHeight={260}
        columns={[
          { header: t.column, cell: ({ attribute }) => attributeName(attribute) },
          { header: t.newValue, cell: ({ value }) => value },
          { header: t.looksLike, cell: ({ near }) => near.join(', ') },
        ]}
      />
    </Panel>
  );
}
