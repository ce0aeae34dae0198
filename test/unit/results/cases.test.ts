import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createJudge } from '../../../src/domain/results/judge.ts';

const rows = readFileSync(new URL('cases.tsv', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .slice(1)
  .filter((line) => line !== '')
  .map((line) => line.split('\t'));
const judge = createJudge({});

test.each(rows)('%s [%s] against %s is %s', (value, unit, limit, verdict, ratio) => {
  const judgement = judge({ analyte: 'x', value, unit, limit });
  expect(judgement.faults.map((fault) => fault.severity)).toEqual(verdict === 'error' ? ['error'] : []);
  expect(judgement.verdict).toBe(verdict === 'error' ? 'unjudged' : verdict);
  expect(judgement.ratio).toBe(ratio ? Number(ratio) : null);
});
