import { z } from 'zod';
import { cliProblem } from './problems';

export function checked<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const { data, error } = schema.safeParse(input);
  if (error) throw cliProblem('settings_invalid', { reason: z.prettifyError(error) });
  return data;
}
