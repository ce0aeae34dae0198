import { wilsonInterval } from '../../numeric/statistics.ts';
import { FAIL, isRepresentative, UNJUDGED } from '../columnar/sample-table.ts';
import type { Frame } from './frame.ts';
import { type Group, perBlock, verdictAt } from './groups.ts';

export interface Tally {
  samples: number;
  failures: number;
  unjudged: number;
  ratedSamples: number;
  ratedFailures: number;
}

/** Counts groups' samples as they were judged, or only those that `include` picks. */
export function tallier(frame: Frame, include: (row: number) => boolean = () => true): (group: Group) => Tally {
  const { table } = frame.dataset;
  const countBlock = perBlock((rows) => {
    const included = rows.filter(include);
    const representative = included.reduce((count, row) => count + Number(isRepresentative(table, row)), 0);
    return { samples: included.length, representative };
  });
  return (group) => {
    const tally = { samples: 0, failures: 0, unjudged: 0, ratedSamples: 0, ratedFailures: 0 };
    for (const block of group.blocks) {
      const { samples, representative } = countBlock(block);
      tally.samples += samples;
      if (group.hasRate(block[0]!)) tally.ratedSamples += representative;
    }
    for (let index = 0; index < group.rows.length; index++) {
      const [row, verdict] = [group.rows[index]!, verdictAt(frame, group, index)];
      if ((verdict !== FAIL && verdict !== UNJUDGED) || !include(row)) continue;
      tally[verdict === FAIL ? 'failures' : 'unjudged']++;
      if (!group.hasRate(row) || !isRepresentative(table, row)) continue;
      if (verdict === FAIL) tally.ratedFailures++;
      else tally.ratedSamples--;
    }
    return tally;
  };
}

export function rateOf({ ratedSamples, ratedFailures }: Tally) {
  if (ratedSamples === 0) return null;
  return { rate: ratedFailures / ratedSamples, interval: wilsonInterval(ratedFailures, ratedSamples) };
}
