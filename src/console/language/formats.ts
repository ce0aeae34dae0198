import { LOCALES, useLanguage } from './language.ts';

const NOTHING = '–';

function formatsFor(locale: string) {
  const number = (options: Intl.NumberFormatOptions) => {
    const { format } = new Intl.NumberFormat(locale, options);
    return (value: number | null | undefined) => (value == null ? NOTHING : format(value));
  };
  const date = (options: Intl.DateTimeFormatOptions) => {
    const { format } = new Intl.DateTimeFormat(locale, options);
    return (value: string | null | undefined) => (value ? format(new Date(value)) : NOTHING);
  };
  const decimals = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });
  const percent = number({ style: 'percent', ...decimals(1) });
  const signedTenths = number({ ...decimals(1), signDisplay: 'exceptZero' });
  const points = (change: number | null | undefined) => signedTenths(change && 100 * change).replace('-', '−');
  // A day or a month has no time zone, and is parsed as UTC.
  const periods = {
    day: date({ dateStyle: 'medium', timeZone: 'UTC' }),
    month: date({ year: 'numeric', month: 'short', timeZone: 'UTC' }),
    year: date({ year: 'numeric', timeZone: 'UTC' }),
  };
  return {
    count: number({ maximumFractionDigits: 0 }),
    /** Three significant digits, for a quantity of any size. */
    figure: number({ maximumSignificantDigits: 3 }),
    /** Four significant digits, for spectra: three would make 1,048 nm into 1,050. */
    amount: number({ maximumSignificantDigits: 4 }),
    /** Two significant digits, for an estimate. */
    rough: number({ maximumSignificantDigits: 2 }),
    /** Two decimals, as for a weight. */
    decimal: number(decimals(2)),
    /** Three decimals, as for a risk. */
    score: number(decimals(3)),
    signed: number({ ...decimals(3), signDisplay: 'exceptZero' }),
    percent,
    percentRange: (ends: number[]) => ends.map(percent).join('–'),
    /** A change of a rate, in percentage points. */
    points,
    pointsRange: (ends: number[]) => ends.map(points).join(' … '),
    roundPercent: number({ style: 'percent', maximumSignificantDigits: 2 }),
    ...periods,
    /** A sample's date, with no more of it than was written. */
    sampledOn: (sample: { sampledOn: string; sampledOnPrecision?: keyof typeof periods }) =>
      periods[sample.sampledOnPrecision ?? 'day'](sample.sampledOn),
    moment: date({ dateStyle: 'medium', timeStyle: 'short' }),
  };
}

const FORMATS = { en: formatsFor(LOCALES.en), zh: formatsFor(LOCALES.zh) };

export const useFormats = () => FORMATS[useLanguage()];
