import { say } from '../../../messages/index.ts';
import { Problem } from '../../../platform/problem.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { openUpload } from './open-upload.ts';
import type { Upload } from './upload.ts';

const MOST_POINTS = 5_000_000;

export default async function read(_context: TaskContext, upload: Upload) {
  const { spectra, warnings } = openUpload(upload);
  if (spectra.reduce((points, { y }) => points + y.length, 0) > MOST_POINTS) {
    throw new Problem(413, 'too-large', say('too-many-points', { most: MOST_POINTS }));
  }
  const listed = spectra.map(({ id, sample, x, y, unit }) => ({ id, sample, x: [...x], y: [...y], unit }));
  return { spectra: listed, warnings };
}
