import { releaseWorker, takeWorker } from './workers.ts';

// A worker takes as long to start as a small job takes to train, so one starts while the caller loads its data.
try {
  releaseWorker(takeWorker(), 0);
} catch {
  // Where threads are forbidden, `predict` and `toOnnx` still work, and `train` will say what is wrong.
}
