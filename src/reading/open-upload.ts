import type { ByteSource } from '../formats/byte-source.ts';
import { MAX_WHOLE_BYTES } from '../formats/tables/bounds.ts';
import { decodeText, inUtf8, sampleOf } from '../formats/tables/decode-text.ts';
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
const OPENING_BYTES = 100_000;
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
  if (startsLikeWorkbook(bytes)) return { format: 'workbook', charset: null, tables: readWorkbook(whole(bytes)) };

  const { text: sample, charset } = decodeText(sampleOf(bytes), options.charset, options.settings.charset);
  const { text: fenced } = decodeText(bytes.subarray(0, OPENING_BYTES), charset);
  const opening = withoutCodeFence(fenced);
  if (!/\S/.test(opening)) throw new FileError('empty-file', say('empty-file'));
  if (/^\s*(?:%PDF-|<[?!]|<(?:html|table|workbook)\b)/i.test(opening)) {
    throw new FileError('unsupported-media-type', say('document-not-records'));
  }
  function warnOfCharset(isDamaged: boolean): void {
    const value = !isDamaged && isGuessed(charset, options) && /[a-z]{0,20}[^\0-\x7f]\p{L}{0,20}/iu.exec(sample)?.[0];
    if (value) warnings.add({ code: 'charset-guessed', value, message: say('charset-guessed', { charset }) });
    if (isDamaged) warnings.add({ code: 'undecodable-text', message: say('undecodable-text', { charset }) });
  }
  const isDamaged = (text: string) => text.includes('\uFFFD');
  const wholeText = () => withoutCodeFence(decodeText(whole(bytes), charset).text);

  const declared = declaredFormat(upload);
  if (declared === 'json' || declared === 'ndjson' || STARTS_LIKE_JSON.test(opening)) {
    const text = wholeText();
    warnOfCharset(isDamaged(text));
    return { charset, ...parseJson(text, declared === 'ndjson') };
  }
  const chunks = opening === fenced ? inUtf8(bytes, charset) : [Buffer.from(wholeText())];
  const table = readDelimited(opening, chunks);
  warnOfCharset(table.rows.someText(isDamaged));
  return { format: 'csv', charset, tables: [table] };
}

const startsLikeWorkbook = (bytes: ByteSource) => isWorkbook(bytes.subarray(0, 8));

function whole(bytes: ByteSource): Uint8Array {
  if (bytes.length <= MAX_WHOLE_BYTES) return bytes.subarray(0, bytes.length);
  throw new FileError('too-large', say('too-large-unless-delimited', { megabytes: MAX_WHOLE_BYTES / 2 ** 20 }));
}

/** Only Unicode can be told for certain from the bytes. */
export function isGuessed(charset: string, options: Pick<ReadOptions, 'charset' | 'settings'>): boolean {
  return !options.charset && !options.settings.charset && !/^(?:utf|ascii)/.test(charset);
}

/** What the upload claims to be. */
export function declaredFormat({ bytes, mediaType, filename = '' }: Upload): Reading['format'] {
  if (startsLikeWorkbook(bytes) || WORKBOOK_TYPE.test(mediaType)) return 'workbook';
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
