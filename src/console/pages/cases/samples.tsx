import { Box, Button, Checkbox, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { messages } from '../../../messages/console/cases.ts';
import { api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { usePaging } from '../../components/address.ts';
import { Tag, VerdictBadge } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { PagedList } from '../../components/pager.tsx';
import { withUnit } from '../../components/result-text.ts';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { CASE, type CaseSample, type PartProps, useCasePart } from './case.ts';
import { Remove } from './controls.tsx';

const SAMPLES = `${CASE}/samples` as const;
const PAGE_SIZE = 25;

function SampleTable({ samples, ...props }: PartProps & { samples: CaseSample[] }) {
  const { t, words, format } = useText(messages);
  const { path, mayChange } = useCasePart(props);
  const linkTo = useLinkTo();
  const remove = (sample: string) => (reason: string) =>
    api.DELETE(`${SAMPLES}/{sample}`, { params: { path: { ...path, sample }, query: { reason } } });
  const resultsOf = ({ results }: CaseSample) =>
    results
      .map(({ analyte, value, unit, limit, limitUnit }) =>
        t.result(analyte, withUnit(value, unit), limit && withUnit(limit, limitUnit ?? unit)),
      )
      .join('\n');
  return (
    <DataTable
      label={words.samples}
      rows={samples}
      rowKey={({ id }) => id}
      columns={[
        {
          header: words.sample,
          nowrap: true,
          cell: ({ id, verdict, sampledOn, sampledOnPrecision }) => (
            <>
              {verdict ? <TextLink to={linkTo('/samples', { id })}>{id}</TextLink> : id}
              <Note>{sampledOn && format.sampledOn({ sampledOn, sampledOnPrecision })}</Note>
            </>
          ),
        },
        {
          header: words.attributes.food,
          cell: ({ food, firm, lot }) => (
            <>
              {food ?? '–'}
              <Note>{[firm, lot].filter(Boolean).join(' · ')}</Note>
            </>
          ),
        },
        {
          header: t.results,
          cell: (sample) => (
            <Box className="lines" miw={150}>
              {resultsOf(sample) || '–'}
            </Box>
          ),
        },
        {
          header: words.verdict,
          cell: ({ verdict }) => (verdict ? <VerdictBadge verdict={verdict} /> : <Tag>{t.noRecord}</Tag>),
        },
        { header: t.why, cell: ({ relation }) => t.relations[relation] },
        mayChange &&
          samples.some(({ added }) => added) && {
            header: t.change,
            numeric: true,
            cell: ({ id, added }) => added && <Remove what={id} change={remove(id)} />,
          },
      ]}
    />
  );
}

function AllSamples(props: PartProps) {
  const { t, words } = useText(messages);
  const query = useWholeList(SAMPLES, { path: useCasePart(props).path });
  return (
    <Panel title={words.pages.samples}>
      <Loaded query={query}>
        {({ items }) => (items.length > 0 ? <SampleTable {...props} samples={items} /> : <Note>{t.nothingYet}</Note>)}
      </Loaded>
    </Panel>
  );
}

function PageOfSamples(props: PartProps) {
  const { t, words } = useText(messages);
  const { path, mayChange } = useCasePart(props);
  const paging = usePaging('sampleCursor');
  const [isAdding, dialog] = useDisclosure();
  const query = useGet(
    SAMPLES,
    { path, query: { limit: PAGE_SIZE, cursor: paging.cursor } },
    { poll: true, keep: true },
  );

  function add(form: FormData) {
    const samples = (typedIn(form, 'samples') ?? '').split('\n').filter((line) => line.trim());
    return api.POST(SAMPLES, { params: { path }, body: { samples, followUp: form.has('followUp') } });
  }
  const actions = (
    <>
      <Downloads size="xs" address={addressOf(SAMPLES, { path })} />
      {mayChange && (
        <Button variant="default" size="xs" onClick={dialog.open}>
          {t.addSamples}
        </Button>
      )}
    </>
  );
  return (
    <Panel title={words.samples} lead={t.samplesLead} actions={actions}>
      <PagedList query={query} paging={paging} height={120} empty={<Note>{t.nothingYet}</Note>}>
        {(items) => <SampleTable {...props} samples={items} />}
      </PagedList>
      {isAdding && (
        <FormDialog title={t.addSamples} confirm={t.add} change={add} onClose={dialog.close}>
          <Textarea name="samples" label={t.sampleIds} rows={4} required data-autofocus />
          <Checkbox name="followUp" label={t.areFollowUps} description={t.followUpHint} />
        </FormDialog>
      )}
    </Panel>
  );
}

export const CaseSamples = (props: PartProps) =>
  props.inDossier ? <AllSamples {...props} /> : <PageOfSamples {...props} />;
