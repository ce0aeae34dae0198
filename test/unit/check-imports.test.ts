import { expect, test } from 'vitest';
import { importFaults } from '../../scripts/check-imports.mjs';

const importing = (named) => `import {\n  type One,\n  two,\n} from '${named}';\n`;

test('imports that point down, or into an entry file, pass', () => {
  const sources = {
    'app.ts': importing('./features/plans/index.ts'),
    'features/plans/routes.ts': importing('../forecast/index.ts') + importing('./bounds.ts'),
    'features/forecast/learn.ts': importing('../../core/audit.ts') + importing('kysely'),
    'console/app.tsx': importing('../messages/index.ts'),
  };
  expect(importFaults(sources)).toEqual([]);
});

test.each([
  ['core/audit.ts', importing('../features/keys/index.ts'), 'core may not use features'],
  ['http/api.ts', "export type { Actor } from '../core/audit.ts';", 'http may not use core'],
  ['text/fold.ts', "import '../domain/dates.ts';", 'text may not use domain'],
  ['domain/dates.ts', importing('../platform/problem.ts'), 'domain may not use platform'],
  ['console/app.tsx', importing('../formats/tables/table.ts'), 'console may not use formats'],
  ['console/app.tsx', importing('../domain/dates.ts'), 'console may not use domain'],
  ['unlisted/one.ts', importing('../text/fold.ts'), 'unlisted may not use text'],
  ['numeric/random.ts', importing('node:fs/promises'), 'numeric does no I/O'],
  ['app.ts', importing('./features/plans/routes.ts'), 'only through its index.ts'],
  ['features/risk/index.ts', "await import('../plans/routes.ts');", 'only through its index.ts'],
  ['features/risk/routes.ts', "new URL('../plans/make-plan.js', import.meta.url);", 'only through its index.ts'],
])('%s may not hold %j', (file, text, rule) => {
  expect(importFaults({ [file]: text })).toEqual([expect.stringContaining(rule)]);
});

test('a circle of features is named', () => {
  const sources = {
    'features/outside/routes.ts': importing('../a/index.ts'),
    'features/a/routes.ts': importing('../b/index.ts'),
    'features/b/jobs.ts': importing('../c/index.ts'),
    'features/c/schemas.ts': importing('../a/index.ts'),
  };
  expect(importFaults(sources)).toEqual(['Features form a circle: a → b → c → a']);
});
