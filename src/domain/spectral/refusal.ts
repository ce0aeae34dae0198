import { inEnglish, type Message } from '../../messages/index.ts';

/** The spectra, the targets or the recipe cannot be used. The sentence names the cause, for the user to read. */
export class SpectralRefusal extends Error {
  constructor(readonly sentence: Message) {
    super(inEnglish(sentence));
  }
}
