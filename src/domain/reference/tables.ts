// The rows of the installation's reference tables. These are stored formats.

export const REFERENCE_KINDS = ['doses', 'portions', 'foods', 'analytes'] as const;
export type ReferenceKind = (typeof REFERENCE_KINDS)[number];

/** A substance's health-based guidance values. What the table leaves blank is missing. */
export interface Dose {
  substance: string;
  cas?: string;
  approved?: boolean;
  /** The acceptable daily intake, in mg per kg of body weight and day. */
  adi?: number;
  /** The acute reference dose, in mg per kg of body weight. */
  arfd?: number;
  /** Who set the ARfD, or else the ADI. */
  source?: string;
}

/** What one population eats of one food. */
export interface Portion {
  food: string;
  population: string;
  bodyWeightKg: number;
  largePortionG?: number;
  unitWeightG?: number;
  variabilityFactor?: number;
  meanDailyG?: number;
}

/** A food or an analyte in a catalogue. No two have the same code or name, and none is its own ancestor. */
export interface Term {
  code: string;
  name: string;
  /** The parent's index. */
  parent?: number;
  otherNames?: string[];
  cas?: string;
}

export interface ReferenceRows {
  doses: Dose[];
  portions: Portion[];
  foods: Term[];
  analytes: Term[];
}
