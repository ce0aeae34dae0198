/** The spectra, the targets or the recipe cannot be used. The message names the cause, for the user to read. */
export class SpectralRefusal extends Error {}
