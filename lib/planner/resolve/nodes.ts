import type { Expression, Filter } from '@/lib/planner/plan';

export type Node = Expression | Filter;

/** Rebuilds plain data, inner parts first. */
export function rewrite<Data>(data: Data, change: (node: Node) => Node): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => rewrite(item, change)) as Data;
  const copy = Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, rewrite(value, change)]),
  );
  return ('kind' in copy ? change(copy as Node) : copy) as Data;
}

export function nodesIn(data: unknown): Node[] {
  if (typeof data !== 'object' || data === null) return [];
  const inner = Object.values(data).flatMap(nodesIn);
  return 'kind' in data ? [data as Node, ...inner] : inner;
}
