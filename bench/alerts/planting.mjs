// Shuffles the dates of real records, which removes every trend, and then plants synthetic changes in them.
import { shuffled } from '../../dist/numeric/random.js';
import { samplesIn } from '../data/rows.mjs';

const MIN_SAMPLES = 60;
const LOW_RATE = 0.03;
const RAISED_RATE = 0.3;
/** A creep goes from a tenth of the limit to nine tenths over this many samples. */
export const CREEP_SAMPLES = 30;

/** Each sample is its rows, as objects by header. They come in order of their new dates. */
export function withShuffledDates(file, random, share = 1) {
  const { header, samples } = samplesIn(file.text());
  const kept = samples.filter(() => random() < share);
  const dates = kept.map(([row]) => row[header.indexOf('sampled_on')]).sort();
  const named = (row) => Object.fromEntries(header.map((name, column) => [name, row[column]]));
  return shuffled(kept, random).map((rows, index) => rows.map((row) => ({ ...named(row), sampled_on: dates[index] })));
}

const fails = (rows) => rows.some(({ value, limit }) => limit !== '' && Number(value) > Number(limit));

/** Food-and-origin segments that seldom fail, one for each food, with their samples from a random mid-file day on. */
export function quietSegments(samples, random) {
  const segments = new Map();
  for (const rows of samples) {
    const key = JSON.stringify([rows[0].food, rows[0].origin]);
    if (rows[0].origin) segments.get(key)?.push(rows) ?? segments.set(key, [rows]);
  }
  const quiet = [...segments.values()].filter(
    (members) => members.length >= MIN_SAMPLES && members.filter(fails).length < LOW_RATE * members.length,
  );
  const oneOfEachFood = new Map(shuffled(quiet, random).map((members) => [members[0][0].food, members]));
  return shuffled([...oneOfEachFood.values()], random).map((members) => {
    const from = samples[Math.floor((0.4 + 0.3 * random()) * samples.length)][0].sampled_on;
    return { food: members[0][0].food, from, members: members.filter(([row]) => row.sampled_on >= from) };
  });
}

/** Replaces the sample's result for the analyte with one at this share of its limit. */
function setResult(rows, analyte, share) {
  const result = { ...rows[0], analyte, value: share.toFixed(3), unit: 'mg/kg', limit: '1', verdict: '' };
  rows.splice(0, rows.length, ...rows.filter((row) => row.analyte && row.analyte !== analyte), result);
}

/** New failures are of random analytes, so only the food and origin can reveal the rise. Returns their dates. */
export function plantRise({ members }, analytes, random) {
  const chance = RAISED_RATE - members.filter(fails).length / members.length;
  for (const rows of members) {
    if (random() < chance) setResult(rows, analytes[Math.floor(random() * analytes.length)], 2);
  }
  return members.filter(fails).map(([row]) => row.sampled_on);
}

/** Gives each sample's date, and the share of the limit that the creep had reached. */
export function plantCreep({ members }, analyte, random) {
  return members.map((rows, index) => {
    const level = 0.1 + 0.8 * Math.min(1, index / CREEP_SAMPLES);
    setResult(rows, analyte, Math.min(0.99, level * (0.75 + 0.5 * random())));
    return { date: rows[0].sampled_on, level };
  });
}
