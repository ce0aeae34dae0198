import { foldText } from './fold.ts';

/** The key under which `Sample ID*`, `sample_id` and `sampleId` are one header. */
export function headerKey(header: string): string {
  const folded = foldText(header);
  return folded.replace(/[\s_\-.*:/'"()[\]【】?]/g, '') || folded;
}

/** Looks a text up among spellings separated by `|`. `rank` is its position, so that the surer of two columns wins. */
export function indexNames<Name extends string>(names: Record<Name, readonly string[]>) {
  const index = new Map<string, { name: Name; rank: number }>();
  for (const [name, lines] of Object.entries(names) as [Name, string[]][]) {
    for (const [rank, header] of [name, ...lines.join('|').split('|')].entries()) {
      if (!index.has(headerKey(header))) index.set(headerKey(header), { name, rank });
    }
  }
  return (header: string) => index.get(headerKey(header));
}
