import { Group, Text, Title } from '@mantine/core';
import { messages } from '../../../../messages/console/suppliers.ts';
import type { Dimensions } from '../../../api/dimensions.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { Changes } from '../../../components/address.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { Figure, Figures } from '../../../components/figures.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { Explained } from '../../../components/term.tsx';
import { useText } from '../../../language/text.ts';
import { useAttributeName } from '../../../language/words.ts';
import { useProgram } from '../../../session/session.ts';
import { CountLink, RatedCounts } from '../counts.tsx';
import { FindingTag } from '../finding-tag.tsx';
import { dimensionOf } from '../segments.ts';
import { AlertsAndCases } from './alerts-and-cases.tsx';
import { Funnel } from './funnel.tsx';
import { History } from './history.tsx';
import { type Question, SUPPLIER, type SupplierInFull, useSupplierLink } from './supplier.ts';

const TABLE_HEIGHT = 320;

interface PartProps {
  found: SupplierInFull;
  /** Those that list the supplier's samples. */
  filters: Changes;
}

function Headlines({ found, filters }: PartProps) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const { samples, ratedSamples, ratedFailures, failures, shrunkInterval } = found;
  return (
    <Figures>
      <Figure label={words.samples} value={format.count(samples)} to={linkTo('/samples', filters)} />
      <Figure
        label={words.failures}
        value={format.count(failures)}
        to={linkTo('/samples', { ...filters, verdict: 'fail' })}
        note={ratedSamples < samples && t.counted(format.count(ratedFailures), format.count(ratedSamples))}
      />
      <Figure label={<Explained {...t.expected} />} value={format.decimal(found.expectedFailures)} />
      <Figure
        label={<Explained {...t.shrunk} />}
        value={format.decimal(found.shrunkRatio)}
        note={shrunkInterval && t.shrunkNote(shrunkInterval.map(format.rough).join('–'), format.rough(found.ratio))}
      />
    </Figures>
  );
}

function Foods({ found: { foods, foodAttribute }, filters }: PartProps) {
  const { t, words, format } = useText(messages);
  if (foodAttribute === null) return null;
  return (
    <Panel title={t.foods}>
      <DataTable
        label={t.foods}
        rows={foods}
        maxHeight={TABLE_HEIGHT}
        columns={[
          { header: words.attributes.food, cell: ({ food }) => food ?? words.notGiven },
          {
            header: t.failed,
            numeric: true,
            cell: (row) => (
              <RatedCounts {...row} filters={{ ...filters, [dimensionOf(foodAttribute)]: row.food ?? '' }} />
            ),
          },
          { header: t.expected.name, numeric: true, cell: ({ expectedFailures }) => format.decimal(expectedFailures) },
        ]}
      />
    </Panel>
  );
}

function Hazards({ found: { hazards }, filters }: PartProps) {
  const { t, words, format } = useText(messages);
  return (
    <Panel title={t.hazards}>
      {hazards.length === 0 ? (
        <Text c="dimmed">{t.noHazards}</Text>
      ) : (
        <DataTable
          label={t.hazards}
          rows={hazards}
          maxHeight={TABLE_HEIGHT}
          columns={[
            { header: words.analyte, cell: ({ analyte }) => analyte },
            {
              header: words.failures,
              numeric: true,
              cell: ({ analyte, failures }) => (
                <CountLink count={failures} filters={{ ...filters, analyte, verdict: 'fail' }} />
              ),
            },
            { header: t.worst, numeric: true, cell: ({ maxExceedance }) => format.figure(maxExceedance) },
          ]}
        />
      )}
    </Panel>
  );
}

interface OneSupplierProps {
  name: string;
  question: Question;
  dimensions: Dimensions;
}

export function OneSupplier({ name, question, dimensions }: OneSupplierProps) {
  const { t, format } = useText(messages);
  const attributeName = useAttributeName();
  const params = { path: { name: useProgram(), supplier: name }, query: question };
  const { attribute, from, to } = question;
  const filters = { from, to, [dimensionOf(attribute)]: name };
  const role = dimensions.attributes.find((one) => one.name === attribute)?.role;
  const period = (from || to) && ` · ${format.day(from)} – ${format.day(to)}`;
  return (
    <>
      <TextLink to={useSupplierLink()(null)} fz="sm">
        ← {t.all}
      </TextLink>
      <Loaded query={useGet(SUPPLIER, params, { poll: true })} height={400}>
        {(found) => (
          <>
            <Group justify="space-between" gap="xs">
              <div className="heading">
                <Title order={2}>
                  {found.supplier} <FindingTag finding={found.finding} names={t.findings} />
                </Title>
                <Note>
                  {attributeName(attribute)}
                  {period}
                </Note>
              </div>
              <Downloads size="xs" address={addressOf(SUPPLIER, params)} />
            </Group>
            <Headlines found={found} filters={filters} />
            <History quarters={found.quarters} filters={filters} />
            <div className="panels">
              <Foods found={found} filters={filters} />
              <Hazards found={found} filters={filters} />
            </div>
            {role === 'producer' && <AlertsAndCases producer={found.supplier} />}
            <Funnel question={question} own={found} />
          </>
        )}
      </Loaded>
    </>
  );
}
