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
  formats: string[];
  /** The lines that show the answer on a terminal. */
  describe(answer: Answer): string[];
}

function formatOf({ output }: Output, formats: string[]): string {
  const format = output === undefined ? 'json' : path.extname(output).slice(1).toLowerCase();
  if (!formats.includes(format)) throw new Error(`The name after --output must end in .${formats.join(' or .')}.`);
  return format;
}

async function fetchOut<Answer>(config: Config, options: Output, { route, query, body, ...call }: Call<Answer>) {
  const { program, language = 'en', output, force = false } = options;
  const parameters = new URLSearchParams({ format: formatOf(options, call.formats) });
  for (const [name, value] of Object.entries(query ?? {})) if (value !== undefined) parameters.set(name, String(value));
  const address = `/v1/programs/${encodeURIComponent(program)}/${route}`;
  const headers = { 'accept-language': language, ...(body && { 'content-type': 'application/json' }) };
  const client = new Client(config);
  const send = () =>
    client.fetch(body ? 'POST' : 'GET', `${address}?${parameters}`, body && JSON.stringify(body), headers);

  async function json(): Promise<Answer> {
    const answer = (await (await send()).json()) as Answer & { items?: unknown[]; next?: string | null };
    while (answer.next) {
      parameters.set('cursor', answer.next);
      const page = (await (await send()).json()) as typeof answer;
      Object.assign(answer, { items: [...answer.items!, ...page.items!], next: page.next });
    }
    return answer;
  }

  if (output === undefined)
    return console.log(
      call
        .describe(await json())
        .map(printable)
        .join('\n'),
    );
  await writeNewFile(output, force, async (file) => {
    if (parameters.get('format') === 'json') await file.writeFile(`${JSON.stringify(await json(), null, 2)}\n`);
    else await file.writeFile(new Uint8Array(await (await send()).arrayBuffer()));
  });
  console.log(`Wrote ${printable(output)}.`);
}

/** `--year` stands for both dates. */
function periodOf({ year, from, to }: Options) {
  if (year === undefined) return { from, to };
  if (!/^\d{4}$/.test(String(year))) throw new Error('--year takes a year, such as 2025.');
  return { from: `${year}-01-01`, to: `${year}-12-31` };
}

export async function report(config: Config, options: Options): Promise<void> {
  const { program, uncertainty, title, issue, issued } = options;
  const formats = ['docx', 'xlsx', 'json'];
  const scope = { ...periodOf(options), uncertainty, title };
  let id = issued;
  if (issue) {
    // Before anything is issued, since that can't be undone.
    formatOf(options, formats);
    const address = `/v1/programs/${encodeURIComponent(program)}/reports`;
    const made = await new Client(config).call<{ id: string; number: number }>('POST', address, scope);
    console.error(`Issued report ${made.number}, with the id ${made.id}.`);
    id = made.id;
  }
  await fetchOut<{ summary: string[] }>(config, options, {
    ...(id ? { route: `reports/${encodeURIComponent(String(id))}` } : { route: 'report', query: scope }),
    formats,
    describe: ({ summary }) => summary,
  });
}

export function alerts(config: Config, options: Options): Promise<void> {
  const { state, kind } = options;
  return fetchOut<{ items: Record<'raisedOn' | 'state' | 'message', string>[] }>(config, options, {
    route: 'alerts',
    query: { ...periodOf(options), state, kind },
    formats: ['xlsx', 'csv', 'json'],
    describe: ({ items }) =>
      items.length === 0
        ? ['There are no such alerts.']
        : items.map(({ raisedOn, state, message }) => `${raisedOn}  ${state.padEnd(12)}  ${message}`),
  });
}

interface Plan {
  samples: number;
  expectedFailures: number;
  notes: string[];
  items: { samples: number; random: boolean; segment: object }[];
}

export function plan(config: Config, options: Options): Promise<void> {
  const { budget, by, objective, cap, minimum, randomShare, date, seed, name } = options;
  return fetchOut<Plan>(config, options, {
    route: 'plans',
    body: { budget, by, objective, cap, minimum, randomShare, date, seed, name },
    formats: ['xlsx', 'csv', 'json'],
    describe: ({ samples, expectedFailures, items, notes }) => [
      ...items.map(
        ({ samples, random, segment }) =>
          `${String(samples).padStart(6)}  ${Object.values(segment).join(' · ')}${random ? '  (drawn by lot)' : ''}`,
      ),
      `${samples} samples, of which ${expectedFailures.toFixed(1)} are expected to fail.`,
      ...notes,
    ],
  });
}
