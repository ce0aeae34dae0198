import { Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/reference.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { ReferenceKind } from '../../../api/reference.ts';
import type { Answer } from '../../../api/types.ts';
import { RowButton } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { FormDialog, typedIn } from '../../../components/form-dialog.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useText } from '../../../language/text.ts';
import { useMay, useProgram } from '../../../session/session.ts';
import { PagedTable } from '../limits/paged-table.tsx';
import { useSaving } from '../program-settings.ts';
import { Rejudged } from '../rejudged.tsx';

const UNMATCHED = '/v1/programs/{name}/reference/{kind}/unmatched';
type Name = Answer<typeof UNMATCHED>['items'][number];

/** How much of the program a table matches, and the names that it lacks, each with a way to mend it. */
export function Unmatched({ kind }: { kind: ReferenceKind }) {
  const { t, words, format } = useText(messages);
  const path = { name: useProgram(), kind };
  const isExpert = useMay('expert');
  const { save, changed } = useSaving();
  const [mending, setMending] = useState<Name>();
  const isFood = kind === 'foods' || kind === 'portions';

  function addAlias(form: FormData) {
    const { name, attribute } = mending!;
    const aliases = { [name]: typedIn(form, 'means') };
    return save(attribute === null ? { analyteAliases: aliases } : { attributes: { [attribute]: { aliases } } });
  }

  return (
    <Loaded query={useGet(UNMATCHED, { path })} height={40}>
      {({ items, matched, unmatched }) => (
        <>
          <Rejudged changed={changed} />
          {matched + unmatched > 0 && (
            <Text size="sm">{t.matched(path.name, format.percent(matched / (matched + unmatched)), isFood)}</Text>
          )}
          {items.length > 0 && (
            <details>
              <summary>{t.unmatched}</summary>
              <PagedTable
                label={t.unmatched}
                rows={items}
                columns={[
                  { header: t.name, cell: ({ name }) => name },
                  {
                    header: isFood ? words.samples : t.findings,
                    numeric: true,
                    cell: ({ count }) => format.count(count),
                  },
                  isExpert && {
                    header: t.addAlias,
                    numeric: true,
                    cell: (row) => <RowButton onClick={() => setMending(row)}>{t.addAlias}</RowButton>,
                  },
                ]}
              />
              <Downloads size="xs" address={addressOf(UNMATCHED, { path })} />
            </details>
          )}
          {mending && (
            <FormDialog
              title={t.aliasFor(mending.name)}
              confirm={words.save}
              change={addAlias}
              onClose={() => setMending(undefined)}
            >
              <TextInput
                name="means"
                label={t.means}
                description={t.aliasHint}
                pattern=".*\S.*"
                maxLength={200}
                required
                data-autofocus
              />
            </FormDialog>
          )}
        </>
      )}
    </Loaded>
  );
}
