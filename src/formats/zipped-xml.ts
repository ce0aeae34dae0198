import { promisify } from 'node:util';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { say } from '../messages/index.ts';
import { MAX_UNZIPPED_BYTES, tooLarge } from './tables/bounds.ts';
import { FileError } from './tables/file-error.ts';

const MOST_ENTRIES = 10;
const DEEPEST = 30;
/** The parser holds a tag, a comment or a text whole until it ends. */
const LONGEST_PIECE = 1_000_000;
/** What a desktop adds when it zips a file. */
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.[^/]*$)|\/$/;

const openZip = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', () => resolve(entries))
      .on('error', reject);
  });
}

/** Gets each element as it closes: the names from the root down to it, and its text if it has no children. */
export type XmlVisitor = (path: readonly string[], text: string) => void;

async function parse(chunks: AsyncIterable<Uint8Array>, visit: XmlVisitor): Promise<void> {
  const parser = new SaxesParser();
  const path: string[] = [];
  let [text, sinceElement] = ['', 0];
  const keep = (piece: string) => {
    text += piece;
  };
  parser.on('text', keep);
  parser.on('cdata', keep);
  parser.on('opentag', ({ name }) => {
    if (path.push(name) > DEEPEST) throw tooLarge('The file', DEEPEST, 'levels of nesting');
    [text, sinceElement] = ['', 0];
  });
  parser.on('closetag', () => {
    visit(path, text);
    path.pop();
    text = '';
  });
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of chunks) {
    sinceElement += chunk.length;
    if (sinceElement > LONGEST_PIECE) throw tooLarge('The text', LONGEST_PIECE, 'characters');
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
}

/** Streams the XML file that is all that a ZIP holds. False if the bytes are anything else, such as a workbook. */
export async function visitZippedXml(bytes: Uint8Array, visit: XmlVisitor): Promise<boolean> {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return false;
  try {
    const zip = await openZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {});
    if (zip.entryCount > MOST_ENTRIES) return false;
    const [entry, ...others] = (await entriesOf(zip)).filter(({ fileName }) => !LITTER.test(fileName));
    if (!entry || others.length > 0 || !/\.xml$/i.test(entry.fileName)) return false;
    // yauzl stops at the size that is declared here.
    if (entry.uncompressedSize > MAX_UNZIPPED_BYTES) {
      throw tooLarge('Unpacked, the upload', MAX_UNZIPPED_BYTES / 2 ** 20, 'MB');
    }
    await parse(await promisify<Entry, AsyncIterable<Uint8Array>>(zip.openReadStream.bind(zip))(entry), visit);
    return true;
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError('damaged-archive', say('damaged-xml-archive', { cause: (error as Error).message }));
  }
}
