import { messages } from '../../../messages/console/overview.ts';
import { useGet } from '../../api/queries.ts';
import type { Answer, Params } from '../../api/types.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';

export type Segment = Answer<'/v1/programs/{name}/risk'>['items'][number];
export type Period = { from?: string; to?: string };

export type Question = Params<'/v1/programs/{name}/risk'>['query'];

export function useSegments(query: Question, enabled = true) {
  return useGet('/v1/programs/{name}/risk', { path: { name: useProgram() }, query }, { poll: true, enabled });
}

/** The prefix tells an attribute from the built-in `month` and `analyte`. */
export const dimensionOf = (attribute: string) => `attributes.${attribute}`;

/** A segment's value as a filter takes it: empty for a missing value. */
export const valueIn = ({ segment }: Segment, dimension: string) => String(segment[dimension] ?? '');

/** True if there are failures but no rates, as when the records list only failures. */
export const hasNoRates = (segments: Segment[]) =>
  segments.some(({ failures }) => failures > 0) && segments.every(({ failureRate }) => failureRate === null);

/** A segment's figures in words, a line each. */
export function useSegmentLines(): (segment: Segment) => string[] {
  const { t, words, format } = useText(messages);
  return ({ failures, ratedFailures, ratedSamples, failureRate, interval, meanRisk }) => [
    interval
      ? t.failedOf(format.count(ratedFailures), format.count(ratedSamples))
      : `${words.failures}: ${format.count(failures)}`,
    ...(interval ? [`${words.failureRate}: ${format.percent(failureRate)} (${format.percentRange(interval)})`] : []),
    ...(meanRisk === null ? [] : [`${t.meanRisk}: ${format.score(meanRisk)}`]),
  ];
}
