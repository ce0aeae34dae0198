import type { Changes } from '../../components/address.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { useFormats } from '../../language/formats.ts';

interface CountProps {
  count: number;
  /** The filters that list exactly those samples. */
  filters: Changes;
}

export function CountLink({ count, filters }: CountProps) {
  const [linkTo, format] = [useLinkTo(), useFormats()];
  return count === 0 ? '0' : <TextLink to={linkTo('/samples', filters)}>{format.count(count)}</TextLink>;
}

interface RatedProps {
  ratedFailures: number;
  ratedSamples: number;
  filters: Changes;
}

/** The two counts behind a rate, each leading to its own samples. */
export function RatedCounts({ ratedFailures, ratedSamples, filters }: RatedProps) {
  const rated = { ...filters, rated: 'true' };
  return (
    <span className="term">
      <CountLink count={ratedFailures} filters={{ ...rated, verdict: 'fail' }} /> /{' '}
      <CountLink count={ratedSamples} filters={rated} />
    </span>
  );
}
