import { headerKey } from '../../text/names.ts';
import { readQualifier } from '../marks.ts';
import { isDetection, isMeasurement, mostly } from './column-content.ts';
import { findField, headerWords } from './header-names.ts';
import { concentrationIn, splitHeader } from './header-unit.ts';
import { COMMON_ANALYTE, RESEMBLES } from './resemblances.ts';
import type { Column, Sheet } from './sheet.ts';

/** With no analyte column, `Lead (mg/kg)` can only be a column of results. `Lead limit` and `Lead flag` then go with it. */
export function findAnalyteColumns(unrecognised: Column[]): void {
  const analytes = new Map<string, string>();
  for (const column of unrecognised) {
    const analyte = nameIn(column);
    const words = headerWords(analyte);
    const holdsResults =
      (column.unit && concentrationIn(column.unit)) ||
      (COMMON_ANALYTE.test(words.split(' ')[0]!) && mostly(column.examples, isDetection));
    if (!holdsResults || Object.values(RESEMBLES).some((pattern) => pattern.test(words))) continue;
    column.meaning = { analyte };
    analytes.set(headerKey(analyte), analyte);
  }
  for (const column of unrecognised.filter(({ meaning }) => meaning === 'attribute')) {
    const key = headerKey(nameIn(column));
    for (const [start, analyte] of analytes) {
      if (!key.startsWith(start)) continue;
      const rest = key.slice(start.length);
      if (findField(rest)?.name === 'limit') column.meaning = { analyte, holds: 'limit' };
      else if (RESEMBLES.qualifier.test(rest) && mostly(column.words, readQualifier, 1)) {
        column.meaning = { analyte, holds: 'qualifier' };
      }
    }
  }
}

function nameIn({ header, unit }: Column): string {
  const split = splitHeader(header);
  return split && split.note === unit ? split.name : header;
}

/** The `Lead` of `Lead limit`, if another column is about lead too. */
export function ownerOf(column: Column, sheet: Sheet, role: RegExp): string | undefined {
  const analyte = analyteIn(column.header, role);
  const isAbout = (other: Column) =>
    other !== column && headerKey(analyteIn(other.header, RESEMBLES.value)) === headerKey(analyte);
  return analyte && sheet.columns.some((other) => isAbout(other) && mostly(other.examples, isMeasurement, 0.5))
    ? analyte
    : undefined;
}

/** What is left of a header without its unit and the words for its role. */
export function analyteIn(header: string, role: RegExp): string {
  const split = splitHeader(header);
  const name = split && concentrationIn(split.note) ? split.name : header;
  const chinese =
    /^(?:重金[属屬])?(?:[检檢][测測验驗])?(?:[残殘]留量)?(.+?)(?:含量|[残殘]留量|(?:[检檢][测測验驗])?[结結]果|限量值?|限值|[标標][准準]值|判定)$/.exec(
      name,
    );
  if (chinese) return chinese[1]!.trim();
  return name
    .split(/[\s_]+/)
    .filter((word) => /\p{Script=Han}/u.test(word) || !role.test(word.toLowerCase()))
    .join(' ');
}
