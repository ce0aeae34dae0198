import { tooLarge } from './tables/bounds.ts';

export interface JsonLimits {
  depth: number;
  /** Lists count too. */
  objects: number;
  values: number;
}

const MAX_MEMBERS = 100_000;

/** Before parsing, which would build a million nested arrays as readily as a record. */
export function checkJsonSize(text: string, most: JsonLimits): void {
  const members = new Uint32Array(most.depth + 1);
  let [depth, objects, values] = [0, 0, 0];
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') {
      // No string spans lines, so this was a line of NDJSON cut short.
      if (isInString) depth = 0;
      isInString = false;
    } else if (isInString) {
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === '}' || character === ']') depth = Math.max(0, depth - 1);
    else if (character === '{' || character === '[') {
      if (++depth > most.depth) throw tooLarge('The JSON', most.depth, 'levels of nesting');
      if (++objects > most.objects) throw tooLarge('The JSON', most.objects, 'objects and lists');
      members[depth] = 0;
    } else if (character === ',' && ++values > most.values) throw tooLarge('The JSON', most.values, 'values');
    else if (character === ':' && depth > 0 && ++members[depth]! > MAX_MEMBERS) {
      throw tooLarge('An object', MAX_MEMBERS, 'members');
    }
  }
}
