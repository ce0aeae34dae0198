import { addTo } from '../../../numeric/lists.ts';
import { firstIndex } from '../../../numeric/statistics.ts';
import type { Rise } from './cusum.ts';

/** A wider rise explains a narrow one, unless the narrow one's mean is this many times higher. */
const STEEPER = 2.5;

const strongestOf = (group: Rise[]) => group.reduce((best, rise) => (rise.peak > best.peak ? rise : best));

const raisingOf = ({ evidence, crossing }: Rise) => evidence.filter((place) => place <= crossing);

function evidenceBetween({ evidence }: Rise, first: number, last: number): number {
  const from = (place: number) => firstIndex(evidence.length, (index) => evidence[index]! >= place);
  return from(last + 1) - from(first);
}

/**
 * Groups rises that share their evidence. The first of a group raised the alert. Only evidence up to the day of a
 * crossing counts, so later samples never regroup earlier rises.
 */
function groupOnce(rises: Rise[]): Rise[][] {
  const groups: Rise[][] = [];
  const groupOf = new Map<Rise, Rise[]>();
  const risesOn = new Map<number, Rise[]>();

  function join(group: Rise[], rise: Rise): void {
    group.push(rise);
    groupOf.set(rise, group);
    for (const place of rise.evidence) addTo(risesOn, place, rise);
  }

  for (const rise of rises.toSorted((a, b) => a.crossing - b.crossing || b.statistic - a.statistic)) {
    const evidence = raisingOf(rise);
    const shared = new Map<Rise, number[]>();
    for (const place of evidence) {
      for (const other of risesOn.get(place) ?? []) addTo(shared, other, place);
    }
    const explaining = [...shared]
      .filter(
        ([other, places]) =>
          rise.mean <= STEEPER * other.mean || 2 * places.length >= evidenceBetween(other, rise.start, rise.crossing),
      )
      .sort(([, a], [, b]) => b.length - a.length);

    if (2 * new Set(explaining.flatMap(([, places]) => places)).size < evidence.length) {
      groups.push([]);
      join(groups.at(-1)!, rise);
      continue;
    }
    // Drop a rise that began after the alert was raised, or whose evidence is spread over several alerts.
    const [other, places] = explaining[0]!;
    const group = groupOf.get(other)!;
    if (2 * places.length >= evidence.length && rise.start <= group[0]!.crossing) join(group, rise);
  }
  return groups;
}

/**
 * An alert shows only its lead's samples. So a rise that none of the leads holds would be seen by nobody, whatever else
 * explained it, and such rises are grouped again among themselves.
 */
export function groupRises(rises: Rise[], leadOf: (group: Rise[]) => Rise = strongestOf): Rise[][] {
  const groups: Rise[][] = [];
  const shown = new Set<number>();
  function isShown(rise: Rise): boolean {
    const raising = raisingOf(rise);
    return 2 * raising.filter((place) => shown.has(place)).length >= raising.length;
  }
  for (let rest = rises; rest.length > 0; rest = rest.filter((rise) => !isShown(rise))) {
    for (const group of groupOnce(rest)) {
      groups.push(group);
      for (const place of [...leadOf(group).evidence, ...raisingOf(group[0]!)]) shown.add(place);
    }
  }
  return groups.sort((a, b) => a[0]!.crossing - b[0]!.crossing);
}
