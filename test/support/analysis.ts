import { compare } from '../../src/domain/analysis/comparison.ts';
import { Frame } from '../../src/domain/analysis/frame.ts';
import { dayNumber } from '../../src/domain/dates.ts';
import { createRules } from '../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered } from './synthetic.ts';

export const frameFor = (parts) => new Frame(datasetOf(numbered(parts)), createRules({}));

/** Parts of a sample in 2022, and in 2023. */
export const earlier = (food: string, parts = {}) => ({ sampledOn: day(100), attributes: { food }, ...parts });
export const later = (food: string, parts = {}) => earlier(food, { sampledOn: day(465), ...parts });

const year = (name: number) => ({ from: dayNumber(`${name}-01-01`), to: dayNumber(`${name}-12-31`) });

/** 2023 against 2022. */
export const compareYears = (frame: Frame, selection = {}) => compare(frame, selection, year(2023), year(2022));
