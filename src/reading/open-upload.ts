import { decodeText } from '../formats/tables/decode-text.ts';
import { readDelimited } from '../formats/tables/delimited.ts';
import { FileError } from '../formats/tables/file-error.ts';
import type { Table } from '../formats/tables/table.ts';
import { isWorkbook, readWorkbook } from '../formats/tables/workbook.ts';
import { type FindingCode, say } from '../messages/index.ts';
import type { FindingList } from './findings.ts';
import { type JsonContent, parseJson } from './json/parse-json.ts';
import type { Finding, Reading, ReadOptions, Upload } from './reading.ts';

export type Opened = { charset: string | null } & ({ format: 'csv' | 'workbook'; tables: Table[] } | JsonContent);

const JSON_TYPE = /^(?:application|text)\/(?:.*\+)?(?:x-)?(?:json|ndjson|jsonl|jsonlines)$/;
const WORKBOOK_TYPE =
  /^application\/vnd\.(?:openxmlformats-officedocument\.spreadsheetml|oasis\.opendocument\.spreadsheet)/;
const OTHER_READ_TYPE =
  /^$|csv$|^text\/(?:plain|tsv|(?:tab|comma)-separated-values)$|excel|\/octet-stream$|^application\/(?:x-www-form-urlencoded|zip|xlsx?)$/;
const STARTS_LIKE_JSON = /^\s*(?:\/[/*].*[\r\n]\s*)?(?:\{\s*["}]|\[\s*[{\]])/;

/** Clients label files loosely (Windows calls CSV `vnd.ms-excel`), so the content decides between the formats. */
export function openUpload(
  upload: Upload,
  options: Pick<ReadOptions, 'charset' | 'settings'>,
  warnings: FindingList,
): Opened {
  const { bytes, mediaType } = upload;
  if (![JSON_TYPE, WORKBOOK_TYPE, OTHER_READ_TYPE].some((type) => type.test(mediaType))) {
    throw new FileError('unsupported-media-type', say('type-not-read', { mediaType }));
  }
  if (isWorkbook(bytes)) return { format: 'workbook', charset: null, tables: readWorkbook(bytes) };

  const decoded = decodeText(bytes, options.charset, options.settings.charset);
  const { charset } = decoded;
  const text = withoutCodeFence(decoded.text);
  if (!/\S/.test(text)) throw new FileError('empty-file', say('empty-file'));
  if (/^\s*(?:%PDF-|<[?!]|<(?:html|table|workbook)\b)/i.test(text)) {
    throw new FileError('unsupported-media-type', say('document-not-records'));
  }
  if (text.includes('\uFFFD')) {
    warnings.add({ code: 'undecodable-text', message: say('undecodable-text', { charset }) });
  } else if (isGuessed(charset, options)) {
    const value = /[a-z]{0,20}[^\0-\x7f]\p{L}{0,20}/iu.exec(text)?.[0];
    if (value) warnings.add({ code: 'charset-guessed', value, message: say('charset-guessed', { charset }) });
  }
  const declared = declaredFormat(upload);
  if (declared === 'json' || declared === 'ndjson' || STARTS_LIKE_JSON.test(text)) {
    return { charset, ...parseJson(text, declared === 'ndjson') };
  }
  return { format: 'csv', charset, tables: [readDelimited(text)] };
}

/** Only Unicode can be told for certain from the bytes. */
export function isGuessed(charset: string, options: Pick<ReadOptions, 'charset' | 'settings'>): boolean {
  return !options.charset && !options.settings.charset && !/^(?:utf|ascii)/.test(charset);
}

/** What the upload claims to be. */
export function declaredFormat({ bytes, mediaType, filename = '' }: Upload): Reading['format'] {
  if (isWorkbook(bytes) || WORKBOOK_TYPE.test(mediaType)) return 'workbook';
  if (/ndjson|jsonl/.test(mediaType) || /\.(?:ndjson|jsonl)$/i.test(filename)) return 'ndjson';
  return JSON_TYPE.test(mediaType) || /\.json$/i.test(filename) ? 'json' : 'csv';
}

/** Anything else that was thrown is a fault of ours, and goes on up. */
export function findingOfFileError(error: unknown): Finding {
  if (!(error instanceof FileError)) throw error;
  return { code: error.code as FindingCode, message: error.sentence, ...error.place };
}

/** Text copied from a chat or a README. The first line stays, empty, so that line numbers hold. */
function withoutCodeFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```\w*/, '').replace(/```\s*$/, '') : text;
}
