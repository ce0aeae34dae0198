import { Alert, Button, Grid, Text } from '@mantine/core';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { messages as evidence } from '../../../messages/console/evidence.ts';
import { messages } from '../../../messages/console/samples.ts';
import { useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { changed, useAddress } from '../../components/address.ts';
import { BackButton } from '../../components/back-button.tsx';
import { LevelBadge, VerdictBadge } from '../../components/badges.tsx';
import { Facts, Figure, Figures } from '../../components/figures.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Page, Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName, useWords } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { ATTRIBUTE_PREFIX } from './filters.ts';
import { SampleHarm } from './harm.tsx';
import { Reasons } from './reasons.tsx';
import { Results } from './results.tsx';
import { Revisions } from './revisions.tsx';
import { Screenings } from './screenings.tsx';

export type SampleInFull = Answer<'/v1/programs/{name}/samples/{id}'>;

export function Scores({ sample }: { sample: SampleInFull }) {
  const { t, words, format } = useText(messages);
  const scoredBy = sample.generation === null ? t.unscored : words.generation(sample.generation);
  return (
    <Figures>
      <Figure
        label={words.verdict}
        value={<VerdictBadge verdict={sample.verdict} />}
        note={sample.basis && t.basis[sample.basis]}
      />
      <Figure label={<Term name="level" />} value={<LevelBadge level={sample.level} />} />
      <Figure label={<Term name="risk" />} value={format.score(sample.risk)} note={scoredBy} />
      <Figure label={<Term name="prior" />} value={format.score(sample.prior)} />
    </Figures>
  );
}

export function About({ sample }: { sample: SampleInFull }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const linkTo = useLinkTo();
  return (
    <Panel title={t.about}>
      <Facts
        facts={[
          [words.sampledOn, format.sampledOn(sample)],
          [t.reportedOn, sample.reportedOn && format.day(sample.reportedOn)],
          [t.producedOn, sample.producedOn && format[sample.producedOnPrecision](sample.producedOn)],
          [t.shelfLife, sample.shelfLife],
          [t.strategy, words.strategies[sample.strategy]],
          ...Object.entries({ ...sample.attributes, ...sample.derived }).map(([name, value]): [string, ReactNode] => [
            attributeName(name),
            <TextLink key={name} to={linkTo('/samples', { [ATTRIBUTE_PREFIX + name]: String(value) })}>
              {valueName(name, value)}
            </TextLink>,
          ]),
        ]}
      />
    </Panel>
  );
}

export function OneSample({ id }: { id: string }) {
  const t = useMessages(messages);
  const [params] = useAddress();
  const query = useGet('/v1/programs/{name}/samples/{id}', { path: { name: useProgram(), id } }, { poll: true });
  const actions = (
    <>
      <BackButton to={`?${changed(params, { id: null })}`} variant="default">
        {t.back}
      </BackButton>
      <Button component={Link} to={`?${changed(params, { view: 'evidence' })}`} variant="default">
        {useMessages(evidence).sheet}
      </Button>
    </>
  );
  return (
    <Page title={`${useWords().sample} ${id}`} actions={actions}>
      <Loaded query={query}>
        {(sample) => (
          <>
            <Text fw={600}>{sample.summary}</Text>
            <Scores sample={sample} />
            {sample.review && (
              <Alert role="note" color="yellow" icon={<Eye />} title={t.review}>
                {wordFor(t.reviewReasons, sample.review)}
              </Alert>
            )}
            <Results results={sample.results} />
            <SampleHarm harms={sample.harms} />
            <Grid>
              {sample.reasons && (
                <Grid.Col span={{ base: 12, md: 6 }}>
                  <Reasons sample={sample} reasons={sample.reasons} />
                </Grid.Col>
              )}
              <Grid.Col span={{ base: 12, md: sample.reasons ? 6 : 12 }}>
                <About sample={sample} />
              </Grid.Col>
            </Grid>
            {sample.screenings.length > 0 && <Screenings screenings={sample.screenings} />}
            <Revisions revisions={sample.revisions} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
