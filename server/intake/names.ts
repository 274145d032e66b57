/** Hands out names that differ even to SQL, which ignores letter case. */
export class DistinctNames {
  readonly #taken = new Set<string>();
  readonly #reserved: Set<string>;

  /** A made-up name never takes one of the `reserved` ones from its owner. */
  constructor(reserved: string[] = []) {
    this.#reserved = new Set(reserved.map((name) => name.toLowerCase()));
  }

  claim(wanted: string): string {
    let name = wanted;
    const isFree = (key: string) =>
      !this.#taken.has(key) && (name === wanted || !this.#reserved.has(key));
    for (let copy = 2; !isFree(name.toLowerCase()); copy++) name = `${wanted}_${copy}`;
    this.#taken.add(name.toLowerCase());
    return name;
  }
}

/** A header or sheet name on one line, without padding or invisible characters. */
export function tidyName(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('\u200b', '')
    .trim()
    .normalize();
}

export const stemOf = (fileName: string) => tidyName(fileName.replace(/(?<=.)\.\w+$/, ''));

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Looks up the user's choice for a name, which may be `constructor`. */
export function choiceFor<Choice>(choices: Record<string, Choice> | undefined, name: string) {
  return choices && Object.hasOwn(choices, name) ? choices[name] : undefined;
}
