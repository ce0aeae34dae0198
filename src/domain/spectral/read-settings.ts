import { type Message, type Sentence, say } from '../../messages/index.ts';
import { isObject } from '../../text/json.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Bounds, Settings } from './settings.ts';

export const settingOf = (name: string, place: Sentence) => say('recipe-setting', { name, place });

function shown(value: unknown): Sentence {
  if (typeof value === 'string') return say('quoted', { text: value });
  return Array.isArray(value) ? say('a-list') : isObject(value) ? say('an-object') : String(value);
}

/** `place` names the setting in the message. */
export function refuse(place: Sentence, wanted: Message, value?: unknown): never {
  throw new SpectralRefusal(
    value === undefined
      ? say('recipe-needs', { place, wanted })
      : say('recipe-needs-other', { place, wanted, value: shown(value) }),
  );
}

/** The members of an object that may have only the `known` ones. */
export function membersOf(value: unknown, known: readonly string[], place: Sentence): Record<string, unknown> {
  if (!isObject(value)) refuse(place, say('an-object'), value);
  const given = Object.entries(value).filter(([, member]) => member !== undefined);
  const unknown = given.find(([key]) => !known.includes(key));
  if (!unknown) return Object.fromEntries(given);
  throw new SpectralRefusal(say('recipe-unknown-setting', { place, name: unknown[0], known }));
}

export function readSettings(value: unknown, settings: Settings, place: Sentence): Record<string, unknown> {
  const given = membersOf(value, Object.keys(settings), place);
  for (const [key, setting] of Object.entries(given)) checkSetting(setting, settings[key]!, settingOf(key, place));
  return given;
}

export function checkSetting(value: unknown, bounds: Bounds, place: Sentence): void {
  if ('enum' in bounds) {
    if (!bounds.enum.includes(value)) refuse(place, say('recipe-one-of', { choices: bounds.enum.map(String) }), value);
  } else if (bounds.type === 'object') {
    const { low, high } = readSettings(value, bounds.properties, place);
    if (!(Number(low) <= Number(high))) refuse(place, say('recipe-range'));
  } else {
    const { type, minimum, maximum } = bounds;
    const inside = typeof value === 'number' && value >= minimum && value <= maximum;
    if (inside && (type === 'number' || Number.isInteger(value))) return;
    const most = maximum < 1e6 ? maximum : maximum.toExponential();
    refuse(place, say(`recipe-${type}`, { minimum, most }), value);
  }
}
