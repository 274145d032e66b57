import { groupBy } from '@/lib/collections';
import { type Cell, sameCell } from './cells';
import type { Column } from './columns';

/** A search may take a few passes over its tables, and this many steps of backtracking besides. */
const SPARE_STEPS = 20_000_000;
const STEPS_TO_REFINE_A_CELL = 10;
const STEPS_PER_CELL = 4 * STEPS_TO_REFINE_A_CELL;
const MAX_TANGLED_ROWS = 1_000;

/** For each row of either table, the group of rows that agree in every column paired so far. */
interface Groups {
  wanted: number[];
  given: number[];
}

/** Splits the groups by one more pair of columns, unless the two tables would split differently. */
function refine(groups: Groups, wanted: Column, given: Column): Groups | undefined {
  const ids = new Map<string, number>();
  const sizes: number[] = [];
  const idsOf = (before: number[], { codes }: Column, change: number) =>
    before.map((group, row) => {
      const key = `${group} ${codes[row]}`;
      const id = ids.get(key) ?? ids.size;
      ids.set(key, id);
      sizes[id] = (sizes[id] ?? 0) + change;
      return id;
    });
  const refined = {
    wanted: idsOf(groups.wanted, wanted, 1),
    given: idsOf(groups.given, given, -1),
  };
  return sizes.every((size) => size === 0) ? refined : undefined;
}

function byValue(a: Cell[], b: Cell[]): number {
  for (const [index, { number, text }] of a.entries()) {
    const other = b[index];
    const order = (number ?? 0) - (other?.number ?? 0);
    if (order !== 0) return order;
    if (text !== other?.text) return String(text) < String(other?.text) ? -1 : 1;
  }
  return 0;
}

function rowsByGroup(columns: Column[], groups: number[]): Map<number | undefined, Cell[][]> {
  const rows = groups.map((_, row) => columns.map(({ cells }) => cells[row] ?? { text: null }));
  let row = 0;
  return groupBy(rows, () => groups[row++]);
}

/** Looks for columns of `given` that hold the rows of `wanted`. Both have as many rows. */
export class ColumnSearch {
  #steps = 0;
  readonly #maxSteps: number;
  readonly #start: Groups;

  constructor(
    private readonly wanted: Column[],
    private readonly given: Column[],
    private readonly ordered: boolean,
  ) {
    // Where order counts, each row is a group of its own from the start.
    const groups = (wanted[0]?.codes ?? []).map((_, row) => (ordered ? row : 0));
    this.#maxSteps = SPARE_STEPS + STEPS_PER_CELL * groups.length * given.length;
    this.#start = { wanted: groups, given: groups };
  }

  /** The search ran out of steps, so its "no" settles nothing. */
  get gaveUp(): boolean {
    return this.#steps > this.#maxSteps;
  }

  /** Whether the first columns match as they stand. */
  matchesInPlace(): boolean {
    const pairs = this.wanted.map((column, at) => ({ column, fits: this.given.slice(at, at + 1) }));
    return this.#extend(pairs, [], this.#start);
  }

  matchesAnyhow(): boolean {
    const contents = ({ codes }: Column) =>
      (this.ordered ? codes : codes.toSorted((a, b) => a - b)).join();
    const byContents = groupBy(this.given, contents);
    const choices = this.wanted
      .map((column) => ({ column, fits: byContents.get(contents(column)) ?? [] }))
      .sort((a, b) => a.fits.length - b.fits.length);
    const needs = groupBy(choices, ({ fits }) => fits);
    if ([...needs].some(([fits, columns]) => fits.length < columns.length)) return false;
    return this.#extend(choices, [], this.#start);
  }

  #extend(choices: { column: Column; fits: Column[] }[], taken: Column[], groups: Groups): boolean {
    const next = choices[taken.length];
    if (!next) {
      const wanted = choices.map(({ column }) => column);
      const given = rowsByGroup(taken, groups.given);
      return [...rowsByGroup(wanted, groups.wanted)].every(([group, rows]) =>
        this.#pairOff(rows, given.get(group) ?? []),
      );
    }
    const tried: Column[] = [];
    const used = new Set(taken);
    this.#steps += taken.length + next.fits.length;
    for (const column of next.fits) {
      if (this.gaveUp) return false;
      if (used.has(column) || tried.some((one) => this.#isCopy(one, column))) continue;
      tried.push(column);
      this.#steps += STEPS_TO_REFINE_A_CELL * column.codes.length;
      const refined = refine(groups, next.column, column);
      if (refined && this.#extend(choices, [...taken, column], refined)) return true;
    }
    return false;
  }

  #isCopy(a: Column, b: Column): boolean {
    return a.cells.every(({ text }, row) => ++this.#steps && text === b.cells[row]?.text);
  }

  #sameRow(a: Cell[], b: Cell[] = []): boolean {
    this.#steps += a.length;
    return a.every((cell, index) => sameCell(cell, b[index] ?? { text: null }));
  }

  /** Rows of one group are nearly equal. This proves that each has a partner that really is. */
  #pairOff(wanted: Cell[][], given: Cell[][]): boolean {
    wanted.sort(byValue);
    given.sort(byValue);
    if (wanted.every((row, index) => this.#sameRow(row, given[index]))) return true;
    if (wanted.length > MAX_TANGLED_ROWS) this.#steps = Infinity;

    // Closeness is not transitive, so sorting can pair rows badly. Augmenting paths cannot.
    const partners = new Map<Cell[], Cell[]>();
    const place = (row: Cell[], seen: Set<Cell[]>): boolean =>
      given.some((other) => {
        if (this.gaveUp || seen.has(other) || !this.#sameRow(row, other)) return false;
        const rival = partners.get(other);
        if (rival && !place(rival, seen.add(other))) return false;
        partners.set(other, row);
        return true;
      });
    return wanted.every((row) => place(row, new Set()));
  }
}
