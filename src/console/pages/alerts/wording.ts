import { messages } from '../../../messages/console/alerts.ts';
import type { Answer } from '../../api/types.ts';
import { wordFor } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';

export type Alert = Answer<'/v1/programs/{name}/alerts'>['items'][number];
export type AlertInFull = Answer<'/v1/programs/{name}/alerts/{id}'>;

/** A failure with no limit to measure it against counts as once the limit, which says nothing. */
const TELLING_EXCEEDANCE = 1.05;

/** Their values need no name to be understood. */
const PLAIN = ['food', 'origin', 'country', 'producer', 'analyte'];

/** An alert's title and figures, for lists and charts. Its `message` tells the whole story. */
export function useAlertWording() {
  const { t, format } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();

  const timesOf = (exceedance: number) =>
    exceedance >= TELLING_EXCEEDANCE ? t.timesLimit(format.figure(exceedance)) : null;
  const inSentence = (name: string) => (attributeName(name) === name ? name : attributeName(name).toLowerCase());
  const placeOf = (segment: Alert['segment']) =>
    Object.entries(segment)
      .map(([name, value]) => t.named(inSentence(name), valueName(name, value)))
      .join(t.and) || t.wholeProgram;
  const rulesOf = ({ rules }: Alert) => rules.map((rule) => wordFor(t.usualRules, rule)).join(' · ');
  const failuresOf = (count: number | null) => (Number(count) < 10 ? format.rough(count) : format.count(count));
  const amountOf = ({ kind }: Alert) =>
    ['levels', 'limit', 'drift'].includes(kind) ? format.roundPercent : failuresOf;

  return {
    timesOf,
    placeOf,
    amountOf,
    rulesOf,
    titleOf: ({ segment }: Alert) =>
      Object.entries(segment)
        .map(([name, value]) => (PLAIN.includes(name) ? value : `${attributeName(name)}: ${valueName(name, value)}`))
        .join(' · ') || t.wholeProgramTitle,
    evidenceOf: (alert: Alert) =>
      alert.kind === 'result'
        ? [timesOf(alert.observed) ?? [], rulesOf(alert)].flat().join(' · ')
        : t.evidence[alert.kind](amountOf(alert)(alert.observed), amountOf(alert)(alert.expected)),
  };
}
