// `drift`: a spectral model no longer agrees with the laboratory. The model's check raises it, and no scan looks for it.
import { say } from '../../../messages/index.ts';
import type { AlertKind } from './kind.ts';

export const driftKind: AlertKind = {
  message: ({ segment, samples: count, observed, drift }) =>
    say('check-drifted', {
      name: drift!.name,
      bias: drift!.bias,
      analyte: String(segment.analyte),
      count,
      inside: Math.round(observed * count),
    }),
};
