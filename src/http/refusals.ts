import type { Message } from '../messages/index.ts';
import { say, together } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import type { Finding } from '../reading/reading.ts';

const STATUS_BY_CODE = new Map([
  ['too-large', 413],
  ['unsupported-media-type', 415],
]);

/** Throws if the upload is past a limit or of a type that we don't read. */
export function refuseUnopened(errors: { code: string; message: Message }[]): void {
  const error = errors.find(({ code }) => STATUS_BY_CODE.has(code));
  if (error) throw new Problem(STATUS_BY_CODE.get(error.code)!, error.code, error.message, { errors: [error] });
}

export function invalidRecords(
  errors: Finding[],
  members: { suggestedColumns?: object; charset?: string | null } = {},
): Problem {
  const detail = together(say('file-refused'), errors[0]!.message, errors.length > 1 && say('more-errors'));
  return new Problem(422, members.suggestedColumns ? 'needs-mapping' : 'invalid-records', detail, {
    errors,
    ...members,
  });
}
