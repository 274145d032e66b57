import { z } from 'zod';
import { en, zhCN } from 'zod/locales';
import type { Language } from '@/lib/language';
import { httpProblem } from './problems';

const WORDINGS = { en: en().localeError, zh: zhCN().localeError };
const MAX_REASONS = 3;

export function validate<Output>(schema: z.ZodType<Output>, input: unknown, language: Language) {
  const parsed = schema.safeParse(input, { error: WORDINGS[language] });
  if (parsed.success) return parsed.data;
  const reasons = parsed.error.issues
    .slice(0, MAX_REASONS)
    .map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message));
  throw httpProblem('invalid_request', { reasons: reasons.join('; ') });
}

/** Counts bytes as they arrive, since a request need not declare its length. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > maxBytes) throw httpProblem('body_too_large', { kilobytes: maxBytes / 1_024 });
      controller.enqueue(chunk);
    },
  });
  const text = await new Response(
    request.body?.pipeThrough(counter, { preventCancel: true }),
  ).text();
  try {
    return JSON.parse(text);
  } catch {
    throw httpProblem('not_json');
  }
}
