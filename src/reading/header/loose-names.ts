import type { StatedVerdict } from '../../domain/records.ts';
import { readLimit } from '../../domain/results/limit.ts';
import { indexNames } from '../../text/names.ts';
import type { Field } from '../fields.ts';
import { isMeasurement, isYesOrNo, mostly } from './column-content.ts';
import { asksIfPassed } from './header-names.ts';
import { isUnit, splitHeader } from './header-unit.ts';

/** Names that mean other things too: a "Standard" may be a document, and a "Sample" a food. */
const findLooseName = indexNames({
  sample_id: ['sample'],
  value: ['amount|level|found'],
  limit: ['ml|max|maximum|standard|spec|specification|threshold|action level|guideline|criterion|criteria'],
  lower_limit: ['min|minimum'],
  verdict: ['outcome|decision|evaluation|interpretation|compliance status|status'],
});

const PACK_SIZE = /^[\d.]+ ?(?:k?g|[mc]?l|oz|lb)\b(?!\/\d*(?:k?g|m?l))/i;

/** The field of a loosely named column, where its cells bear the name out and no other column has that field. */
export function fieldByLooseName(
  { header, examples }: { header: string; examples: string[] },
  has: (...fields: Field[]) => boolean,
  readVerdict: (text: string) => StatedVerdict | null,
): Field | undefined {
  const split = splitHeader(header);
  const field = asksIfPassed(header)
    ? 'verdict'
    : findLooseName(split && isUnit(split.note) ? split.name : header)?.name;
  if (!field || has(field)) return undefined;
  const fits = {
    sample_id: () => mostly(examples, (text) => /^\S*\d\S*$/.test(text.slice(0, 60)), 1),
    value: () => has('analyte') && has('unit') && mostly(examples, isMeasurement),
    limit: () => has('value') && mostly(examples, isLimit),
    lower_limit: () => has('value') && mostly(examples, isLimit),
    // A status of "OK" or "Accepted" may only say that the sample arrived in good order.
    verdict: () =>
      !has('sample_verdict', 'assessment') &&
      mostly(examples, (text) =>
        asksIfPassed(header)
          ? isYesOrNo(text) || readVerdict(text)
          : readVerdict(text) && !/^(?:ok|accepted|rejected|pending)$/i.test(text),
      ),
  };
  return fits[field]() ? field : undefined;
}

function isLimit(text: string): boolean {
  if (PACK_SIZE.test(text)) return false;
  return readLimit(text, '.')?.kind !== 'unreadable' || isMeasurement(text);
}
