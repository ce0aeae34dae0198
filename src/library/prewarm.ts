import { releaseWorker, takeWorker } from './worker-pool.ts';

// Starting a worker takes as long as a small training, so one is started at import, while the caller loads its data.
try {
  releaseWorker(takeWorker(), 0);
} catch {
  // Where threads are forbidden, `predict` and `toOnnx` still work, and `train` will say what is wrong.
}
