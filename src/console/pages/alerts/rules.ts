import type { Answer } from '../../api/types.ts';

export type AlertSettings = Answer<'/v1/programs/{name}/alerts/settings'>;
export type ResultRule = AlertSettings['rules'][number]['rule'];

/** A merge patch of only the edited rules, so that another expert's changes to the rest stay. Null removes. */
export function patchOf(before: Map<string, ResultRule>, after: Map<string, ResultRule>) {
  const cleared = {
    severity: null,
    exceedance: null,
    percentOfArfd: null,
    gramsToArfd: null,
    repeatWithinDays: null,
    analytes: null,
  };
  const given = (rule: ResultRule) => Object.entries(rule).filter(([, value]) => value !== undefined);
  const conditionsOf = ({ attributes }: ResultRule) => {
    const conditions = Object.entries<string[]>(attributes ?? {});
    const patch = conditions.map(([name, values]) => [name, values.length > 0 ? values : null]);
    return { attributes: patch.some(([, values]) => values) ? Object.fromEntries(patch) : null };
  };
  return Object.fromEntries([
    ...[...before.keys()].filter((name) => !after.has(name)).map((name) => [name, null]),
    ...[...after]
      .filter(([name, rule]) => rule !== before.get(name))
      .map(([name, rule]) => [name, { ...cleared, ...Object.fromEntries(given(rule)), ...conditionsOf(rule) }]),
  ]);
}
