import fc from 'fast-check';

/** TEST_FUZZ=100 tries a hundred times as many cases. */
const EFFORT = Number(process.env.TEST_FUZZ ?? 1);
export const runs = (usual: number) => ({ numRuns: usual * EFFORT });
export const FUZZ_TIMEOUT = { timeout: 300_000 * EFFORT };

export const ODD_TEXTS = [
  ...['', ' ', '\n', '\0', '\ud800', '\u202e', '\ufeff', '🥓', '四川', '１２', '٣', 'İ', '"', "'", '\\', '%', '=1+1'],
  ...['__proto__', 'constructor', 'toString', 'null', 'true', '[]', '{}', ',', '.', '-', '(', '*', '$&'],
  ...['0', '-0', '-1', '0.5', '1e308', '1e-320', '1e999', 'NaN', '2147483648', '9'.repeat(40)],
  ...['0000-01-01', '0001-01-01', '9999-12-31', '2024-02-30', '2016-12-31T23:59:60Z', '9999-12-31T23:59:59-23:59'],
];

const insertion = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: 'binary', maxLength: 3 }));

/** One of the `sound` texts, with a few pieces cut out, put in, or taken from another. */
export function spoiled(sound: string[]) {
  const borrowed = fc.tuple(fc.constantFrom(...sound), fc.nat(20)).map(([text, at]) => text.slice(at, at + 6));
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.oneof(insertion, borrowed, fc.nat(99).map(String)));
  return fc.tuple(fc.constantFrom(...sound), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((before, [place, removed, added]) => {
      const at = place % (before.length + 1);
      return before.slice(0, at) + added + before.slice(at + removed);
    }, text),
  );
}
