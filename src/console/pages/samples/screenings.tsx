import { messages } from '../../../messages/console/samples.ts';
import { messages as screening } from '../../../messages/console/screening.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { Outcome, usePredictionText } from '../spectra/screening/predictions.tsx';
import type { SampleInFull } from './one-sample.tsx';

type Screening = SampleInFull['screenings'][number];

export function Screenings({ screenings }: { screenings: Screening[] }) {
  const { t, format } = useText(messages);
  const { rule } = useMessages(screening);
  const { predictionOf, certaintyOf, ruleOf } = usePredictionText();

  return (
    <Panel title={t.screenings} lead={t.screeningsLead}>
      <DataTable
        label={t.screenings}
        rows={screenings}
        columns={[
          { header: t.screened, nowrap: true, cell: ({ createdAt }) => format.moment(createdAt) },
          { header: t.model, cell: ({ modelName }) => modelName ?? '–' },
          {
            header: t.prediction,
            cell: ({ target, prediction }) => `${target}: ${predictionOf(prediction)} (${certaintyOf(prediction)})`,
          },
          { header: t.outcome, cell: (one) => <Outcome {...one} /> },
          { header: rule, cell: ({ criterion }) => ruleOf(criterion) },
        ]}
      />
    </Panel>
  );
}
