import type { Join } from '@/lib/catalog/types';
import { groupBy } from '@/lib/collections';

export const BOX = { width: 208, header: 36, row: 24 };
const GAP = { across: 88, down: 24 };
const MAX_TABLES = 24;

export interface TableBox {
  name: string;
  /** The keys that take part in a join, one a row. */
  keys: string[];
  x: number;
  y: number;
  height: number;
}

export const keyOf = (side: Join['from']) => side.columns.join(', ');

/** Every joined table when they are few, and otherwise the ones nearest to `focus`. */
function tablesToDraw(joins: Join[], focus: string): Set<string> {
  const links = joins.flatMap(({ from, to }) => [
    { table: from.table, other: to.table },
    { table: to.table, other: from.table },
  ]);
  const neighbours = groupBy(links, ({ table }) => table);
  if (neighbours.size <= MAX_TABLES) return new Set(neighbours.keys());
  const near = new Set([focus]);
  for (const table of near) {
    for (const { other } of neighbours.get(table) ?? [])
      if (near.size < MAX_TABLES) near.add(other);
  }
  return near;
}

/** Each table's column: one to the right of the furthest table that refers to it. */
function depthsOf(tables: Set<string>, joins: Join[]): Map<string, number> {
  const depths = new Map<string, number>();
  const depthOf = (table: string): number => {
    if (!depths.has(table)) {
      // Marking the table first ends a cycle of references.
      depths.set(table, -1);
      const referrers = joins.filter(({ to }) => to.table === table);
      depths.set(table, Math.max(-1, ...referrers.map(({ from }) => depthOf(from.table))) + 1);
    }
    return depths.get(table) ?? 0;
  };
  for (const table of tables) depthOf(table);
  return depths;
}

export function layOutJoins(allJoins: Join[], focus: string) {
  const tables = tablesToDraw(allJoins, focus);
  const joins = allJoins.filter(({ from, to }) => tables.has(from.table) && tables.has(to.table));
  const sides = groupBy(
    joins.flatMap(({ from, to }) => [to, from]),
    ({ table }) => table,
  );
  const bottoms: number[] = [];
  const boxes = new Map<string, TableBox>();
  for (const [name, depth] of depthsOf(tables, joins)) {
    const keys = [...new Set(sides.get(name)?.map(keyOf))];
    const height = BOX.header + keys.length * BOX.row;
    const y = bottoms[depth] ?? 0;
    bottoms[depth] = y + height + GAP.down;
    boxes.set(name, { name, keys, x: depth * (BOX.width + GAP.across), y, height });
  }
  const width = bottoms.length * (BOX.width + GAP.across) - GAP.across;
  return { boxes, joins, width, height: Math.max(GAP.down, ...bottoms) - GAP.down };
}
