import { useProgram } from '../session/session.ts';
import { useGet } from './queries.ts';
import type { Answer } from './types.ts';

export type Dimensions = Answer<'/v1/programs/{name}/dimensions'>;

/** An attribute with fewer values, such as "domestic" and "imported", is too coarse to show where the risk is. */
const MIN_VALUES = 4;

export function useDimensions() {
  return useGet('/v1/programs/{name}/dimensions', { path: { name: useProgram() } }, { poll: true });
}

/** The best food and origin attributes. If the program lacks one, another attribute is used. */
export function leadingAttributes({ attributes }: Dimensions): string[] {
  const best = (among: typeof attributes) => among.find(({ values }) => values >= MIN_VALUES) ?? among[0];
  const [food, origin] = ['food', 'origin'].map((role) => best(attributes.filter((one) => one.role === role)));
  const first = food ?? best(attributes.filter((one) => one !== origin));
  const second = origin ?? best(attributes.filter((one) => one !== first));
  return [first, second].flatMap((attribute) => attribute?.name ?? []);
}
