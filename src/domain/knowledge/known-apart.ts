import { countryKey } from './countries.ts';
import { classifyFood } from './foods.ts';

const KINDS = [(name: string) => classifyFood(name)?.group, (name: string) => countryKey(name, { isCountry: true })];

/** Whether the built-in lists know two names as different things, however alike they look: oats and goats, Iceland and Ireland. */
export function areKnownApart(a: string, b: string): boolean {
  return KINDS.some((kindOf) => {
    const [first, second] = [kindOf(a), kindOf(b)];
    return first !== undefined && second !== undefined && first !== second;
  });
}
