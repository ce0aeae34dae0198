import { useProgram } from '../session/session.ts';
import { useGet } from './queries.ts';
import type { Answer } from './types.ts';

export type Dimensions = Answer<'/v1/programs/{name}/dimensions'>;

/** Fewer values than this, such as "domestic" and "imported", say little about where to look. */
const TELLING_VALUES = 4;

export function useDimensions() {
  return useGet('/v1/programs/{name}/dimensions', { path: { name: useProgram() } }, { poll: true });
}

/** The two attributes that best say what a sample is and where it is from. Others stand in where there are none. */
export function leadingAttributes({ attributes }: Dimensions): string[] {
  const best = (among: typeof attributes) => among.find(({ values }) => values >= TELLING_VALUES) ?? among[0];
  const [food, origin] = ['food', 'origin'].map((role) => best(attributes.filter((one) => one.role === role)));
  const first = food ?? best(attributes.filter((one) => one !== origin));
  const second = origin ?? best(attributes.filter((one) => one !== first));
  return [first, second].flatMap((attribute) => attribute?.name ?? []);
}
