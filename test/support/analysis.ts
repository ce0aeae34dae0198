import { compare } from '../../src/domain/analysis/comparison.ts';
import { Frame } from '../../src/domain/analysis/frame.ts';
import { dayNumber } from '../../src/domain/dates.ts';
import { createRules } from '../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered, result, times } from './synthetic.ts';

export const frameFor = (parts) => new Frame(datasetOf(numbered(parts)), createRules({}));

/** Parts of a sample in 2022, and in 2023. */
export const earlier = (food: string, parts = {}) => ({ sampledOn: day(100), attributes: { food }, ...parts });
export const later = (food: string, parts = {}) => earlier(food, { sampledOn: day(465), ...parts });

const year = (name: number) => ({ from: dayNumber(`${name}-01-01`), to: dayNumber(`${name}-12-31`) });

/** 2023 against 2022. */
export const compareYears = (frame: Frame, selection = {}) => compare(frame, selection, year(2023), year(2022));

/** In 2023, all of one packer's rice fails on lead. One sample in ten fails on tin throughout. */
export function leadInRice() {
  const parts = times(400, (index) => {
    const [food, packer] = [index % 2 ? 'rice' : 'ham', index % 7 ? `P${index % 7}` : 'A/B Ltd'];
    const hasLead = index >= 200 && food === 'rice' && packer === 'A/B Ltd';
    return {
      sampledOn: day(Math.floor((index * 730) / 400)),
      attributes: { food, packer },
      strategy: index % 100 ? 'routine' : 'targeted',
      results: [result('lead', hasLead ? 3 : 'ND', '1'), result('tin', index % 10 ? 0.5 : 2, '1')],
    };
  });
  return numbered(parts);
}
