import { isDeepStrictEqual } from 'node:util';
import type { Value } from './syntax.ts';

function ofType<T extends Value>(what: string, is: (value: Value) => value is T): (value: Value) => T {
  return (value) => {
    if (is(value)) return value;
    throw new TypeError(`${show(value)} is not ${what}`);
  };
}

export const asNumber = ofType('a number', (value) => typeof value === 'number');
const asText = ofType('text', (value) => typeof value === 'string');
export const asTruth = ofType('TRUE or FALSE', (value) => typeof value === 'boolean');
export const asList = ofType('a list', (value) => Array.isArray(value));

/** Places are counted from 1. */
export function itemOf(list: Value, place: Value): Value {
  const item = asList(list)[asNumber(place) - 1];
  if (item === undefined) throw new RangeError(`the list has no place ${place}`);
  return item;
}

export function show(value: Value): string {
  if (Array.isArray(value)) return value.map(show).join(', ');
  if (typeof value === 'number') return String(Number(value.toPrecision(10)));
  return typeof value === 'boolean' ? String(value).toUpperCase() : value;
}

function order(a: Value, b: Value): number {
  if (typeof a !== 'string') return asNumber(a) - asNumber(b);
  return Number(a > asText(b)) - Number(a < asText(b));
}

/** Every operator and function but AND, OR and RANDOM, which the interpreter does itself. */
export const BUILTINS: Record<string, (...args: Value[]) => Value> = {
  '+': (a, b) => asNumber(a) + asNumber(b),
  '-': (a, b) => asNumber(a) - asNumber(b),
  '*': (a, b) => asNumber(a) * asNumber(b),
  '/': (a, b) => asNumber(a) / asNumber(b),
  MOD: (a, b) => asNumber(a) % asNumber(b),
  '=': (a, b) => isDeepStrictEqual(a, b),
  '<>': (a, b) => !isDeepStrictEqual(a, b),
  '<': (a, b) => order(a, b) < 0,
  '<=': (a, b) => order(a, b) <= 0,
  '>': (a, b) => order(a, b) > 0,
  NOT: (a) => !asTruth(a),
  UPPER: (text) => asText(text).toUpperCase(),
  LENGTH: (list) => asList(list).length,
  SAME: (list, a, b, c) => itemOf(list, a) === itemOf(list, b) && itemOf(list, b) === itemOf(list, c),
  SQRT: (number) => Math.sqrt(asNumber(number)),
  ROUNDUP: (number) => Math.ceil(asNumber(number)),
  // To 12 digits first, or binary fractions would round 1.005 down.
  ROUND: (number, places) => {
    const scale = 10 ** asNumber(places);
    return (Math.round(Number((asNumber(number) * scale).toPrecision(12))) / scale).toFixed(asNumber(places));
  },
};

export function arityOf(name: string): number | undefined {
  return name === 'RANDOM' ? 2 : BUILTINS[name]?.length;
}
