import { expect, test } from 'vitest';
import { HELD } from '../../src/console/pages/import/meanings.ts';
import { findingNames } from '../../src/messages/console/finding-names.ts';
import { RESULT_FIELDS } from '../../src/reading/fields.ts';

// The type check holds the same for the other findings, and for the meanings of columns.
test('every fault of a whole file has a name', () => {
  const sources = import.meta.glob(['../../src/{formats,reading}/**/*.ts', '!**/spectra/**'], {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const codes = [
    ...Object.values(sources)
      .join()
      .matchAll(/new FileError\(\s*'([\w-]+)'/g),
  ].map(([, code]) => code);
  expect(codes).toContain('no-header');
  expect(codes.filter((code) => !(code in findingNames.en))).toEqual([]);
});

test('the page offers all that a column about one analyte can hold', () => {
  expect(new Set(['analyte', ...HELD])).toEqual(new Set([...RESULT_FIELDS, 'qualifier']));
});
