import { STATUS_CODES } from 'node:http';
import { inEnglish, type Message } from '../messages/index.ts';

/** A refusal that a user can act on. `type` is stable; the sentence names the cause. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly type: string,
    readonly sentence: Message,
    readonly members: Record<string, unknown> = {},
  ) {
    super(inEnglish(sentence));
  }
}

export function notFound(sentence: Message): Problem {
  return new Problem(404, 'not-found', sentence);
}

export function problemBody({ status, type, sentence, members }: Problem) {
  return { type: `urn:tierwatch:${type}`, title: STATUS_CODES[status], status, detail: sentence, ...members };
}
