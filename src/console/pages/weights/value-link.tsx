import { useDimensions } from '../../api/dimensions.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';

const TIER_OF_NUMBERS = /^(any number$|(up to|over) -?\d)/;

/** Leads to a value's samples. A tier of numbers is no value to filter by, so it stays text. */
export function ValueLink({ attribute, value }: { attribute: string; value: string }) {
  const linkTo = useLinkTo();
  const canFilter = useDimensions().data?.attributes.some(({ name }) => name === attribute);
  if (!canFilter || TIER_OF_NUMBERS.test(value)) return value;
  return <TextLink to={linkTo('/samples', { [`attributes.${attribute}`]: value })}>{value}</TextLink>;
}
