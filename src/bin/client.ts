import { setTimeout } from 'node:timers/promises';
import { SingleBar } from 'cli-progress';
import type { Config } from '../config.ts';
import type { Finding } from '../reading/reading.ts';

export interface ProblemDetails {
  status: number;
  detail: string;
  errors?: Finding[];
  suggestedColumns?: object;
}

export class ServiceError extends Error {
  constructor(readonly problem: ProblemDetails) {
    super(printable(problem.detail));
  }
}

/** A job was cancelled because it was no longer needed. */
export class JobCancelled extends ServiceError {}

/** Replaces control characters, so that text from a file cannot send escape sequences to the terminal. */
export function printable(text: unknown): string {
  return String(text).replace(/\p{Cc}/gu, ' ');
}

const POLL_MS = 100;

/** Calls the running service. */
export class Client {
  readonly #url: string;
  readonly #key: string;

  constructor({ serviceUrl, serviceKey }: Pick<Config, 'serviceUrl' | 'serviceKey'>) {
    if (!serviceKey) throw new Error('Set TIERWATCH_KEY to a key of the running service.');
    this.#url = serviceUrl.replace(/\/+$/, '');
    this.#key = serviceKey;
  }

  async fetch(method: string, path: string, body?: string | Uint8Array, headers?: Record<string, string>) {
    const request = { method, body, headers: { ...headers, authorization: `Bearer ${this.#key}` } };
    const response = await fetch(this.#url + path, request).catch((error: Error) => {
      const cause = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? 'no answer';
      throw new Error(
        `No service answers at ${this.#url} (${cause}). Start \`tierwatch serve\`, or set TIERWATCH_URL.`,
      );
    });
    if (response.ok) return response;
    const isProblem = response.headers.get('content-type')?.includes('problem+json');
    const { status, statusText } = response;
    throw new ServiceError(
      isProblem ? ((await response.json()) as ProblemDetails) : { status, detail: `${status} ${statusText}` },
    );
  }

  async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await this.fetch(
      method,
      path,
      body && JSON.stringify(body),
      body && { 'content-type': 'application/json' },
    );
    return response.status === 204 ? (undefined as Answer) : ((await response.json()) as Answer);
  }

  /** Shows a job's progress until it ends, and gives its result. */
  async follow<Result>(job: string, label: string): Promise<Result> {
    const bar = new SingleBar({ format: '{label} [{bar}] {percentage}%', noTTYOutput: true, notTTYSchedule: 2000 });
    bar.start(1, 0, { label: printable(label) });
    try {
      for (;;) {
        type Job = { state: string; progress: number; result: Result; error: ProblemDetails };
        const { state, progress, result, error } = await this.call<Job>('GET', `/v1/jobs/${job}`);
        bar.update(progress);
        if (state === 'done') return result;
        if (state === 'failed') throw new ServiceError(error);
        if (state === 'cancelled') throw new JobCancelled(error);
        await setTimeout(POLL_MS);
      }
    } finally {
      bar.stop();
    }
  }
}
