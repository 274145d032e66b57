/** A set from lists of words that are separated by white space. */
export const words = (...lists: string[]): ReadonlySet<string> =>
  new Set(lists.join(' ').trim().split(/\s+/));
