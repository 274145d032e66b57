export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Text from data must not move the cursor or recolour the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');
