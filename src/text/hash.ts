// FNV-1a.

const OFFSET_BASIS = 0x811c9dc5 | 0;

/** For hashes that are never stored. It is random, so that no file can be made to collide. */
export const HASH_START = (Math.random() * 2 ** 30) | 0;

export const mix = (hash: number, unit: number) => Math.imul(hash ^ unit, 0x01000193);

/** Over UTF-16 code units. Stored batches hold it, so it must never change. */
export function hashOfText(text: string, start = 0, end = text.length): number {
  let hash = OFFSET_BASIS;
  for (let at = start; at < end; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}
