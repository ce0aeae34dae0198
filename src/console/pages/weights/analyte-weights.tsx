import { Text } from '@mantine/core';
import { messages } from '../../../messages/console/weights.ts';
import { addressOf } from '../../api/files.ts';
import type { Answer } from '../../api/types.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { SearchedTable } from '../../components/searched-table.tsx';
import { Loaded } from '../../components/states.tsx';
import { Explained, Term } from '../../components/term.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { useSortAndFilter } from './filters.tsx';
import { WeightField } from './weight-field.tsx';

type TierWeight = Answer<'/v1/programs/{name}/weights'>['items'][number];
type Analyte = ReturnType<typeof analytesIn>[number];

const TIERS = [1, 2, 3, 4];
const RANKS = {
  failures: ({ failures }: Analyte) => -failures,
  samples: ({ samples }: Analyte) => -samples,
  highest: ({ weight }: Analyte) => -weight,
  lowest: ({ weight }: Analyte) => weight,
};

/** The service lists each analyte's tiers together, in order. */
function analytesIn(weights: TierWeight[]) {
  return weights.flatMap(({ analyte, tier, severity, defaultSeverity, hazard }, index) => {
    if (tier !== 1) return [];
    const tiers = weights.slice(index, index + TIERS.length);
    return {
      analyte: analyte!,
      severity: severity!,
      defaultSeverity,
      hazard,
      tiers,
      weight: severity! * tiers.at(-1)!.weight,
      samples: tiers.reduce((sum, { samples }) => sum + samples, 0),
      // Failures in lower tiers were caused by other analytes.
      failures: tiers.at(-1)!.failures,
      corrected: tiers.some(({ corrected }) => corrected),
    };
  });
}

function AnalyteTable({ weights }: { weights: TierWeight[] }) {
  const { t, words, format } = useText(messages);
  const model = useModelWords();
  const linkTo = useLinkTo();
  const { order, onlyCorrected, controls } = useSortAndFilter(['failures', 'samples', 'highest', 'lowest']);
  const rows = analytesIn(weights)
    .filter(({ corrected }) => corrected || !onlyCorrected)
    .sort((a, b) => RANKS[order](a) - RANKS[order](b));
  const classOf = ({ hazard }: Analyte) => wordFor(t.hazards, hazard ?? '');

  const tierColumn = (tier: number) => ({
    header: tier === 1 ? <Term name="tier">{model.tier(tier)}</Term> : model.tier(tier),
    numeric: true,
    width: '14%',
    cell({ analyte, tiers }: Analyte) {
      const { weight, learnedWeight, failures, samples } = tiers[tier - 1]!;
      return (
        <>
          {tier === 1 ? (
            <Text inherit lh="26px">
              {format.decimal(weight)}
            </Text>
          ) : (
            <WeightField subject={{ analyte, tier }} number={weight} learned={learnedWeight} />
          )}
          <Note>
            {format.count(failures)} / {format.count(samples)}
          </Note>
        </>
      );
    },
  });

  return (
    <SearchedTable
      label={t.analytesTitle}
      rows={rows}
      rowKey={({ analyte }) => analyte}
      textOf={(row) => `${row.analyte} ${classOf(row)}`}
      filters={controls}
      columns={[
        {
          header: words.analyte,
          cell: (row) => (
            <>
              <TextLink to={linkTo('/samples', { analyte: row.analyte })}>{row.analyte}</TextLink>
              <Note>{classOf(row)}</Note>
            </>
          ),
        },
        ...TIERS.map(tierColumn),
        {
          header: <Explained name={model.severity} meaning={t.severityMeaning} />,
          numeric: true,
          width: '14%',
          cell: ({ analyte, severity, defaultSeverity }) => (
            <WeightField subject={{ analyte }} number={severity} learned={defaultSeverity} />
          ),
        },
      ]}
    />
  );
}

export function AnalyteWeights() {
  const t = useMessages(messages);
  const params = { path: { name: useProgram() }, query: { analyte: '' } };
  const weights = useWholeList('/v1/programs/{name}/weights', params);
  const downloads = <Downloads size="xs" address={addressOf('/v1/programs/{name}/weights', params)} />;
  return (
    <Panel title={t.analytesTitle} lead={t.analytesLead} actions={downloads}>
      <Loaded query={weights}>{({ items }) => <AnalyteTable weights={items} />}</Loaded>
    </Panel>
  );
}
