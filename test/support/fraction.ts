/** Exact fractions, as an independent check on the product's doubles and odds. */
export type Fraction = readonly [above: bigint, below: bigint];

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

export function fraction(above: bigint | number, below: bigint | number = 1): Fraction {
  const divisor = gcd(BigInt(above), BigInt(below)) * (below < 0 ? -1n : 1n);
  return [BigInt(above) / divisor, BigInt(below) / divisor];
}

export const plus = ([a, b]: Fraction, [c, d]: Fraction) => fraction(a * d + c * b, b * d);
export const minus = (x: Fraction, [c, d]: Fraction) => plus(x, [-c, d]);
export const times = ([a, b]: Fraction, [c, d]: Fraction) => fraction(a * c, b * d);
export const over = (x: Fraction, [c, d]: Fraction) => times(x, fraction(d, c));
export const floorOf = ([a, b]: Fraction) => fraction(a / b - (a % b < 0n ? 1n : 0n));
export const textOf = ([a, b]: Fraction) => `${a}/${b}`;

export function parseFraction(text: string): Fraction {
  const [above, below] = text.split("/").map(BigInt);
  return [above, below];
}
