import { Button, Group, Text } from '@mantine/core';
import { Printer } from 'lucide-react';
import { messages } from '../../../messages/console/evidence.ts';
import { useGet } from '../../api/queries.ts';
import { changed, useAddress } from '../../components/address.ts';
import { BackButton } from '../../components/back-button.tsx';
import { CorrectedNumbers } from '../../components/corrected-numbers.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { DayField } from '../../components/day-field.tsx';
import { Facts } from '../../components/figures.tsx';
import { Note } from '../../components/note.tsx';
import { NumberField } from '../../components/number-field.tsx';
import { Page, Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { SampleHarm } from './harm.tsx';
import { About, type SampleInFull, Scores } from './one-sample.tsx';
import { Results } from './results.tsx';
import { Revisions } from './revisions.tsx';

type Evidence = NonNullable<SampleInFull['evidence']>;

function SamplesLikeIt({ evidence: { samplesLikeIt, usualRate, trainedAt } }: { evidence: Evidence }) {
  const { t, words, format } = useText(messages);
  const [attributeName, valueName] = [useAttributeName(), useValueName()];
  return (
    <Panel title={t.alike} lead={t.alikeLead(format.moment(trainedAt), format.percent(usualRate))}>
      <DataTable
        label={t.alike}
        rows={samplesLikeIt}
        columns={[
          {
            header: t.shared,
            cell: (one) => `${attributeName(one.attribute)}: ${valueName(one.attribute, one.value)}`,
          },
          { header: words.samples, numeric: true, cell: (one) => format.count(one.samples) },
          { header: words.failures, numeric: true, cell: (one) => format.count(one.failures) },
          {
            header: t.weight,
            numeric: true,
            cell: ({ weight, learnedWeight }) => (
              <>
                {format.decimal(weight)}
                {learnedWeight !== null && <Note>{t.corrected(format.decimal(learnedWeight))}</Note>}
              </>
            ),
          },
          { header: t.effect, numeric: true, cell: (one) => format.signed(one.contribution) },
        ]}
      />
    </Panel>
  );
}

function Parts({ evidence: { parts, thresholds }, risk }: { evidence: Evidence; risk: number | null }) {
  const { t, format } = useText(messages);
  return (
    <Panel title={t.parts} lead={t.partsLead(format.score(thresholds.medium), format.score(thresholds.high))}>
      <Facts
        facts={[
          [t.baseline, format.score(parts.baseline)],
          [t.own, format.signed(parts.thisSample)],
          [t.alike, format.signed(parts.samplesLikeIt)],
          [t.expert, parts.expert === 0 ? null : format.signed(parts.expert)],
          [t.total, format.score(risk)],
        ]}
      />
    </Panel>
  );
}

function Corrections({ corrections }: Pick<Evidence, 'corrections'>) {
  const { t, words, format } = useText(messages);
  return (
    <Panel title={t.corrections} lead={corrections.length === 0 && t.noCorrections}>
      {corrections.length > 0 && (
        <DataTable
          label={t.corrections}
          rows={corrections}
          columns={[
            { header: t.change, cell: ({ changes }) => <CorrectedNumbers changes={changes} /> },
            { header: words.reason, cell: ({ reason }) => reason },
            { header: t.madeBy, cell: ({ author, createdAt }) => `${author} · ${format.moment(createdAt)}` },
            {
              header: t.standing,
              cell: ({ learned, inForce }) => (!learned ? t.notLearned : inForce ? t.counts : t.ended),
            },
          ]}
        />
      )}
    </Panel>
  );
}

/** A sample as it stood, laid out for printing. */
export function EvidenceSheet({ id }: { id: string }) {
  const { t, format } = useText(messages);
  const [params, change] = useAddress();
  const name = useProgram();
  const asked = { asOf: params.get('asOf') ?? undefined, generation: Number(params.get('generation')) || undefined };
  const query = useGet('/v1/programs/{name}/samples/{id}', { path: { name, id }, query: asked });
  const actions = (
    <>
      <BackButton to={`?${changed(params, { view: null, asOf: null, generation: null })}`}>{t.back}</BackButton>
      <Button leftSection={<Printer size={15} />} onClick={() => window.print()}>
        {t.print}
      </Button>
    </>
  );
  return (
    <Page title={t.title(id)} actions={actions}>
      <Group role="search" aria-label={t.when} gap="xs" className="screen-only">
        <DayField name="asOf" label={t.asOf} />
        <NumberField
          size="xs"
          w={160}
          min={1}
          whole
          label={t.generation}
          defaultValue={asked.generation}
          onChange={(value) => change({ generation: value?.toString() }, { replace: true })}
        />
      </Group>
      <Loaded query={query}>
        {(sample) => (
          <>
            <div>
              <Text fw={600}>{sample.summary}</Text>
              <Note>
                {asked.asOf && t.stoodOn(format.day(asked.asOf))}
                {t.version(name, sample.version, format.moment(sample.versionBeganAt))}
              </Note>
            </div>
            <Scores sample={sample} />
            <About sample={sample} />
            <Results results={sample.results} title={t.own} />
            <SampleHarm harms={sample.harms} />
            {sample.evidence && (
              <>
                <SamplesLikeIt evidence={sample.evidence} />
                <Parts evidence={sample.evidence} risk={sample.risk} />
                <Corrections corrections={sample.evidence.corrections} />
              </>
            )}
            <Revisions revisions={sample.revisions} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
