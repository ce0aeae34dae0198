import { unknownName } from '../../core/views/filters.ts';
import { cutsOf, isTiered } from '../../domain/analysis/dimensions.ts';
import type { Attribute, Dataset } from '../../domain/columnar/dataset.ts';
import type { SegmentAttribute } from '../../domain/plans/segment-index.ts';
import type { SampleEntry } from '../../domain/records.ts';
import type { Weights } from '../../domain/risk/scheme.ts';
import type { AttributeRules } from '../../domain/samples/attributes.ts';
import { deriveAttributes } from '../../domain/samples/derived.ts';
import { invalidAt, invalidRequest } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { PlanRequest } from './schemas.ts';

interface Knowledge {
  dataset: Dataset;
  weights: Weights | null;
  rules: AttributeRules;
}

/** Without a list, segments are forecast from their past samples, which then have no date of production. */
const NEED_A_LIST = ['production_quarter', 'shelf_life_left'];

/** The attributes that `by` names, grouped into values or ranges as `/risk` does. The candidates, if any, must have each. */
export function segmentAttributesOf(
  by: PlanRequest['by'],
  { candidates, listed }: { candidates?: SampleEntry[]; listed: SampleEntry[] },
  { dataset, weights, rules }: Knowledge,
) {
  const entries = candidates ?? listed;
  const names = [...new Set(entries.flatMap(({ attributes }) => Object.keys(attributes)))];
  const derives = (key: string) => (entry: SampleEntry) =>
    Object.entries(deriveAttributes(entry, rules)).some(([name, value]) => name === key && value !== null);
  const isKnown = ({ key, derived }: Attribute) =>
    candidates ? derived && candidates.some(derives(key)) : !(derived && NEED_A_LIST.includes(key));

  const written = typeof by === 'string' ? by.split(',') : (by ?? []);
  return [...new Map(written.map((name) => [rules.key(name), name]))].map(([key, asked]): SegmentAttribute => {
    const held = dataset.attributes.find((attribute) => attribute.key === key);
    const name = held && isKnown(held) ? held.name : names.find((one) => rules.key(one) === key);
    if (name) return { name, cuts: held && isTiered(held) ? cutsOf(held, weights) : undefined };
    if (held) throw invalidAt('/by', say('attribute-unknown-to-plan', { attribute: asked }));
    const others = candidates ? names : dataset.attributes.map((attribute) => attribute.name);
    throw invalidRequest([unknownName('/by', say('no-attribute', { name: asked }), others)]);
  });
}
