import { SMALL_PORTION_G } from '../harm/acute.ts';

/** A sample meets a rule if all the conditions that the rule gives hold. It must fail, unless the rule is about harm. */
export interface ResultRule {
  enabled?: boolean;
  severity?: number;
  exceedance?: number;
  percentOfArfd?: number;
  gramsToArfd?: number;
  analytes?: string[];
  repeatWithinDays?: number;
  attributes?: Record<string, string[]>;
}

export interface AlertSettings {
  falseAlertsPerYear?: number;
  rules?: Record<string, ResultRule>;
}

export const FALSE_ALERTS_PER_YEAR = 4;

export const DEFAULT_RULES: Record<string, ResultRule> = {
  severe: { severity: 4 },
  exceedance: { exceedance: 10 },
  repeat: { repeatWithinDays: 365 },
  harm: { percentOfArfd: 100, gramsToArfd: SMALL_PORTION_G },
};

/** A program's rule that has a default rule's name overrides that rule's members. */
export function allRules({ rules = {} }: AlertSettings): [name: string, rule: ResultRule][] {
  const merged = new Map(Object.entries(DEFAULT_RULES));
  for (const [name, rule] of Object.entries(rules)) merged.set(name, { ...merged.get(name), ...rule });
  return [...merged];
}

export const rulesInForce = (settings: AlertSettings) =>
  allRules(settings).filter(([, rule]) => rule.enabled !== false);
