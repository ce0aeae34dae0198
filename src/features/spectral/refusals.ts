import { SpectralRefusal } from '../../domain/spectral/refusal.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { refuseUnopened } from '../../http/refusals.ts';
import { Problem } from '../../platform/problem.ts';

/** Runs `work`, and turns the errors of spectral readers and models into HTTP problems. */
export function withProblems<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof SpectralRefusal) throw new Problem(422, 'unusable-spectra', error.sentence);
    if (!(error instanceof FileError)) throw error;
    const errors = [{ code: error.code, message: error.sentence, ...error.place }];
    refuseUnopened(errors);
    throw new Problem(422, 'invalid-spectra', error.sentence, { errors });
  }
}
