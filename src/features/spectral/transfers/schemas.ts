import Type, { type Static } from 'typebox';
import type { Actor } from '../../../core/audit.ts';
import { Closed, Id } from '../../../http/schemas.ts';
import { Name } from '../schemas.ts';

export const TransferRequest = Closed({
  dataset: Id('Standards scanned on the other instrument: with the ids of training rows, or with reference values.'),
  name: Type.Optional(Name),
});

/** A job's input. Without a dataset, the standards are the screened samples that the laboratory has analysed. */
export interface TransferOrder {
  request: Partial<Static<typeof TransferRequest>> & { model: string };
  actor: Actor;
}
