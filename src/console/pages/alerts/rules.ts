export interface ResultRule {
  enabled?: boolean;
  severity?: number;
  exceedance?: number;
  repeatWithinDays?: number;
  analytes?: string[];
  attributes?: Record<string, string[]>;
}

export interface AlertSettings {
  falseAlertsPerYear?: number;
  rules?: Record<string, ResultRule>;
}

/** The API's defaults. It returns only what a program has changed, so they are repeated here. */
export const FALSE_ALERTS_PER_YEAR = 4;
export const DEFAULT_RULES = new Map<string, ResultRule>([
  ['severe', { severity: 4 }],
  ['exceedance', { exceedance: 10 }],
  ['repeat', { repeatWithinDays: 365 }],
]);

export function rulesOf({ rules = {} }: AlertSettings): Map<string, ResultRule> {
  const own = Object.entries(rules).map(([name, rule]) => [name, { ...DEFAULT_RULES.get(name), ...rule }] as const);
  return new Map([...DEFAULT_RULES, ...own]);
}

/** A merge patch of only the edited rules, so that another expert's changes to the rest stay. Null removes. */
export function patchOf(before: Map<string, ResultRule>, after: Map<string, ResultRule>) {
  const cleared = { severity: null, exceedance: null, repeatWithinDays: null, analytes: null };
  const given = (rule: ResultRule) => Object.entries(rule).filter(([, value]) => value !== undefined);
  return Object.fromEntries([
    ...[...before.keys()].filter((name) => !after.has(name)).map((name) => [name, null]),
    ...[...after]
      .filter(([name, rule]) => rule !== before.get(name))
      .map(([name, rule]) => [name, { ...cleared, ...Object.fromEntries(given(rule)) }]),
  ]);
}
