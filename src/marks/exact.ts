/** A fraction with a positive denominator. Floating point would round 1.005 down, to 1.00. */
export interface Exact {
  n: bigint;
  d: bigint;
}

/** From digits with an optional sign and point. */
export function exactOf(decimal: string): Exact {
  const [whole = '', fraction = ''] = decimal.split('.');
  return { n: BigInt(whole + fraction), d: 10n ** BigInt(fraction.length) };
}

export function percentOf(part: Exact, whole: Exact): Exact {
  return { n: 100n * part.n * whole.d, d: part.d * whole.n };
}

export function toNumber({ n, d }: Exact): number {
  return Number(n) / Number(d);
}

export function meanOf(values: Exact[]): Exact {
  const byDenominator = new Map<bigint, bigint>();
  for (const { n, d } of values) byDenominator.set(d, (byDenominator.get(d) ?? 0n) + n);
  const { n, d } = sumOf([...byDenominator].map(([d, n]) => ({ n, d })));
  return { n, d: d * BigInt(values.length) };
}

/** In halves, since adding many different denominators one at a time takes quadratic time. */
function sumOf(values: Exact[]): Exact {
  if (values.length < 2) return values[0] ?? { n: 0n, d: 1n };
  const [a, b] = [sumOf(values.slice(0, values.length >> 1)), sumOf(values.slice(values.length >> 1))];
  return { n: a.n * b.d + b.n * a.d, d: a.d * b.d };
}

/** Half up, away from zero. `places` is at least 1. */
export function toFixed({ n, d }: Exact, places: number): string {
  const scaled = (2n * (n < 0n ? -n : n) * 10n ** BigInt(places) + d) / (2n * d);
  const digits = String(scaled).padStart(places + 1, '0');
  return `${n < 0n && scaled > 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** Without trailing zeros: 85, 18.5. */
export function toShort(value: Exact, places: number): string {
  return toFixed(value, places).replace(/\.?0+$/, '');
}
