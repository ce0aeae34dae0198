import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { messages } from '../../../messages/console/weights.ts';
import { useGet } from '../../api/queries.ts';
import { useLinkTo } from '../../components/links.tsx';
import { Page } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { TrainingWatch } from '../../components/training-watch.tsx';
import { ViewTabs } from '../../components/view-tabs.tsx';
import { useMessages } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useWords } from '../../language/words.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { AnalyteWeights } from './analyte-weights.tsx';
import { Attention } from './attention.tsx';
import { Corrections } from './corrections.tsx';
import { DraftProvider } from './draft.tsx';
import { DraftBar } from './draft-bar.tsx';
import { ValueWeights } from './value-weights.tsx';

function OnceTrained({ children }: { children: ReactNode }) {
  const model = useModelWords();
  const linkTo = useLinkTo();
  const program = useGet('/v1/programs/{name}', { path: { name: useProgram() } });
  const action = useMay('expert') && (
    <Button component={Link} to={linkTo('/generations')}>
      {model.train}
    </Button>
  );
  const untrained = (
    <Empty title={model.noGeneration} action={action}>
      {model.trainFirst}
    </Empty>
  );
  return <Loaded query={program}>{({ generation }) => (generation === null ? untrained : children)}</Loaded>;
}

export default function WeightsPage() {
  const t = useMessages(messages);
  const isExpert = useMay('expert');
  const onceTrained = (view: ReactNode) => <OnceTrained>{view}</OnceTrained>;
  return (
    <Page title={useWords().pages.weights} lead={t.lead}>
      <TrainingWatch />
      <DraftProvider>
        <ViewTabs
          labels={t.views}
          views={{
            values: onceTrained(<ValueWeights />),
            analytes: onceTrained(<AnalyteWeights />),
            attention: onceTrained(<Attention />),
            corrections: <Corrections />,
          }}
        />
        {isExpert && <DraftBar />}
      </DraftProvider>
    </Page>
  );
}
