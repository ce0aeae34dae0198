import createClient from 'openapi-fetch';
import { currentLanguage } from '../language/language.ts';
import { storedKey } from '../session/key.ts';
import type { Paths } from './paths.generated.ts';

/** RFC 9457 problem details, as a refused request or a failed job gives them. */
export interface Problem {
  status?: number;
  type?: string;
  detail?: string;
  errors?: { message: string; [place: string]: unknown }[];
}

export class ApiError extends Error {
  readonly problem: Problem;
  readonly status: number;
  /** The one that its sentences are in. */
  readonly language = currentLanguage();

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
    this.status = problem.status ?? 500;
  }
}

/** Adds the key and the language, and throws an `ApiError` for any refusal. The browser revalidates what it has cached by its ETag. */
export async function send(request: Request): Promise<Response> {
  // Without a key, a sign-in's cookie goes by itself.
  const key = storedKey();
  if (key !== null && !request.headers.has('authorization')) request.headers.set('authorization', `Bearer ${key}`);
  request.headers.set('accept-language', `${currentLanguage()}-x-console`);
  const response = await fetch(request);
  if (response.ok) return response;
  // A proxy's error page is not JSON.
  const problem = await response.json().catch(() => ({ detail: `HTTP ${response.status}` }));
  throw new ApiError({ ...problem, status: response.status });
}

export const api = createClient<Paths>({ fetch: send });

export async function answerOf<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
  return (await call).data as Data;
}
