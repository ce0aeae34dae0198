import Type from 'typebox';
import { say } from '../messages/index.ts';
import { invalidAt } from './validation.ts';

export const Expiry = Type.String({
  anyOf: [Type.String({ format: 'date-time' }), Type.String({ format: 'date' })],
  description: 'When it ends: a time with its zone, or a date, which means the start of that day in UTC.',
});

export function readExpiry(expiresAt: string | undefined): Date | undefined {
  if (expiresAt === undefined) return undefined;
  const moment = new Date(expiresAt);
  if (moment.getTime() > Date.now()) return moment;
  throw invalidAt('/expiresAt', say('bad-expiry'));
}
