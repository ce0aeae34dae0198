// The commands that fetch an answer, and print it or save it.
import path from 'node:path';
import type { Config } from '../config.ts';
import { Client, printable } from './client.ts';
import { writeNewFile } from './new-file.ts';

interface Output {
  program: string;
  language?: string;
  output?: string;
  force?: boolean;
}

type Options = Output & Record<string, unknown>;

interface Call<Answer> {
  route: string;
  /** The query's parameters, unless there is a body. */
  query?: Record<string, unknown>;
  body?: object;
  /** The lines that show the answer on a terminal. */
  describe(answer: Answer): string[];
}

const LIST_FORMATS = ['xlsx', 'csv', 'json'];
const addressOf = ({ program }: Output, route: string) => `/v1/programs/${encodeURIComponent(program)}/${route}`;

async function contentOf<Answer>(config: Config, options: Output, format: string, call: Call<Answer>) {
  const { route, query = {}, body } = call;
  const parameters = new URLSearchParams({ format });
  for (const [name, value] of Object.entries(query)) if (value !== undefined) parameters.set(name, String(value));
  const headers = { 'accept-language': options.language ?? 'en', ...(body && { 'content-type': 'application/json' }) };
  const [client, address] = [new Client(config), addressOf(options, route)];
  const send = () =>
    client.fetch(body ? 'POST' : 'GET', `${address}?${parameters}`, body && JSON.stringify(body), headers);
  if (format !== 'json') return new Uint8Array(await (await send()).arrayBuffer());

  const answer = (await (await send()).json()) as Answer & { items?: unknown[]; next?: string | null };
  while (answer.next) {
    parameters.set('cursor', answer.next);
    const page = (await (await send()).json()) as typeof answer;
    Object.assign(answer, { items: [...answer.items!, ...page.items!], next: page.next });
  }
  if (options.output === undefined) return call.describe(answer).map(printable).join('\n');
  return `${JSON.stringify(answer, null, 2)}\n`;
}

/** `prepare` may do what can't be undone, so it runs only once the output is known to be writable. */
async function fetchOut<Answer>(
  config: Config,
  options: Output,
  formats: string[],
  prepare: () => Call<Answer> | Promise<Call<Answer>>,
) {
  const { output, force = false } = options;
  const content = async (format: string) => contentOf(config, options, format, await prepare());
  if (output === undefined) return console.log(await content('json'));
  const format = path.extname(output).slice(1).toLowerCase();
  if (!formats.includes(format)) throw new Error(`The name after --output must end in .${formats.join(' or .')}.`);
  await writeNewFile(output, force, async (file) => file.writeFile(await content(format)));
  console.log(`Wrote ${printable(output)}.`);
}

/** `--year` stands for both dates. */
function periodOf({ year, from, to }: Options) {
  if (year === undefined) return { from, to };
  if (!/^\d{4}$/.test(String(year))) throw new Error('--year takes a year, such as 2025.');
  return { from: `${year}-01-01`, to: `${year}-12-31` };
}

export function report(config: Config, options: Options): Promise<void> {
  const { uncertainty, title } = options;
  const scope = { ...periodOf(options), uncertainty, title };
  async function issue(): Promise<string> {
    const address = addressOf(options, 'reports');
    const { id, number } = await new Client(config).call<{ id: string; number: number }>('POST', address, scope);
    console.error(`Issued report ${number}, with the id ${id}.`);
    return id;
  }
  return fetchOut<{ summary: string[] }>(config, options, ['docx', 'xlsx', 'json'], async () => {
    const id = options.issue ? await issue() : options.issued;
    return {
      ...(id ? { route: `reports/${encodeURIComponent(String(id))}` } : { route: 'report', query: scope }),
      describe: ({ summary }) => summary,
    };
  });
}

export function alerts(config: Config, options: Options): Promise<void> {
  const { state, kind } = options;
  return fetchOut<{ items: Record<'raisedOn' | 'state' | 'message', string>[] }>(config, options, LIST_FORMATS, () => ({
    route: 'alerts',
    query: { ...periodOf(options), state, kind },
    describe: ({ items }) =>
      items.length === 0
        ? ['There are no such alerts.']
        : items.map(({ raisedOn, state, message }) => `${raisedOn}  ${state.padEnd(12)}  ${message}`),
  }));
}

interface Plan {
  samples: number;
  expectedFailures: number;
  notes: string[];
  items: { samples: number; random: boolean; segment: object }[];
}

export function plan(config: Config, options: Options): Promise<void> {
  const { budget, by, objective, cap, minimum, randomShare, date, seed, name } = options;
  return fetchOut<Plan>(config, options, LIST_FORMATS, () => ({
    route: 'plans',
    body: { budget, by, objective, cap, minimum, randomShare, date, seed, name },
    describe: ({ samples, expectedFailures, items, notes }) => [
      ...items.map(
        ({ samples, random, segment }) =>
          `${String(samples).padStart(6)}  ${Object.values(segment).join(' · ')}${random ? '  (drawn by lot)' : ''}`,
      ),
      `${samples} samples, of which ${expectedFailures.toFixed(1)} are expected to fail.`,
      ...notes,
    ],
  }));
}
