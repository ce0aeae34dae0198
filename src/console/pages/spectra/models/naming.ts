import { messages } from '../../../../messages/console/spectral-models.ts';
import { useMessages } from '../../../language/language.ts';
import type { Model } from '../types.ts';

export const targetOf = ({ task }: Model) =>
  task.target ?? (task.indicators ?? []).map(({ column }) => column).join(' + ');

/** A model without a name goes by what it predicts. */
export function useModelName(): (model: Model) => string {
  const t = useMessages(messages);
  return (model) => model.name ?? t.modelOf(targetOf(model));
}
