/** The elements of SSD2 that Tierwatch writes for any record, in the standard's order. */
export const ELEMENTS = [
  ...(['sampStrategy', 'sampId', 'sampCountry', 'sampY', 'sampM', 'sampD', 'sampMatCode', 'sampMatText'] as const),
  ...(['origCountry', 'anPortSeq', 'resId', 'paramType', 'paramCode', 'paramText', 'resUnit', 'resLOD'] as const),
  ...(['resLOQ', 'CCalpha', 'resVal', 'exprResType', 'resQualValue', 'resType', 'resValUncert'] as const),
  ...(['evalLowLimit', 'evalHighLimit', 'evalLimitType', 'evalCode', 'actTakenCode'] as const),
] as const;
export type Element = (typeof ELEMENTS)[number];

/** The names of the standard's elements begin with those of its sections. */
export const IS_ELEMENT =
  /^(?:(?:local|prog|samp|orig|proc|an|lab|isol|param|res|eval|act|expr|accred)[A-Z]|CC(?:alpha|beta))/;

/** Elements about the sample, which hold for all its results. */
export const IS_OF_SAMPLE = /^(?:local|prog|samp(?!An)|orig|proc)/;

const BY_LOWER_CASE = new Map<string, string>(ELEMENTS.map((element) => [element.toLowerCase(), element]));

/** What EFSA's published data adds to SSD2's names: `sampId_A` for an anonymised id, `paramCode.base.param` for a code. */
export const SSD2_SUFFIX = /(?<=id)_a$|\.base(?:\.\w+)?$/i;

/** The standard's name for a column. Any other header stays as it is. */
export function elementNamed(header: string): string {
  const bare = header.replace(SSD2_SUFFIX, '');
  return BY_LOWER_CASE.get(bare.toLowerCase()) ?? (IS_ELEMENT.test(bare) ? bare : header);
}
