import { say } from '../../../messages/index.ts';
import { unitIn } from '../axis.ts';
import { damaged } from '../reading.ts';

/** Its words are translated with the program, but its arrows are not. */
const DATA_MARKER = /^"?>{5}.*<{5}/;
/** Jaz lists wavelength, dark, reference, sample and processed values. */
const JAZ_HEADER = /^W(?:\t[DRSP])+\s*$/;

/**
 * Leaves only the table of a SpectraSuite, OceanView, Jaz or OOIBase file, each line where it was. Gives nothing for
 * other text.
 */
export function oceanOpticsTable(lines: string[]): { lines: string[]; unit?: string } | undefined {
  const begin = lines.slice(0, 200).findIndex((line) => DATA_MARKER.test(line));
  if (begin < 0) return undefined;
  const preamble = lines.slice(0, begin);
  const end = lines.findIndex((line, at) => at > begin && DATA_MARKER.test(line));
  const table = lines.slice(0, end < 0 ? undefined : end).fill('', 0, begin + 1);
  // OceanView writes no rule under its title, and may save fewer points than its detector has pixels.
  if (end < 0 && preamble.some((line) => line.startsWith('+++++'))) checkLength(preamble, table);
  const mode = preamble.find((line) => /^XAxis mode/i.test(line)) ?? 'wavelengths';
  const unit = /wavelength/i.test(mode) ? 'nm' : unitIn(mode);
  const header = table[begin + 1] ?? '';
  if (!JAZ_HEADER.test(header)) return { lines: table, unit };

  const names = header.trim().split('\t');
  const column = names.includes('P') ? names.indexOf('P') : names.length - 1;
  const pairs = table.map((line) => line.split('\t').filter((_, at) => at === 0 || at === column));
  return { lines: pairs.map((cells) => cells.join('\t')), unit };
}

function checkLength(preamble: string[], table: string[]): void {
  const pixels = Number(preamble.findLast((line) => /p[ií]xel/i.test(line))?.split(':')[1]);
  const points = table.filter((line) => /\d/.test(line)).length;
  if (points < pixels) throw damaged(say('ocean-optics-cut-short', { points, pixels }));
}
