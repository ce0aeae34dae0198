import { findRuns } from '../../domain/alerts/runs.ts';
import type { SampleTable } from '../../domain/columnar/sample-table.ts';
import { isoDate } from '../../domain/dates.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { say, together } from '../../messages/index.ts';
import type { Finding } from '../../reading/reading.ts';

/** A warning for each day of a batch on which only failures seem to have been published. */
export function runWarnings(tables: SampleTable[], attributeNames: string[], rules: Rules): Finding[] {
  const names = attributeNames.map((name) => ({ name, key: rules.attributes.key(name) }));
  return findRuns(tables, names, rules).map(({ day, reporter, category, samples }) => {
    const [date, count] = [isoDate(day), samples.length];
    const run =
      reporter === null
        ? say('only-failures', { count, date })
        : category === undefined
          ? say('only-failures-from', { count, date, reporter: String(reporter) })
          : say('only-failures-of', { count, date, reporter: String(reporter), category: String(category) });
    return { code: 'only-failures', value: date, message: together(run, say('only-failures-advice')) };
  });
}
