import AdmZip from 'adm-zip';

export interface ZipEntry {
  name: string;
  /** Once unpacked, or as packed if that is more. */
  size: number;
  /** Checks the CRC, and unpacks no more than `size` bytes. */
  read(): Buffer;
}

const STORED = 0;
const HAS_DATA_DESCRIPTOR = 8;

/** Throws if the archive is damaged. `checkCount` may refuse the number of entries before they take any memory. */
export function zipEntries(bytes: Uint8Array, checkCount?: (count: number) => void): ZipEntry[] {
  const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { noSort: true });
  checkCount?.(zip.getEntryCount());
  return zip.getEntries().map((entry) => ({
    name: entry.entryName,
    size: Math.max(entry.header.size, entry.header.compressedSize),
    read() {
      // The archive's directory has the last word. With this flag, adm-zip takes the CRC from there.
      entry.header.flags |= HAS_DATA_DESCRIPTOR;
      const content = entry.getData();
      // adm-zip checks nothing in an entry that has no packed bytes.
      if (content.length !== entry.header.size) throw new Error('An entry is damaged');
      return content;
    },
  }));
}

/** Without compression. */
export function storeInZip(parts: Record<string, Buffer>): Buffer {
  const zip = new AdmZip();
  for (const [name, content] of Object.entries(parts)) zip.addFile(name, content).header.method = STORED;
  return zip.toBuffer();
}
