export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A number is no extension: OPUS counts a sample's measurements `.0`, `.1` and so on. */
export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/\\])\.[a-z][a-z\d]{0,15}$/i, '');
}

/** Windows ignores case, and macOS takes accents apart. */
export function comparable(name: string): string {
  return name.normalize('NFC').toLowerCase().replaceAll('\\', '/');
}
