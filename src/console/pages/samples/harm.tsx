import { Text } from '@mantine/core';
import { messages } from '../../../messages/console/harm.ts';
import { useIsLoaded } from '../../api/reference.ts';
import { DataTable } from '../../components/data-table.tsx';
import { type Harm, HarmBadge } from '../../components/harm-badge.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';

/** The portion as the IESTI counts it, in grams. */
function eaten({ case: iesti, largePortionG, unitWeightG, variabilityFactor }: NonNullable<Harm['portion']>): string {
  if (iesti === '1') return `${largePortionG} g`;
  if (iesti === '2b') return `${largePortionG} g × ${variabilityFactor}`;
  return `(${unitWeightG} g × ${variabilityFactor} + ${largePortionG} g − ${unitWeightG} g)`;
}

function Working({ harm }: { harm: Harm }) {
  const { t, format } = useText(messages);
  const { status, gap, substance, source, arfd, mgPerKg, gramsToArfd, percentOfArfd, portion } = harm;
  const [dose, amount] = [format.amount(arfd), format.amount(mgPerKg)];
  return (
    <>
      <Text size="sm">
        {gramsToArfd === null
          ? wordFor(t.reasons, gap ?? status)
          : t.gramsWorking(dose, amount, format.amount(gramsToArfd))}
      </Text>
      {portion && (
        <Text size="sm">
          {amount} mg/kg × {eaten(portion)} ÷ {portion.bodyWeightKg} kg ÷ {dose} mg/kg = {format.amount(percentOfArfd)}%
        </Text>
      )}
      <Note>
        {[
          substance && t.dose(substance, source),
          portion ? t.portionOf(portion.food, portion.population, portion.case) : gramsToArfd !== null && t.noPortion,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Note>
    </>
  );
}

export function SampleHarm({ harms }: { harms: Harm[] }) {
  const { t, words } = useText(messages);
  const hasDoses = useIsLoaded('doses');
  if (!hasDoses || harms.length === 0) return null;
  return (
    <Panel title={t.harm} lead={t.sampleLead}>
      <DataTable
        label={t.harm}
        rows={harms}
        maxHeight={420}
        columns={[
          {
            header: words.analyte,
            cell: (harm) => (
              <>
                <div>{harm.analyte}</div>
                <HarmBadge harm={harm} />
              </>
            ),
          },
          { header: t.working, cell: (harm) => <Working harm={harm} /> },
        ]}
      />
    </Panel>
  );
}
