/** The whole file can't be read. The message is for the person who sent it. */
export class FileError extends Error {
  readonly code: string;
  readonly place: { sheet?: string; row?: number; column?: string; pointer?: string };

  constructor(code: string, message: string, place: FileError['place'] = {}) {
    super(message);
    this.code = code;
    this.place = place;
  }
}
