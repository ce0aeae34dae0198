import { useQuery } from '@tanstack/react-query';
import { send } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import type { Answer, Body } from '../../api/types.ts';

export type Plan = Answer<'/v1/programs/{name}/plans', 'post'>;
export type StoredPlan = Answer<'/v1/programs/{name}/plans/{plan}'>;
export type Item = Plan['items'][number];
export type Options = Omit<Body<'/v1/programs/{name}/plans'>, 'by' | 'candidates' | 'segments'> & { by: string[] };

export const OBJECTIVES = ['failures', 'harm', 'prevalence'] as const;
const FIGURES = ['budget', 'money', 'cost', 'minimum', 'cap', 'randomShare', 'detect', 'margin'] as const;

/** All the inputs of a plan. */
export interface PlanInput {
  program: string;
  options: Options;
  candidates: File | undefined;
}

/** The address names the options as the API does, so a plan by segments can be shared as a link. */
export function optionsIn(params: URLSearchParams): Options | undefined {
  const figure = (name: string) => (params.get(name) ? Number(params.get(name)) : undefined);
  const objective = OBJECTIVES.find((one) => one === params.get('objective'));
  if (!objective && !params.has('budget') && !params.has('money')) return undefined;
  return {
    ...Object.fromEntries(FIGURES.map((name) => [name, figure(name)])),
    objective,
    by: params.getAll('by'),
    date: params.get('date') || undefined,
    until: params.get('until') || undefined,
  };
}

export function requestOf({ program, options, candidates }: PlanInput, accept: string) {
  const path = { name: program };
  if (!candidates) {
    const headers = { accept, 'content-type': 'application/json' };
    const init = { method: 'POST', headers, body: JSON.stringify(options) };
    return { address: addressOf('/v1/programs/{name}/plans', { path }), init };
  }
  const body = new FormData();
  body.append('file', candidates);
  const address = addressOf('/v1/programs/{name}/plans/from-file', { path, query: options });
  return { address, init: { method: 'POST', headers: { accept }, body } };
}

/** Without a name the POST stores nothing, so it is cached as a query, for each generation. */
export function usePlan(input: PlanInput, generation: number) {
  const { program, options, candidates: file } = input;
  return useQuery<Plan>({
    queryKey: ['plan', program, generation, options, file && [file.name, file.size, file.lastModified]],
    async queryFn() {
      const { address, init } = requestOf(input, 'application/json');
      return (await send(new Request(address, init))).json();
    },
    refetchOnWindowFocus: false,
  });
}
