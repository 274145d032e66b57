import type { Answer } from '@/lib/answer';
import type { Language } from '@/lib/language';
import type { Problem } from '@/lib/problem';
import { failure } from '@/server/pipeline/problems';
import { toAnswer } from '@/server/pipeline/to-answer';

/** For a failure before the pipeline starts, so that programs read one shape whatever happens. */
export function failedAnswer(cause: Problem | string, language: Language): Answer {
  if (typeof cause !== 'string') return toAnswer(failure(cause, language), language);
  return toAnswer({ status: 'validation_error', message: cause }, language);
}
