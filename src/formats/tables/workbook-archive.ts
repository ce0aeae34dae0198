import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MAX_CELL_LENGTH, MAX_UNZIPPED_BYTES, MAX_WORKBOOK_CELLS, tooLarge } from './bounds.ts';
import { FileError } from './file-error.ts';
import { raiseOdsSuperscripts, raiseXlsxSuperscripts } from './superscripts.ts';

const PART_WITH_CELLS = /\.(?:xml|rels)$|^mimetype$|^xl\/(?!vba|printer|embeddings).*\.bin$/i;

/**
 * Unpacks an XLSX or ODS file within bounds, and packs it again uncompressed. SheetJS believes whatever sizes and
 * repeat counts a file declares, and drops superscripts, so both are seen to before it gets the file.
 */
export function prepareArchive(bytes: Uint8Array): { bytes: Uint8Array; isOds: boolean } {
  let unzipped = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!PART_WITH_CELLS.test(name)) return false;
      unzipped += Math.max(size, originalSize);
      if (unzipped > MAX_UNZIPPED_BYTES) throw tooLarge('Unzipped, the workbook', MAX_UNZIPPED_BYTES / 2 ** 20, 'MB');
      return true;
    },
  });

  const names = Object.keys(parts);
  const odsContent = parts['content.xml'];
  if (odsContent) {
    const xml = strFromU8(odsContent);
    checkOdsRepeats(xml);
    const raised = raiseOdsSuperscripts(xml);
    if (raised !== xml) parts['content.xml'] = strToU8(raised);
  } else if (names.some((name) => /^xl[\\/]/i.test(name))) {
    for (const name of names.filter((part) => /(?:sharedStrings|sheet\d*)\.xml$/i.test(part))) {
      const part = Buffer.from(parts[name]!.buffer, parts[name]!.byteOffset, parts[name]!.length);
      if (part.includes('superscript')) parts[name] = strToU8(raiseXlsxSuperscripts(part.toString()));
    }
  } else {
    throw new FileError('unsupported-media-type', 'This ZIP archive is not a workbook. Send the table by itself.');
  }
  return { bytes: zipSync(parts, { level: 0 }), isOds: odsContent !== undefined };
}

/** A few bytes of ODS can repeat one cell over a billion places. */
function checkOdsRepeats(xml: string): void {
  const count = (tag: string, attribute: RegExp) => Number(attribute.exec(tag)?.[1] ?? 1);
  let rowRepeats = 1;
  let cells = 0;
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(table-row|table-cell|s)(?=[\s>])[^<>]*>/g)) {
    if (name === 'table-row') rowRepeats = count(tag, /rows-repeated=["'](\d+)/);
    else if (name === 's') {
      if (count(tag, /:c=["'](\d+)/) > MAX_CELL_LENGTH) throw tooLarge('A cell', MAX_CELL_LENGTH, 'characters');
    } else if (!tag.endsWith('/>')) cells += rowRepeats * count(tag, /columns-repeated=["'](\d+)/);
    if (cells > MAX_WORKBOOK_CELLS) throw tooLarge('The workbook', MAX_WORKBOOK_CELLS, 'cells');
  }
}
