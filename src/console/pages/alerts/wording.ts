import { messages } from '../../../messages/console/alerts.ts';
import type { Answer } from '../../api/types.ts';
import { useFormats } from '../../language/formats.ts';
import { useMessages, wordFor } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';

export type Alert = Answer<'/v1/programs/{name}/alerts'>['items'][number];
export type AlertInFull = Answer<'/v1/programs/{name}/alerts/{id}'>;

/** A failure with no limit to measure it against counts as once the limit, which says nothing. */
const TELLING_EXCEEDANCE = 1.05;

/** Their values need no name to be understood. */
const PLAIN = ['food', 'origin', 'country', 'producer', 'analyte'];

/** Words an alert from its figures, since the service's own `message` is English. */
export function useAlertWording() {
  const t = useMessages(messages);
  const format = useFormats();
  const attributeName = useAttributeName();

  const timesOf = (exceedance: number) =>
    exceedance >= TELLING_EXCEEDANCE ? t.timesLimit(format.figure(exceedance)) : null;
  const inSentence = (name: string) => (attributeName(name) === name ? name : attributeName(name).toLowerCase());
  const placeOf = (segment: Alert['segment']) =>
    Object.entries(segment)
      .map(([name, value]) => t.named(inSentence(name), String(value)))
      .join(t.and) || t.wholeProgram;
  const rulesOf = ({ rules }: Alert) => rules.map((rule) => wordFor(t.usualRules, rule)).join(' · ');
  const failuresOf = (count: number | null) => (Number(count) < 10 ? format.rough(count) : format.count(count));
  const amountOf = ({ kind }: Alert) => (kind === 'levels' ? format.roundPercent : failuresOf);

  function ofResult({ sampleIds, raisedOn, results, earlierFailure: earlier }: Alert) {
    const failures = results.map(({ analyte, exceedance }) => t.failure(analyte, timesOf(exceedance)));
    return [
      t.fails(sampleIds[0] ?? '', format.day(raisedOn), failures),
      earlier && t.failedBefore(String(earlier.producer), format.day(earlier.sampledOn)),
    ];
  }

  function ofTrend(alert: Alert, kind: 'failures' | 'levels') {
    const { segments, food, since, observed, expected, samples } = alert;
    const [segment = alert.segment] = segments;
    const amount = amountOf(alert);
    return [
      t.trends[kind](placeOf(segment), format.day(since), format.count(samples), amount(observed), amount(expected)),
      food !== null && !Object.values(segment).includes(food) && t.mostlyIn(String(food)),
    ];
  }

  return {
    timesOf,
    placeOf,
    amountOf,
    rulesOf,
    titleOf: ({ segment }: Alert) =>
      Object.entries(segment)
        .map(([name, value]) => (PLAIN.includes(name) ? value : `${attributeName(name)}: ${value}`))
        .join(' · ') || t.wholeProgramTitle,
    evidenceOf: (alert: Alert) =>
      alert.kind === 'result'
        ? [timesOf(alert.observed) ?? [], rulesOf(alert)].flat().join(' · ')
        : t.evidence[alert.kind](amountOf(alert)(alert.observed), amountOf(alert)(alert.expected)),
    storyOf: (alert: Alert) =>
      (alert.kind === 'result' ? ofResult(alert) : ofTrend(alert, alert.kind)).filter(Boolean).join(t.betweenSentences),
  };
}
