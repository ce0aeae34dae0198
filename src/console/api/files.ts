import { createFinalURL, createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import { send } from './client.ts';
import type { Paths } from './paths.generated.ts';
import type { Answer, Params } from './types.ts';

/** A route's address, with its parameters filled in. */
export function addressOf(path: keyof Paths, params: { path?: object; query?: object }): string {
  return createFinalURL(path, {
    baseUrl: '',
    params: params as Parameters<typeof createFinalURL>[1]['params'],
    querySerializer: createQuerySerializer(),
    pathSerializer: defaultPathSerializer,
  });
}

/** Posts files as a multipart form. With `Prefer: respond-async`, name 202 as the `Status`. */
export async function upload<Path extends keyof Paths, Status extends number = 200 | 201>(
  path: Path,
  params: Params<Path, 'post'> & { path?: object; query?: object; header?: object },
  files: File[] | FormData,
  signal?: AbortSignal,
): Promise<Answer<Path, 'post', Status>> {
  const body = Array.isArray(files) ? new FormData() : files;
  if (Array.isArray(files)) for (const file of files) body.append('file', file);
  const headers = params.header as HeadersInit | undefined;
  return (await send(new Request(addressOf(path, params), { method: 'POST', body, headers, signal }))).json();
}

/** Downloads with `fetch`, because a plain link cannot send the key. `filename` defaults to the response's. */
export async function download(address: string, filename?: string, init?: RequestInit): Promise<void> {
  const response = await send(new Request(address, init));
  const given = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: filename ?? given ?? '' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
