import type { Kind } from './candidate.ts';

export const STATES = ['open', 'acknowledged', 'closed', 'historic', 'retracted'] as const;
export type State = (typeof STATES)[number];

export const RETRACTIONS = ['withdrawn', 'revised', 'recalculated'] as const;
export type Retraction = (typeof RETRACTIONS)[number];

/** A retracted alert keeps its state, which holds again if it returns. */
export type KeptState = Exclude<State, 'retracted'>;

/** An alert that an earlier scan stored. */
export interface KnownAlert {
  id: string;
  kind: Kind;
  state: KeptState;
  retraction: Retraction | null;
  subject: string | null;
  evidence: string[];
  /** The evidence that it had when it was last closed. */
  covered: string[] | null;
  /** The evidence that is no longer in the program. */
  withdrawn: string[];
  lastOn: string;
  /** How many failing results a `result` alert names, and how many harmful ones. */
  failingResults: number;
  harmfulResults: number;
  /** It is as an earlier release found it, by other rules. */
  isInherited: boolean;
}
