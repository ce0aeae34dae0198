import { send } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import type { Answer, Params } from '../../../api/types.ts';

export const LIMITS = '/v1/programs/{name}/limits';

/** How a table was, or would be, read, and what it does to the verdicts. */
export type LimitsAnswer = Answer<typeof LIMITS, 'put'>;
export type Defaults = Partial<Record<`defaults.${string}`, string>>;
type Query = Params<typeof LIMITS, 'put'>['query'] & Defaults;

export async function putLimits(name: string, file: File, query: Query, signal?: AbortSignal): Promise<LimitsAnswer> {
  const body = new FormData();
  body.append('file', file);
  const address = addressOf(LIMITS, { path: { name }, query });
  return (await send(new Request(address, { method: 'PUT', body, signal }))).json();
}
