// Everything that a generation freezes besides its trees. This is a stored format.
import type { AttributeType } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';

/** Counts of rated samples. Weights come from the `faded` counts, which decay with age. */
export interface Evidence {
  samples: number;
  failures: number;
  fadedSamples: number;
  fadedFailures: number;
}

export interface Weight extends Evidence {
  weight: number;
  /** What the data alone gave, where an expert has corrected it. */
  learned?: number;
}

export interface Keyed {
  key: string;
  /** Not stored. Set as a scheme is read, if it was learned without `mergesNames`: what its samples are matched by. */
  spellingKey?: string;
  /** Not stored. Today's keys of the spellings that aliases merged into it then. They match it unless they have their own. */
  laterKeys?: string[];
}

export interface ValueWeight extends Weight, Keyed {
  /** For a numeric attribute, the tier's range in words. */
  value: string;
  /** For a numeric attribute, a number in the tier. */
  typical?: number;
}

export interface AttributeWeights {
  key: string;
  name: string;
  type: AttributeType;
  /** For a numeric attribute: value i holds the numbers above cut i − 1, up to and including cut i. */
  cuts: number[];
  values: ValueWeight[];
}

export interface AnalyteWeights extends Keyed {
  name: string;
  tiers: Weight[];
  severity: number;
  hazard: string | null;
  /** The severity before an expert corrected it. */
  defaultSeverity?: number;
  findings: number;
  /** Evenly spaced quantiles of the amounts found, to rank a detection that has no limit. */
  amounts: number[];
}

/** A class of analytes, known by words in their names. */
export interface Hazard {
  name: string;
  severity: number;
  /** Whole names, and then parts of names. All folded. */
  names: string[];
  parts: string[];
  /** Names too short to look for inside others. They count between punctuation, as in `DDT (sum)`. */
  words?: string[];
}

export interface SampleState {
  day: number;
  fails: boolean;
  /** For each analyte found, by its folded name: a number that rises as the result gets worse. */
  findings: [analyte: string, strength: number][];
}

/** A risk that an expert set, and the sample as the expert saw it. */
export interface SampleRisk {
  sample: string;
  risk: number;
  judged: SampleState;
}

export interface Weights {
  baseRate: number;
  attributes: AttributeWeights[];
  analytes: AnalyteWeights[];
  /** These serve analytes that were not found in training. */
  pooledTiers: number[];
  hazards: Hazard[];
  sampleRisks: SampleRisk[];
  /** It was learned with analytes and countries merged across languages. Without that, each name has its own weights. */
  mergesNames?: true;
}

/** How ln S was spread among the training samples of one band. */
export interface Spread {
  samples: number;
  mean: number;
  deviation: number;
}

export interface Labelling extends Weights {
  spreads: { failing: Spread; other: Spread };
  /** The trees did not pass the check on held-out samples, so `risk` is `prior`. */
  priorStands?: true;
}

/** Attributes, values and analytes are indices into the scheme's lists. */
export type Feature =
  | { kind: 'weight'; attribute: number }
  | { kind: 'indicator'; attribute: number; value: number }
  | { kind: 'intensity'; analyte: number }
  | { kind: 'largest' | 'total' | 'verdict' };

/** A sample that does not fail is at a level if its risk is above that threshold. */
export interface Thresholds {
  medium: number;
  high: number;
}

export interface RiskScheme extends Labelling {
  features: Feature[];
  thresholds: Thresholds;
}

/** An expert's correction, with names as keys. A numeric attribute's value is a number in the tier. */
export type Change =
  | { attribute: string; value: AttributeValue; weight: number }
  | { analyte: string; tier: number; weight: number }
  | { analyte: string; severity: number }
  | SampleRisk;
