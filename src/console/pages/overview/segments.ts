import { messages } from '../../../messages/console/overview.ts';
import { useGet } from '../../api/queries.ts';
import type { Answer, Params } from '../../api/types.ts';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';

export type Segment = Answer<'/v1/programs/{name}/risk'>['items'][number];
export type Period = { from?: string; to?: string };

export function useSegments(query: Params<'/v1/programs/{name}/risk'>['query'], enabled = true) {
  return useGet('/v1/programs/{name}/risk', { path: { name: useProgram() }, query }, { poll: true, enabled });
}

/** `by` and the segments of its answer name an attribute thus, in case it is called `month` or `analyte`. */
export const dimensionOf = (attribute: string) => `attributes.${attribute}`;

/** As a filter takes it: empty where samples have none. */
export const valueIn = ({ segment }: Segment, dimension: string) => String(segment[dimension] ?? '');

/** As where the records list only failures. */
export const hasNoRates = (segments: Segment[]) =>
  segments.some(({ failures }) => failures > 0) && segments.every(({ failureRate }) => failureRate === null);

/** A segment's figures in words, a line each. */
export function useSegmentLines(): (segment: Segment) => string[] {
  const t = useMessages(messages);
  const words = useWords();
  const format = useFormats();
  return ({ failures, samples, failureRate, interval, meanRisk }) => [
    t.failedOf(format.count(failures), format.count(samples)),
    ...(interval
      ? [`${words.failureRate}: ${format.percent(failureRate)} (${interval.map(format.percent).join('–')})`]
      : []),
    ...(meanRisk === null ? [] : [`${t.meanRisk}: ${format.score(meanRisk)}`]),
  ];
}
