import { analyteCode, requireAttribute, unknownName } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { numberIn } from '../../domain/columnar/dataset.ts';
import { FAIL, findRow, MISSING } from '../../domain/columnar/sample-table.ts';
import { applyChanges, findAnalyte, findValue, withoutChanges } from '../../domain/risk/corrections.ts';
import { hazardOf } from '../../domain/risk/hazards.ts';
import { FAILING_FROM } from '../../domain/risk/labels.ts';
import { stateOf, withSampleRisks } from '../../domain/risk/sample-risks.ts';
import type { Change, RiskScheme, Weights } from '../../domain/risk/scheme.ts';
import { invalidAt, invalidRequest } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import type { ChangeRequest } from './schemas.ts';

export interface Resolved {
  change: Change;
  /** The change in the names that the program shows. */
  named: object;
  expected?: number;
}

export type TrainedView = View & { scheme: RiskScheme };

const FORMS = ['attribute,value,weight', 'analyte,tier,weight', 'analyte,severity', 'risk,sample'];

function resolveValue(view: TrainedView, request: ChangeRequest, at: string): Resolved {
  const { key, name, type, keys, values } = requireAttribute(view.dataset, request.attribute!, `${at}/attribute`);
  const [written, weight] = [request.value!, request.weight!];
  if (type === 'category') {
    const code = keys.indexOf(view.rules.attributes.valueKey(key, written));
    if (code < 0)
      throw invalidRequest([
        unknownName(`${at}/value`, say('no-value', { attribute: name, name: String(written) }), values.map(String)),
      ]);
    return {
      change: { attribute: key, value: keys[code]!, weight },
      named: { attribute: name, value: values[code], weight },
    };
  }
  // Each generation recomputes the tiers' bounds, so the correction stores a value inside the tier, not its index.
  const tiers = view.scheme.attributes.find((attribute) => attribute.key === key)?.values ?? [];
  const value = numberIn(written) ?? tiers.find((tier) => foldText(tier.value) === foldText(String(written)))?.typical;
  if (value === undefined) {
    throw invalidRequest([
      unknownName(
        `${at}/value`,
        say('no-tier', { attribute: name, name: String(written) }),
        tiers.map((tier) => tier.value),
      ),
    ]);
  }
  const tier = findValue(view.scheme, key, value)?.value ?? value;
  return { change: { attribute: key, value, weight }, named: { attribute: name, value: tier, weight } };
}

function resolveAnalyte(view: TrainedView, { analyte, tier, weight, severity }: ChangeRequest, at: string): Resolved {
  const { keys, values } = view.dataset.analytes;
  const code = analyteCode(view, analyte!);
  if (code < 0)
    throw invalidRequest([unknownName(`${at}/analyte`, say('no-analyte', { name: analyte! }), values.map(String))]);
  if (tier === 1) throw invalidAt(`${at}/tier`, say('first-tier-fixed'));
  if (weight !== undefined && weight < 1) throw invalidAt(`${at}/weight`, say('tier-below-first'));
  const setting = severity === undefined ? { tier: tier!, weight: weight! } : { severity };
  return { change: { analyte: keys[code]!, ...setting }, named: { analyte: values[code], ...setting } };
}

function resolveSample({ dataset: { table } }: TrainedView, request: ChangeRequest, at: string): Resolved {
  const change = { sample: request.sample!, risk: request.risk! };
  const row = findRow(table, change.sample);
  if (row === MISSING) throw invalidAt(`${at}/sample`, say('no-sample', { id: change.sample }));
  const fails = table.samples.verdict[row] === FAIL;
  if (fails ? change.risk < FAILING_FROM : change.risk > FAILING_FROM) {
    throw invalidAt(
      `${at}/risk`,
      say(fails ? 'risk-of-failing' : 'risk-of-passing', { sample: change.sample, bound: FAILING_FROM }),
    );
  }
  return { change: { ...change, judged: stateOf(table, row) }, named: change };
}

/** Finds what each change names, or refuses it with the nearest names. */
export function resolveChanges(view: TrainedView, requests: ChangeRequest[]): Resolved[] {
  const earlier: Change[] = [];
  return requests.map(({ expected, ...request }, index) => {
    const at = `/changes/${index}`;
    if (!FORMS.includes(Object.keys(request).sort().join())) throw invalidAt(at, say('bad-change'));
    const resolve = request.attribute ? resolveValue : request.analyte ? resolveAnalyte : resolveSample;
    const resolved = resolve(view, request, at);
    if (earlier.some((change) => displaces(view.scheme, resolved.change, change))) {
      throw invalidAt(at, say('change-undoes-change'));
    }
    earlier.push(resolved.change);
    return { ...resolved, expected };
  });
}

/** Equal for two changes that set the same number. */
export function subjectOf(weights: Weights, change: Change): string {
  if ('sample' in change) return JSON.stringify(['sample', change.sample]);
  if ('analyte' in change)
    return JSON.stringify(['analyte', change.analyte, 'tier' in change ? change.tier : 'severity']);
  // Values in the same tier share one weight.
  const tier = typeof change.value === 'number' ? findValue(weights, change.attribute, change.value)?.key : undefined;
  return JSON.stringify(['attribute', change.attribute, tier ?? change.value]);
}

/** Whether `change` replaces the number that `earlier` set, or pushes it aside to keep an analyte's tiers rising. */
export function displaces(weights: Weights, change: Change, earlier: Change): boolean {
  if (!('tier' in change && 'tier' in earlier)) return subjectOf(weights, change) === subjectOf(weights, earlier);
  const crosses = (change.tier - earlier.tier) * (change.weight - earlier.weight) < 0;
  return change.analyte === earlier.analyte && (change.tier === earlier.tier || crosses);
}

export function numberSetBy(change: Change): number {
  return 'weight' in change ? change.weight : 'severity' in change ? change.severity : change.risk;
}

/** Reads the number that a change would replace: the active generation's, under the changes now in force. */
export function currentNumbers(view: TrainedView, inForce: Change[]): (change: Change) => number {
  const weights = applyChanges(withoutChanges(view.scheme), inForce);
  const set = new Map(inForce.map((change) => [subjectOf(weights, change), numberSetBy(change)]));
  return (change) => {
    const setByExpert = set.get(subjectOf(weights, change));
    if ('sample' in change) {
      const row = findRow(view.dataset.table, change.sample);
      return withSampleRisks(weights.sampleRisks, view.dataset.table)(view.scores!.risk[row]!, row);
    }
    if ('attribute' in change) return findValue(weights, change.attribute, change.value)?.weight ?? setByExpert ?? 1;
    const analyte = findAnalyte(weights, change.analyte);
    return 'tier' in change
      ? (analyte?.tiers[change.tier - 1]?.weight ?? setByExpert ?? weights.pooledTiers[change.tier - 1]!)
      : (analyte?.severity ?? setByExpert ?? hazardOf(change.analyte, weights.hazards)?.severity ?? 1);
  };
}
