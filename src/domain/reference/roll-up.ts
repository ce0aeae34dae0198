import type { Dataset } from '../columnar/dataset.ts';
import { FAIL } from '../columnar/sample-table.ts';
import { byFood, isFoundAt } from '../harm/columns.ts';
import type { Rules } from '../samples/rules.ts';
import { analyteLineage } from './hierarchy.ts';
import type { Term } from './tables.ts';

export const CATALOGUE_KINDS = ['foods', 'analytes'] as const;
type Kind = (typeof CATALOGUE_KINDS)[number];

/** Gives `visit` each lineage that a sample falls under, and whether it fails there. */
type Walk = (row: number, visit: (lineage: Term[], fails: boolean) => void) => void;

function walkFoods(dataset: Dataset, rules: Rules): Walk {
  const lineageAt = byFood(dataset, rules, (_, food) => {
    const lineage = rules.reference.foods?.lineage(food);
    return lineage?.length ? lineage : null;
  });
  return (row, visit) => visit(lineageAt(row) ?? [], dataset.table.samples.verdict[row] === FAIL);
}

function walkAnalytes({ table, analytes }: Dataset, rules: Rules): Walk {
  const lineages = analytes.values.map((name) => analyteLineage(rules, String(name)));
  return (row, visit) => {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (isFoundAt(table, result)) visit(lineages[analytes.codes[result]!]!, table.results.verdict[result] === FAIL);
    }
  };
}

/**
 * Every term that has samples under it, with each group before its members and the most failures first. A sample
 * counts once in a group of analytes, however many of them were found.
 */
export function rollUp(kind: Kind, dataset: Dataset, rules: Rules, include: (row: number) => boolean) {
  const walk = (kind === 'foods' ? walkFoods : walkAnalytes)(dataset, rules);
  const nodeOf = () => ({ samples: 0, failures: 0, lastRow: -1, lastFailing: -1, members: [] as Term[] });
  const nodes = new Map<Term | undefined, ReturnType<typeof nodeOf>>([[undefined, nodeOf()]]);
  for (let row = 0; row < dataset.table.count; row++) {
    if (!include(row)) continue;
    walk(row, (lineage, fails) => {
      for (let at = lineage.length - 1; at >= 0; at--) {
        if (!nodes.has(lineage[at]))
          nodes
            .set(lineage[at], nodeOf())
            .get(lineage[at + 1])!
            .members.push(lineage[at]!);
        const node = nodes.get(lineage[at])!;
        if (node.lastRow < row) node.samples++;
        if (fails && node.lastFailing < row) node.failures++;
        node.lastRow = row;
        if (fails) node.lastFailing = row;
      }
    });
  }

  type Group = { code: string; name: string; parent: string | null; level: number; samples: number; failures: number };
  const under = (parent: Term | undefined, level: number): Group[] =>
    nodes
      .get(parent)!
      .members.map((term) => ({ term, ...nodes.get(term)! }))
      .sort((a, b) => b.failures - a.failures || b.samples - a.samples)
      .flatMap(({ term, samples, failures }) => [
        { code: term.code, name: term.name, parent: parent?.code ?? null, level, samples, failures },
        ...under(term, level + 1),
      ]);
  return under(undefined, 1);
}
