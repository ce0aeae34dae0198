import { expect } from 'vitest';
import { createLimitKeys } from '../../../../src/domain/samples/limit-names.ts';
import { createRules } from '../../../../src/domain/samples/rules.ts';
import { type LimitOptions, readLimitTable } from '../../../../src/reading/limits/read-limits.ts';
import { bytesOf } from '../uploads.ts';

export type Content = Parameters<typeof bytesOf>[0];
type Options = Partial<LimitOptions> & { settings?: Parameters<typeof createRules>[0] };

export function readLimits(content: Content, { settings = {}, ...options }: Options = {}) {
  const { nameAnalyte, attributes, judgeResult } = createRules(settings);
  return readLimitTable(
    { bytes: bytesOf(content), mediaType: '' },
    {
      settings,
      defaults: {},
      judge: judgeResult,
      keys: createLimitKeys(nameAnalyte, attributes),
      foodAttribute: 'food',
      known: { analyte: () => false, food: () => false },
      ...options,
    },
  );
}

/** The rows of a table that must have no error, as `analyte|food|limit|unit`. */
export function limitsIn(content: Content, options?: Options): string[] {
  const { limits, errors } = readLimits(content, options);
  expect(errors).toEqual([]);
  return limits.map(({ analyte, food = '', limit, unit = '' }) => [analyte, food, limit, unit].join('|'));
}
