import { quote } from '../../text/quote.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Bounds, Settings } from './settings.ts';

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `place` names the setting in the message. */
export function refuse(place: string, wanted: string, value?: unknown): never {
  const shown =
    typeof value === 'string' ? quote(value) : Array.isArray(value) ? 'a list' : isObject(value) ? 'an object' : value;
  throw new SpectralRefusal(`In the recipe, ${place} must be ${wanted}${value === undefined ? '' : `, not ${shown}`}.`);
}

/** The members of an object that may have only the `known` ones. */
export function membersOf(value: unknown, known: readonly string[], place: string): Record<string, unknown> {
  if (!isObject(value)) refuse(place, 'an object', value);
  const given = Object.entries(value).filter(([, member]) => member !== undefined);
  const unknown = given.find(([key]) => !known.includes(key));
  if (!unknown) return Object.fromEntries(given);
  throw new SpectralRefusal(
    `In the recipe, ${place} has no setting ${quote(unknown[0])}. It takes: ${known.join(', ')}.`,
  );
}

export function readSettings(value: unknown, settings: Settings, place: string): Record<string, unknown> {
  const given = membersOf(value, Object.keys(settings), place);
  for (const [key, setting] of Object.entries(given)) checkSetting(setting, settings[key]!, `${key} of ${place}`);
  return given;
}

export function checkSetting(value: unknown, bounds: Bounds, place: string): void {
  if ('enum' in bounds) {
    if (!bounds.enum.includes(value)) refuse(place, `one of ${bounds.enum.join(', ')}`, value);
  } else if (bounds.type === 'object') {
    const { low, high } = readSettings(value, bounds.properties, place);
    if (!(Number(low) <= Number(high))) refuse(place, 'a range with low at or below high');
  } else {
    const { type, minimum, maximum } = bounds;
    const inside = typeof value === 'number' && value >= minimum && value <= maximum;
    if (inside && (type === 'number' || Number.isInteger(value))) return;
    const most = maximum < 1e6 ? maximum : maximum.toExponential();
    refuse(place, `a ${type === 'integer' ? 'whole ' : ''}number from ${minimum} to ${most}`, value);
  }
}
