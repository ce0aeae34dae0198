import { useDimensions } from '../../api/dimensions.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { isTier, useValueName } from '../../language/value-names.ts';

/** Links to a value's samples. A tier of numbers cannot be filtered on, so it stays plain text. */
export function ValueLink({ attribute, value }: { attribute: string; value: string }) {
  const linkTo = useLinkTo();
  const canFilter = useDimensions().data?.attributes.some(({ name }) => name === attribute);
  const valueName = useValueName();
  if (!canFilter || isTier(value)) return valueName(attribute, value);
  return (
    <TextLink to={linkTo('/samples', { [`attributes.${attribute}`]: value })}>{valueName(attribute, value)}</TextLink>
  );
}
