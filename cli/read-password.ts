import { createInterface } from 'node:readline';

/** The first line of standard input. At a terminal it is asked for, and not shown. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const lines = createInterface({ input: process.stdin, terminal });
  lines.once('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  if (terminal) process.stderr.write('Password: ');
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (terminal) process.stderr.write('\n');
  return value;
}
