import Big from 'big.js';

/** Its own copy of Big, so that setting the precision affects no other code. */
export const Decimal = Big();
Decimal.DP = 100;

/** A written number: the nearest float, and the exact decimal. */
export interface Figure {
  size: number;
  decimal: string;
}

/** What turns a figure into its dimension's base unit. */
export interface Scale {
  scale: number;
  exactScale: Big;
  /** The figure is the logarithm, to base 10, of the amount. */
  isLog?: boolean;
}

/** A figure in its dimension's base unit. */
export interface Quantity {
  size: number;
  exact(): Big;
}

export function quantity(figure: Figure, unit: Scale): Quantity {
  if (unit.isLog) {
    const count = Number((10 ** figure.size).toPrecision(15));
    return { size: count * unit.scale, exact: () => unit.exactScale.times(count) };
  }
  return { size: figure.size * unit.scale, exact: () => unit.exactScale.times(figure.decimal) };
}

export function plus(a: Quantity, b: Quantity, sign: 1 | -1): Quantity {
  return { size: a.size + sign * b.size, exact: () => a.exact().plus(b.exact().times(sign)) };
}

export function percentOf(whole: Quantity, percent: Figure): Quantity {
  return {
    size: (Math.abs(whole.size) * percent.size) / 100,
    exact: () => whole.exact().abs().times(percent.decimal).div(100),
  };
}

const NEAR_TIE = 1e-7;

/** The sign of a − b. In floats 9 × 0.001 > 0.009, so near ties are settled in decimal. */
export function compare(a: Quantity, b: Quantity): number {
  const gap = a.size - b.size;
  if (Math.abs(gap) > NEAR_TIE * Math.abs(b.size)) return Math.sign(gap);
  // A scale such as 1/375 is rounded at 100 decimals, so the last digits are ignored.
  return a.exact().minus(b.exact()).round(70).cmp(0);
}

/** a / b to twelve digits, which drops the noise that converting units leaves. */
export function quotient(a: number, b: number): number {
  const ratio = a / b;
  if (ratio === 0 || !Number.isFinite(ratio)) return ratio;
  if (ratio < 1e-3 || ratio > 1e3) return Number(ratio.toPrecision(12));
  return Math.round(ratio * 1e12) / 1e12;
}
