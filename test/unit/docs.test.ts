import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DOCS = readdirSync(path.join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

const textOf = (page: string) => readFileSync(path.join(ROOT, page), 'utf8');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    page,
    file: file ? path.posix.join(path.posix.dirname(page), file) : page,
    anchor,
  }));

test('every link leads to a file, and to a heading in it', () => {
  const broken = ['README.md', 'CHANGELOG.md', ...DOCS]
    .flatMap(linksOf)
    .filter(({ file, anchor }) => !existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  const listed = linksOf('README.md').map(({ file }) => file);
  expect(DOCS.filter((page) => !listed.includes(page))).toEqual([]);
});
