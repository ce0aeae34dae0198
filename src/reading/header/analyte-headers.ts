import { headerKey } from '../../text/names.ts';
import { isDetection, mostly } from './column-content.ts';
import { findField, headerWords } from './header-names.ts';
import { concentrationIn, splitHeader } from './header-unit.ts';
import type { Column } from './plan-columns.ts';
import { COMMON_ANALYTE, RESEMBLES } from './resemblances.ts';

/** With no analyte column, `Lead (mg/kg)` can only be a column of results, and `Lead limit` then holds their limits. */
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
      if (key.startsWith(start) && findField(key.slice(start.length))?.name === 'limit') {
        column.meaning = { analyte, holds: 'limit' };
      }
    }
  }
}

function nameIn({ header, unit }: Column): string {
  const split = splitHeader(header);
  return split && split.note === unit ? split.name : header;
}
