import { inEnglish, type Message } from '../../messages/index.ts';

/** The whole file can't be read. The sentence is for the person who sent it. */
export class FileError extends Error {
  constructor(
    readonly code: string,
    readonly sentence: Message,
    readonly place: { sheet?: string; row?: number; column?: string; pointer?: string } = {},
  ) {
    super(inEnglish(sentence));
  }
}
