import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { readLimits } from './limits/tables.ts';
import { read } from './uploads.ts';

// Invented rows in the shapes of real files. Each is sent as a hurried user would: any suggestion is saved as it is.
const fileNamed = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));
const CASES = JSON.parse(fileNamed('expected.json').toString());

function send({ file, settings = {}, limits }) {
  const { judgeResult: judge, nameAnalyte } = createRules(settings);
  const first = read(fileNamed(file), { settings, judge, nameAnalyte });
  const suggested = first.suggestedColumns ?? {};
  const columns = { ...settings.columns, ...suggested };
  const reading = read(fileNamed(file), { settings: { ...settings, columns }, judge, nameAnalyte });
  const table = limits && readLimits(fileNamed(limits), { settings });
  return { suggested, reading, samples: reading.entries.map(createRules(settings, table?.limits).judgeAlone) };
}

it.each(CASES)('$file: $why', (expected) => {
  const { suggested, reading, samples } = send(expected);
  const byId = new Map(samples.map((sample) => [sample.entry.id, sample]));
  for (const column of expected.neverSuggest ?? []) expect(suggested).not.toHaveProperty([column]);
  if (expected.refused) return expect(reading.errors[0].message).toContain(expected.refused);
  if (!expected.query) expect(reading.errors).toEqual([]);

  for (const [id, verdicts] of Object.entries(expected.verdicts ?? {})) {
    expect(verdicts.split('|'), id).toContain(byId.get(id)?.verdict);
  }
  for (const [id, analytes] of Object.entries(expected.failingAnalytes ?? {})) {
    const failing = byId.get(id).results.filter(({ judgement }) => judgement.verdict === 'fail');
    expect(failing.map(({ analyte }) => analyte.name)).toEqual(analytes);
  }
  for (const id of expected.noReview ?? []) expect(byId.get(id).review).toBeNull();
  if (expected.samples) expect(samples).toHaveLength(expected.samples);
  if (expected.failing) expect(samples.filter(({ verdict }) => verdict === 'fail')).toHaveLength(expected.failing);
  if (expected.attribute) for (const { entry } of samples) expect(entry.attributes).toHaveProperty(expected.attribute);
  if (expected.foods) {
    const foods = new Set(samples.map(({ entry }) => entry.attributes.food).filter(Boolean));
    expect([...foods].sort()).toEqual(expected.foods);
  }
});
