import { say } from '../../messages/index.ts';
import { storeInZip, zipEntries } from '../zip.ts';
import { MAX_CELL_LENGTH, MAX_UNZIPPED_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_PARTS, tooLarge } from './bounds.ts';
import { FileError } from './file-error.ts';
import { raiseOdsSuperscripts, raiseXlsxSuperscripts } from './superscripts.ts';

const PART_WITH_CELLS = /\.(?:xml|rels)$|^mimetype$|^xl\/(?!vba|printer|embeddings).*\.bin$/i;

/**
 * Unpacks an XLSX or ODS file within bounds, and packs it again uncompressed. SheetJS believes whatever sizes and
 * repeat counts a file declares, and drops superscripts, so both are seen to before it gets the file.
 */
export function prepareArchive(bytes: Uint8Array): { bytes: Uint8Array; isOds: boolean } {
  const parts = unzipParts(bytes);
  const names = Object.keys(parts);
  const odsContent = parts['content.xml'];
  if (odsContent) {
    const xml = odsContent.toString();
    checkOdsRepeats(xml);
    const raised = raiseOdsSuperscripts(xml);
    if (raised !== xml) parts['content.xml'] = Buffer.from(raised);
  } else if (names.some((name) => /^xl[\\/]/i.test(name))) {
    checkXlsxCells(Object.values(parts));
    for (const [name, part] of Object.entries(parts)) {
      hideHyperlinks(part);
      if (/(?:sharedStrings|sheet\d*)\.xml$/i.test(name) && part.includes('superscript'))
        parts[name] = Buffer.from(raiseXlsxSuperscripts(part.toString()));
    }
  } else {
    throw new FileError('unsupported-media-type', say('zip-not-workbook'));
  }
  return { bytes: storeInZip(parts), isOds: odsContent !== undefined };
}

function unzipParts(bytes: Uint8Array): Record<string, Buffer> {
  const wanted = zipEntries(bytes, (count) => {
    if (count > MAX_WORKBOOK_PARTS) throw tooLarge('The workbook', MAX_WORKBOOK_PARTS, 'parts');
  }).filter(({ name }) => PART_WITH_CELLS.test(name));
  if (wanted.reduce((sum, { size }) => sum + size, 0) > MAX_UNZIPPED_BYTES)
    throw tooLarge('Unzipped, the workbook', MAX_UNZIPPED_BYTES / 2 ** 20, 'MB');
  return Object.fromEntries(wanted.map(({ name, read }) => [name, read()]));
}

/** SheetJS makes a cell for every place that a link covers, and a link may cover the whole sheet. */
function hideHyperlinks(part: Buffer): void {
  const name = 'hyperlink ';
  for (let at = part.indexOf(name); at >= 0; at = part.indexOf(name, at + 1)) {
    if (/<(?:\w+:)?$/.test(part.toString('latin1', Math.max(0, at - 100), at))) part.write('_', at);
  }
}

/** SheetJS builds every cell, the empty ones too, before any can be counted. */
function checkXlsxCells(parts: Buffer[]): void {
  let cells = 0;
  for (const part of parts) {
    const xml = part.toString('latin1');
    for (const tag = /<(?:\w+:)?(?:c|row)[\s/>]/g; tag.test(xml); ) {
      if (++cells > MAX_WORKBOOK_CELLS) throw tooLarge('The workbook', MAX_WORKBOOK_CELLS, 'cells');
    }
  }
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
