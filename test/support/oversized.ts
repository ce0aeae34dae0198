// Small files that stand for very large ones.
import { crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from '../../src/formats/tables/write.ts';

export const MB = 2 ** 20;
export const HEADER = ['sample_id', 'sampled_on', 'analyte', 'value', 'unit', 'limit'];
export const ROW = ['A', '2024-03-14', 'lead', '0.1', 'mg/kg', '0.5'];

/** Gzip of `opening`, and then of `piece` some millions of times. */
export function gzipOf(opening, piece, millions, closing = '') {
  const block = gzipSync(piece.repeat(100_000));
  return Buffer.concat([gzipSync(opening), ...Array(Math.round(millions * 10)).fill(block), gzipSync(closing)]);
}

/** A workbook of one result, with the XML of its sheet, and of any other parts, changed. */
export function workbookWith(changeSheet, changeOthers = (parts) => parts) {
  const { 'xl/worksheets/sheet1.xml': sheet, ...others } = unzipSync(writeXlsx([HEADER, ROW], 'Results'));
  const changed = Buffer.from(changeSheet(Buffer.from(sheet).toString()));
  return withLastEntry(changeOthers(others), 'xl/worksheets/sheet1.xml', changed);
}

/** Names the workbook's one sheet 5,000 times. */
export function repeatSheet(parts) {
  const sheets = Array.from({ length: 5000 }, (_, index) => `<sheet name="${index}" r:id="rId1"/>`).join('');
  const workbook = Buffer.from(parts['xl/workbook.xml']).toString().replace('</sheets>', `${sheets}$&`);
  return { ...parts, 'xl/workbook.xml': Buffer.from(workbook) };
}

/** An archive whose last entry holds `content`, and says that it has `declaredSize` bytes. */
export function withLastEntry(parts, name, content, declaredSize = content.length) {
  const zip = Buffer.from(zipSync({ ...parts, [name]: deflateRawSync(content, { level: 1 }) }, { level: 0 }));
  const entry = zip.lastIndexOf('PK\x01\x02');
  zip.writeUInt16LE(8, entry + 10);
  zip.writeUInt32LE(crc32(content), entry + 16);
  zip.writeUInt32LE(declaredSize, entry + 24);
  return zip;
}
