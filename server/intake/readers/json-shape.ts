const MAX_DEPTH = 8;

/** What DuckDB's `json_structure` gives: a type's name, or the shapes of what is inside. */
export type Shape = string | Shape[] | Map<string, Shape>;

/** Keeps members in order, where a JavaScript object would move `2026` to the front. */
export function parseShape(structure: string): Shape {
  const marked = structure.replace(/"((?:[^"\\]|\\.)*)"(:?)/g, (all, key, colon) =>
    colon ? `"_${key}":` : all,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === 'object' && !Array.isArray(value)
      ? new Map(Object.entries(value).map(([key, shape]) => [key.slice(1), shape]))
      : value,
  );
}

export interface Leaf {
  path: string[];
  shape: Shape;
}

/** The members of an object, with those of nested objects in place of the objects. */
export function leavesOf(shape: Shape, path: string[] = []): Leaf[] {
  if (!(shape instanceof Map) || path.length === MAX_DEPTH) return [{ path, shape }];
  return [...shape].flatMap(([key, member]) => leavesOf(member, [...path, key]));
}

export const pointerTo = (path: string[]) =>
  path.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** Gathers the fields of records that need not all have the same ones. */
export class Fields {
  readonly #found = new Map<string, { path: string[]; types: Set<string> }>();

  get size(): number {
    return this.#found.size;
  }

  add(record: Shape): void {
    for (const { path, shape } of leavesOf(record)) {
      const pointer = pointerTo(path);
      const field = this.#found.get(pointer) ?? { path, types: new Set() };
      field.types.add(typeof shape === 'string' ? shape : 'JSON');
      this.#found.set(pointer, field);
    }
  }

  /** An object that is sometimes null is no field of its own. */
  list() {
    const pointers = [...this.#found.keys()];
    return [...this.#found].flatMap(([pointer, { path, types }]) => {
      const hasMembers = () => pointers.some((other) => other.startsWith(`${pointer}/`));
      const isOnlyNull = types.size === 1 && types.has('NULL');
      if (isOnlyNull && hasMembers()) return [];
      return { pointer, header: path.join('.') || 'value', storesNumbers: types.has('DOUBLE') };
    });
  }
}
