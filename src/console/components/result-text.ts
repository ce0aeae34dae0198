/** An amount as written, with its unit unless that is written in it or there is no number to go with it. */
export function withUnit(amount: string | null, unit: string | null): string {
  if (amount === null) return '–';
  return unit && /\d\s*$/.test(amount) ? `${amount} ${unit}` : amount;
}
