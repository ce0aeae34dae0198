import { isGzipped, unpack } from '../../formats/sent-file.ts';
import { tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { zipEntries } from '../../formats/zip.ts';
import { type Message, say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { MAX_FILES, MAX_UNPACKED_BYTES } from './limits.ts';
import { damaged, listed, titleOf, within } from './reading.ts';
import type { SpectralFile } from './spectrum.ts';

const DEFLATE = 8;
const WORKBOOK_PART = /^(?:\[Content_Types\]|content|xl[\\/]workbook)\.xml$/i;
const SYSTEM_ENTRY = /[\\/]$|(?:^|[\\/])(?:__MACOSX[\\/]|\.[^.\\/]|~\$|thumbs\.db$|desktop\.ini$)/i;
const DOCUMENT = /\.(?:pdf|docx?|md|html?|xml|xsl|json|log|png|jpe?g|gif|bmp|tiff?)$|(?:^|[\\/])(?:readme|licen[sc]e)/i;

interface Room {
  bytes: number;
  files: number;
}

/** Puts the content of each gzipped file and ZIP archive in its place. */
export function unpackFiles(files: readonly SpectralFile[], warnings: Message[]): SpectralFile[] {
  const room = { bytes: MAX_UNPACKED_BYTES, files: MAX_FILES };
  take(room, files.length, 0);
  return files.flatMap((sent) =>
    within(sent, () => {
      const file = gunzip(sent, room);
      return unzip(file, room, warnings)?.map((entry) => gunzip(entry, room)) ?? file;
    }),
  );
}

function take(room: Room, files: number, bytes: number): void {
  room.files -= files;
  room.bytes -= bytes;
  if (room.files < 0) throw tooLarge('The upload', MAX_FILES, 'files');
  if (room.bytes <= 0) throw tooLarge('Unpacked, the upload', MAX_UNPACKED_BYTES / 2 ** 20, 'MB');
}

function gunzip(file: SpectralFile, room: Room): SpectralFile {
  // A cube's first pixel may look like gzip's two bytes, so the third is asked for too.
  if (!isGzipped(file.bytes) || file.bytes[2] !== DEFLATE) return file;
  try {
    const unpacked = unpack({ ...file, mediaType: file.mediaType ?? '', limit: room.bytes });
    take(room, 0, unpacked.bytes.length);
    return { ...file, ...unpacked };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new FileError(error.type === 'too-large' ? error.type : 'damaged-file', error.sentence);
  }
}

/** Gives nothing for a file that is no archive, or is a workbook. */
function unzip(file: SpectralFile, room: Room, warnings: Message[]): SpectralFile[] | undefined {
  if (!/^PK(?:0304|0506)$/.test(signatureOf(file.bytes))) return undefined;
  const listing = unlessDamaged(() => zipEntries(file.bytes, (count) => take(room, count, 0)));
  const entries = new Map(listing.map((entry) => [entry.name, entry]));
  const names = [...entries.keys()].filter((name) => !SYSTEM_ENTRY.test(name));
  if (names.some((name) => WORKBOOK_PART.test(name))) return undefined;

  const documents = names.filter((name) => DOCUMENT.test(name));
  if (documents.length > 0) warnings.push(say('documents-ignored', { file: titleOf(file), names: listed(documents) }));
  const wanted = names.filter((name) => !DOCUMENT.test(name)).map((name) => entries.get(name)!);
  if (wanted.length === 0) throw new FileError('empty-file', say('archive-without-spectra'));
  for (const { size } of wanted) take(room, 0, size);
  return wanted.map(({ name, read }) => ({ filename: name, bytes: unlessDamaged(read), field: file.field }));
}

function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 2)) + Buffer.from(bytes.subarray(2, 4)).toString('hex');
}

function unlessDamaged<Result>(unzip: () => Result): Result {
  try {
    return unzip();
  } catch (error) {
    if (error instanceof FileError) throw error;
    const repeated = /Duplicate entry name "(.*)"$/s.exec((error as Error).message)?.[1];
    if (repeated) throw damaged(say('archive-name-twice', { name: repeated }));
    throw damaged(say('damaged-archive'));
  }
}
