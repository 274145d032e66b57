import type { RoleEntry } from '@/lib/policy';

export type Grants = Exclude<RoleEntry['tables'], 'all'>;
export type Grant = Grants[string];

/** Names are users' words, and `constructor` is one. */
export const entryOf = <Item>(record: Record<string, Item>, name: string) =>
  Object.hasOwn(record, name) ? record[name] : undefined;

/** Sets the entry in its place, or removes it. */
export function withEntry<Item>(record: Record<string, Item>, name: string, item?: Item) {
  const entries = new Map(Object.entries(record));
  if (item === undefined) entries.delete(name);
  else entries.set(name, item);
  return Object.fromEntries(entries);
}

/** The columns that end up masked. `sensitive` are those that start so. */
export function maskedBy({ mask = [], unmask = [] }: Grant, sensitive: string[]): string[] {
  return [...new Set([...sensitive.filter((name) => !unmask.includes(name)), ...mask])];
}

/** The inverse of `maskedBy`. A mask that was spelled out stays so, whatever the data comes to hold. */
export function withMasked(grant: Grant, sensitive: string[], masked: string[]): Grant {
  const mayBeLifted = new Set([...(grant.unmask ?? []), ...sensitive]);
  return {
    ...grant,
    mask: masked.filter((name) => !sensitive.includes(name) || grant.mask?.includes(name)),
    unmask: [...mayBeLifted].filter((name) => !masked.includes(name)),
  };
}

/** Drops what is empty, so that the YAML says only what was meant. */
export function tidy({ rows, trust, ...lists }: Grant): Grant {
  const kept = Object.entries(lists).filter(([, names]) => names.length > 0);
  return {
    rows: rows?.trim() || undefined,
    ...Object.fromEntries(kept),
    trust: trust || undefined,
  };
}
