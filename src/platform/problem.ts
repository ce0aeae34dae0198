/** A refusal that a user can act on. `type` is stable; the message names the cause. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly type: string,
    detail: string,
    readonly members: Record<string, unknown> = {},
  ) {
    super(detail);
  }
}

export function notFound(detail: string): Problem {
  return new Problem(404, 'not-found', detail);
}
