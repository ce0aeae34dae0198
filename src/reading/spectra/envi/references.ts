import { FileError } from '../../../formats/tables/file-error.ts';
import { type Message, say } from '../../../messages/index.ts';
import { baseName, comparable, withoutExtension } from '../filenames.ts';
import { listed, titleOf } from '../reading.ts';
import type { Cube } from './cube.ts';
import type { References } from './region.ts';

const ROLES = ['white', 'dark'] as const;
type Role = (typeof ROLES)[number];

const ROLE_WORD = /(?:(?<![a-z])|(?<=ref))(white|dark)(?:ref(?:erence)?|current|cal(?:ibration)?)?(?![a-z])/;
const SURELY_REFERENCE =
  /(?:white|dark)[\W_]?(?:ref|current|cal)|ref(?:erence)?[\W_]?(?:white|dark)|^[^a-z]*(?:white|dark)[^a-z]*$/;

const pathOf = ({ file }: Cube) => comparable(file.filename ?? '');
const nameOf = (cube: Cube) => withoutExtension(withoutExtension(baseName(pathOf(cube))));
const filenames = (cubes: Cube[]) => listed(cubes.map(({ file }) => file.filename ?? ''));

export function roleOfField(field: string | undefined): Role | undefined {
  return ROLES.find((role) => role === field?.toLowerCase());
}

/** Tells the scans from their references: by the form's fields or, if those name none, by filenames. */
export function sortCubes(cubes: Cube[], warnings: Message[]): { scans: Cube[]; referencesOf(scan: Cube): References } {
  const byField = cubes.some(({ file }) => roleOfField(file.field));
  const roles = byField ? cubes.map(({ file }) => roleOfField(file.field)) : rolesByName(cubes, warnings);
  const [scans, whites, darks] = [undefined, ...ROLES].map((role) => cubes.filter((_, at) => roles[at] === role));
  if (byField && scans!.length === 0) throw new FileError('no-spectra', say('only-references'));
  if (whites!.length > 0 !== darks!.length > 0) {
    warnings.push(say(whites!.length > 0 ? 'no-dark-reference' : 'no-white-reference'));
  }
  return { scans: scans!, referencesOf: (scan) => ({ white: choose(scan, whites!), dark: choose(scan, darks!) }) };
}

/** `white_wine` is a sample, unless something dark comes with it. References sent alone are read as they are. */
function rolesByName(cubes: Cube[], warnings: Message[]): (Role | undefined)[] {
  const words = cubes.map((cube) => ROLE_WORD.exec(nameOf(cube))?.[1] as Role | undefined);
  const sure = cubes.map((cube, at) => (SURELY_REFERENCE.test(nameOf(cube)) ? words[at] : undefined));
  const areBoth = ROLES.every((role) => words.includes(role));
  const guessed = ROLES.filter((role) => areBoth && !sure.includes(role));
  const roles = words.map((word, at) => sure[at] ?? guessed.find((role) => role === word));
  if (roles.every(Boolean)) return [];
  const references = cubes.filter((_, at) => roles[at]);
  if (references.length > 0) warnings.push(say('references-by-name', { files: filenames(references) }));
  return roles;
}

/** Of several, a scan's own is in its folder, or is named after it as in `WHITEREF_leaf`. */
function choose(scan: Cube, references: Cube[]): Cube | undefined {
  if (references.length <= 1) return references[0];
  const folderOf = (cube: Cube) => pathOf(cube).slice(0, pathOf(cube).lastIndexOf('/') + 1);
  const letters = (name: string) => name.replace(/[^\p{L}\d]/gu, '');
  const [folder, name] = [folderOf(scan), letters(nameOf(scan))];
  const near = references.filter((cube) => folderOf(cube) === folder);
  if (near.length === 1) return near[0];
  const named = (near.length > 0 ? near : references).filter(
    (cube) => letters(nameOf(cube).replace(ROLE_WORD, '')) === name,
  );
  if (named.length === 1) return named[0];
  throw new FileError(
    'bad-reference',
    say('reference-in-doubt', { files: filenames(references), scan: titleOf(scan.file) }),
  );
}
