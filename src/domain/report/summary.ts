import { type Message, say, together } from '../../messages/index.ts';
import { SMALL_PORTION_G } from '../harm/acute.ts';
import type { Figures } from './figures.ts';

const NAMED = 3;

const percent = (share: number) => (100 * share).toFixed(1);

function describeTotals({ totals, listsFindings, partCovered }: Figures, uncertainty: string | null): Message {
  const { samples, aboveLimit, unjudged, multipleResidues } = totals;
  const share = (count: number) => say('report-share', { count, percent: percent(count / samples) });
  const [within, above, nonCompliant] = [share(totals.withinLimits), share(aboveLimit), share(totals.nonCompliant)];
  return together(
    listsFindings
      ? say('report-totals', { samples, nothing: share(totals.nothingFound), within, above })
      : say('report-totals-of-verdicts', { samples, within, above }),
    unjudged > 0 && say('report-unjudged', { unjudged: share(unjudged) }),
    aboveLimit > 0 &&
      (uncertainty
        ? say('report-after-uncertainty', { uncertainty, nonCompliant })
        : say('report-non-compliant', { nonCompliant })),
    listsFindings && multipleResidues > 0 && say('report-several', { several: share(multipleResidues) }),
    partCovered && say('report-part-covered', partCovered),
  );
}

function describePrevalence({ totals }: Figures): Message {
  if (totals.routineSamples === 0) return say('report-no-routine');
  const stated = (rate: number, [low, high]: number[]) =>
    say('report-rate', { rate: percent(rate), low: percent(low!), high: percent(high!) });
  return say('report-prevalence', {
    samples: totals.routineSamples,
    above: stated(totals.aboveLimitRate!, totals.aboveLimitInterval!),
    nonCompliant: stated(totals.nonCompliantRate!, totals.nonCompliantInterval!),
  });
}

function describeLeaders({ byFood, hazards }: Figures): Message[] {
  const foods = byFood.filter(({ name, aboveLimit }) => name !== null && aboveLimit > 0).slice(0, NAMED);
  const analytes = hazards.filter(({ aboveLimit }) => aboveLimit > 0).slice(0, NAMED);
  if (foods.length === 0 && analytes.length === 0) return [];
  const ofFoods = foods.map(({ name, aboveLimit, samples }) =>
    say('report-food', { name: name!, aboveLimit, samples }),
  );
  const ofAnalytes = analytes.map(({ analyte, aboveLimit }) => say('report-analyte', { analyte, aboveLimit }));
  return [
    together(
      foods.length > 0 && say('report-foods', { foods: ofFoods }),
      analytes.length > 0 && say('report-analytes', { analytes: ofAnalytes }),
    ),
  ];
}

function describeHarm({ harm }: Figures): Message {
  if (!harm) return say('report-no-doses');
  const { aboveArfd: above, aboveArfdNotFailing: lawful, aboveArfdWithoutPortion: count } = harm;
  const { noSafeDose: unsafe, unknownFindings: unknown } = harm;
  return together(
    say('report-harm', { above, assessed: harm.assessedFindings }),
    above > 0 && (lawful > 0 ? say('report-harm-lawful', { lawful }) : say('report-harm-all-fail')),
    count > 0 && say('report-harm-without-portion', { count, grams: SMALL_PORTION_G }),
    unsafe > 0 && say('report-no-safe-dose', { unsafe }),
    unknown > 0 && say('report-harm-unknown', { unknown }),
  );
}

/** The main findings, a paragraph for each. */
export function summariseReport(figures: Figures, uncertainty: string | null): Message[] {
  if (figures.totals.samples === 0) return [say('report-empty')];
  const { changes, publishedAlone } = figures;
  const against = { from: changes.againstFrom, to: changes.againstTo };
  return [
    describeTotals(figures, uncertainty),
    describePrevalence(figures),
    ...describeLeaders(figures),
    describeHarm(figures),
    changes.overall
      ? together(say('report-against', against), changes.overall.summary)
      : say('report-nothing-before', against),
    ...(publishedAlone.failures + publishedAlone.againstFailures > 0
      ? [say('report-published-alone', publishedAlone)]
      : []),
  ];
}
