import { messages } from '../../../../messages/console/suppliers.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { useAddress, usePaging } from '../../../components/address.ts';
import { Downloads } from '../../../components/downloads.tsx';
import { TextLink } from '../../../components/links.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { PAGE_SIZE, SearchResults } from '../../../components/searched-table.tsx';
import { Loaded } from '../../../components/states.tsx';
import { Explained } from '../../../components/term.tsx';
import { useText } from '../../../language/text.ts';
import { useProgram } from '../../../session/session.ts';
import { RatedCounts } from '../counts.tsx';
import { FindingTag } from '../finding-tag.tsx';
import { dimensionOf } from '../segments.ts';
import { type Question, SUPPLIERS, useSupplierLink } from './supplier.ts';

export function SupplierList({ question }: { question: Question }) {
  const { t, format } = useText(messages);
  const linkOf = useSupplierLink();
  const { cursor } = usePaging();
  const { attribute, ...period } = question;
  const [path, search] = [{ name: useProgram() }, useAddress()[0].get('search') ?? undefined];
  const query = useGet(SUPPLIERS, { path, query: { ...question, search, limit: PAGE_SIZE, cursor } }, { keep: true });
  const downloads = <Downloads size="xs" address={addressOf(SUPPLIERS, { path, query: { ...question, search } })} />;

  return (
    <Panel title={t.all} lead={t.allLead} actions={downloads}>
      <Loaded query={query} height={400}>
        {({ items, total }) => (
          <SearchResults
            label={t.all}
            rows={items}
            total={total}
            start={Number(cursor ?? 0)}
            columns={[
              {
                header: t.supplier,
                cell: ({ supplier, finding }) => (
                  <>
                    <TextLink to={linkOf(supplier)}>{supplier}</TextLink>{' '}
                    {finding !== 'unclear' && <FindingTag finding={finding} names={t.findings} />}
                  </>
                ),
              },
              {
                header: t.failed,
                numeric: true,
                cell: (row) => <RatedCounts {...row} filters={{ ...period, [dimensionOf(attribute)]: row.supplier }} />,
              },
              {
                header: <Explained {...t.expected} />,
                numeric: true,
                cell: ({ expectedFailures }) => format.decimal(expectedFailures),
              },
              {
                header: <Explained {...t.shrunk} />,
                numeric: true,
                cell: ({ shrunkRatio, shrunkInterval }) => (
                  <>
                    {format.decimal(shrunkRatio)}
                    <Note>{shrunkInterval?.map(format.rough).join('–')}</Note>
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
