import { messages } from '../../../../messages/console/spectral-models.ts';
import { useMessages } from '../../../language/language.ts';
import type { Model } from '../types.ts';

export function targetOf({ task }: Model): string {
  if (task.kind === 'authenticity') return task.genuine ?? '';
  const name = task.target ?? (task.indicators ?? []).map(({ column }) => column).join(' + ');
  return task.unit && !name.includes(task.unit) ? `${name} (${task.unit})` : name;
}

/** A model without a name goes by what it predicts. */
export function useModelName(): (model: Model) => string {
  const t = useMessages(messages);
  return (model) => model.name ?? t.modelOf(targetOf(model) || t.tasks.authenticity(''));
}
