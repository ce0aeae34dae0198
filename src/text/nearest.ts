import { distance } from 'fastest-levenshtein';
import { foldText } from './fold.ts';

const LONGEST_COMPARED = 100;

/** The names most like `written`, nearest first. One that holds it, or that it holds, counts as near. */
export function nearestNames(written: string, names: readonly string[], most = 3): string[] {
  const wanted = foldText(written).slice(0, LONGEST_COMPARED);
  return names
    .map((name) => {
      const folded = foldText(name).slice(0, LONGEST_COMPARED);
      const edits = distance(wanted, folded);
      return { name, far: folded.includes(wanted) || wanted.includes(folded) ? Math.min(edits, 1.5) : edits };
    })
    .sort((a, b) => a.far - b.far)
    .slice(0, most)
    .map(({ name }) => name);
}
