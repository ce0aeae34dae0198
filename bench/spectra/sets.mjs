import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../data/inspections.mjs';

export const FOLDER = join(SHARED, 'data', 'spectra');

const classes = (name, preset) => ({ name, preset, task: { target: 'class' } });
const number = (name, target, preset) => ({ name, preset, task: { target } });
const indicators = ['tvc', 'pseudomonas', 'brochothrix', 'lab'].map((column) => ({ column, cuts: [7] }));

/** `preset` is the paper that is tried beside `auto`. */
export const CLASS_SETS = [
  ...['meat', 'coffee', 'strawberry', 'wine', 'mayonnaise', 'chickpea'].map((name) => classes(name)),
  classes('grapes', 'variety'),
  classes('myrtle-rust', 'disease'),
];
export const NUMBER_SETS = [
  number('tecator', 'fat'),
  number('wheat', 'protein', 'quantity'),
  number('corn', 'protein'),
  number('leek', 'dry_matter'),
];
/** Trained on one batch of meat and tested on another. */
export const SHIFTED_SETS = [number('chicken-thigh', 'tvc'), number('beef-msi', 'tvc')];
export const GRADE_SET = { name: 'chicken-burger', preset: 'freshness', task: { indicators } };

export const pathOf = ({ name }) => join(FOLDER, `${name}.csv`);
export const textOf = (set) => readFileSync(pathOf(set), 'utf8');
