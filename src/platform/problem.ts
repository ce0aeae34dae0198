import { STATUS_CODES } from 'node:http';
import { inEnglish, type Message, type Uncoded } from '../messages/index.ts';

/** A refusal that a user can act on. `type` is stable; the sentence names the cause. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly type: string,
    readonly sentence: Message | Uncoded,
    readonly members: Record<string, unknown> = {},
  ) {
    super(inEnglish(sentence));
  }
}

export function notFound(sentence: Message | Uncoded): Problem {
  return new Problem(404, 'not-found', sentence);
}

export function problemBody({ status, type, sentence, members }: Problem) {
  return { type: `urn:tierwatch:${type}`, title: STATUS_CODES[status], status, detail: sentence, ...members };
}
