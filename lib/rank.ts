/**
 * What a role may do in Askbook, as apart from which data it sees. Each rank is also a built-in
 * role of that name, and only the role `admin` has the rank `admin`.
 */
export const RANKS = ['viewer', 'analyst', 'admin'] as const;
export type Rank = (typeof RANKS)[number];
