import { monthsBetween, shareWithin, spreadOver } from '../../domain/plans/months.ts';
import type { Draft, Line, Prospect } from '../../domain/plans/plan.ts';
import { SegmentIndex } from '../../domain/plans/segment-index.ts';
import type { AttributeRules } from '../../domain/samples/attributes.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { nameOf, requireNamesOf } from './bounds.ts';
import type { PlanEdit } from './schemas.ts';

const prospectOf = ({ id, attributes, samples, random, suspect, taken, months, ...prospect }: Line): Prospect =>
  prospect;

/** Sets the samples of some lines. A segment that was left out gets a line, and one that loses its last is left out. */
export function editPlan(draft: Draft, { items, reason }: PlanEdit, rules: AttributeRules) {
  const index = new SegmentIndex(draft.by, rules);
  const isOfLots = draft.lines.some(({ id }) => id !== null);
  const keyOf = ({ id, segment, random }: Pick<Line, 'id' | 'segment' | 'random'>) =>
    isOfLots ? id : `${index.add(segment)} ${random}`;
  const open = new Map(draft.lines.filter(({ taken }) => !taken).map((line) => [keyOf(line), line]));
  const prospects = new Map<number, Prospect>(
    isOfLots ? [] : [...draft.lines.map(prospectOf), ...draft.leftOut].map((one) => [index.add(one.segment), one]),
  );
  const period = monthsBetween(draft.terms.date, draft.terms.until);
  const planned = new Set([...open.values()].flatMap(({ months }) => months.map(({ month }) => month)));
  const ahead = period.slice(
    Math.max(
      0,
      period.findIndex((month) => planned.has(month)),
    ),
  );
  const evenly = ahead.map((month) => ({ month, samples: shareWithin(month, draft.terms) }));

  const changes = items.map(({ id = null, segment = {}, random = false, samples }, place) => {
    const pointer = `/items/${place}`;
    if (!isOfLots) requireNamesOf(index, segment, pointer);
    const key = keyOf({ id, segment, random });
    const before = open.get(key);
    const prospect = before ?? prospects.get(index.add(segment));
    if (!prospect) throw invalidAt(pointer, say('no-such-line', { named: id ?? nameOf(segment) }));
    if (isOfLots && samples > 1) throw invalidAt(pointer, say('candidate-gives-one'));

    const from = before?.samples ?? 0;
    const months = before?.months.length ? before.months : evenly;
    const line: Line = {
      id: null,
      random,
      suspect: false,
      taken: false,
      ...prospect,
      samples,
      months: spreadOver(
        months.map(({ month }) => month),
        months.map((one) => one.samples),
        samples,
        place,
      ),
      reason: say('line-edited', { from, reason }),
    };
    if (samples !== from) open.set(key, line);
    return { id: line.id, segment: line.segment, random: line.random, from, to: samples };
  });

  const edited = [...open.values()].sort((a, b) => Number(a.random) - Number(b.random));
  const lines = [...draft.lines.filter(({ taken }) => taken), ...edited.filter(({ samples }) => samples > 0)];
  if (lines.length === 0) throw invalidAt('/items', say('plan-would-be-empty'));
  if (isOfLots) return { draft: { ...draft, lines }, changes };
  for (const line of edited) if (line.samples === 0) prospects.set(index.add(line.segment), prospectOf(line));
  for (const { segment } of lines) prospects.delete(index.add(segment));
  const leftOut = [...prospects.values()].sort((a, b) => b.probability - a.probability);
  return { draft: { ...draft, lines, leftOut }, changes };
}
