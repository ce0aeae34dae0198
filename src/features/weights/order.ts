import Type, { type Static, type TObject } from 'typebox';
import { Flag, OneOf } from '../../http/schemas.ts';
import { searchable, searchWords } from '../../text/search.ts';

export const arrangingQuery = {
  search: Type.Optional(
    Type.String({
      maxLength: 200,
      description: 'Words that must each be in the attribute, value or analyte, whatever their case or accents.',
    }),
  ),
  corrected: Type.Optional(Flag('Only those that an expert set, or only the others.')),
  sort: Type.Optional(OneOf(['-weight', 'weight', '-samples', '-failures'] as const, 'Unless given, by attribute.')),
};

interface Weighed {
  attribute?: string;
  value?: string;
  analyte?: string;
  weight: number;
  samples: number;
  failures: number;
  corrected: boolean;
}

/** The weights that the query asks for, in its order. */
export function arranged<Item extends Weighed>(
  weights: Item[],
  { search = '', corrected, sort }: Static<TObject<typeof arrangingQuery>>,
): Item[] {
  const words = searchWords(search);
  function hasWords({ attribute, value, analyte }: Item) {
    const text = searchable([attribute, value, analyte].join('|'));
    return words.every((word) => text.includes(word));
  }
  const found = weights.filter(
    (item) => item.corrected === (corrected ?? item.corrected) && (words.length === 0 || hasWords(item)),
  );
  if (sort === undefined) return found;
  const figure = sort.replace('-', '') as 'weight' | 'samples' | 'failures';
  return found.sort((a, b) => (a[figure] - b[figure]) * (sort === figure ? 1 : -1));
}
