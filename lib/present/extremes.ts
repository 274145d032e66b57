import type { Value } from '@/lib/values';
import { type Field, numberAt } from './fields';

/** Row numbers. Several mean a tie. */
export type Rows = [number, ...number[]];

export interface Extremes {
  highest: Rows;
  lowest: Rows;
  /** The rows that have a number. */
  counted: number[];
}

/** Null when there is no number to compare, or one that has no place in an order, such as NaN. */
export function extremesOf(field: Field): Extremes | null {
  const counted = field.values.flatMap((value, row) => (value === null ? [] : row));
  const [first, ...rest] = counted;
  if (first === undefined || counted.some((row) => numberAt(field, row) === null)) return null;
  const furthest = (direction: 1 | -1) => {
    let best: Rows = [first];
    for (const row of rest) {
      const order = direction * compare(field.values[row] ?? 0, field.values[best[0]] ?? 0);
      if (order > 0) best = [row];
      else if (order === 0) best.push(row);
    }
    return best;
  };
  return { highest: furthest(1), lowest: furthest(-1), counted };
}

const EXACT = /^(-?\d+)(?:\.(\d+))?$/;

function compare(left: Value, right: Value): number {
  if (typeof left === 'number' && typeof right === 'number') {
    // Sums of floats that differ only by rounding error, as 0.1 + 0.2 and 0.3 do, are a tie.
    const whole = Number.isInteger(left) && Number.isInteger(right);
    return !whole && Math.abs(left - right) < Math.abs(left) * 1e-14 ? 0 : left - right;
  }
  const [, leftWhole, leftFraction = ''] = EXACT.exec(String(left)) ?? [];
  const [, rightWhole, rightFraction = ''] = EXACT.exec(String(right)) ?? [];
  if (!leftWhole || !rightWhole) return Number(left) - Number(right);
  const decimals = Math.max(leftFraction.length, rightFraction.length);
  return Number(
    BigInt(leftWhole + leftFraction.padEnd(decimals, '0')) -
      BigInt(rightWhole + rightFraction.padEnd(decimals, '0')),
  );
}
