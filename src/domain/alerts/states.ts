export const STATES = ['open', 'acknowledged', 'closed', 'historic', 'retracted'] as const;
export type State = (typeof STATES)[number];

export const RETRACTIONS = ['withdrawn', 'revised', 'recalculated'] as const;
export type Retraction = (typeof RETRACTIONS)[number];
