import type { ChatMessage } from '@/lib/model/prompt';
import { defineProblems, messageOf, type Problem } from '@/lib/problem';
import type { ModelSettings } from '@/server/settings';

export const modelProblem = defineProblems({
  model_not_set: {
    kind: 'failed',
    en: 'No model is set up. Set OPENAI_MODEL, with OPENAI_BASE_URL or OPENAI_API_KEY.',
    zh: '尚未配置模型。请设置 OPENAI_MODEL，以及 OPENAI_BASE_URL 或 OPENAI_API_KEY。',
  },
  model_unreachable: {
    kind: 'failed',
    en: 'The model could not be reached. Check that its server is running, and OPENAI_BASE_URL.',
    zh: '无法连接模型。请确认模型服务已启动，并检查 OPENAI_BASE_URL。',
  },
  model_key_refused: {
    kind: 'failed',
    en: 'The model’s server refused the key (HTTP {status}). Check OPENAI_API_KEY.',
    zh: '模型服务拒绝了密钥（HTTP {status}），请检查 OPENAI_API_KEY。',
  },
  model_failed: {
    kind: 'failed',
    en: 'The model’s server failed: {reason}',
    zh: '模型服务出错：{reason}',
  },
  model_timeout: {
    kind: 'failed',
    en: 'The model did not answer within {seconds, number} s.',
    zh: '模型在 {seconds, number} 秒内没有响应。',
  },
  model_cancelled: { kind: 'failed', en: 'The question was cancelled.', zh: '提问已取消。' },
  model_no_answer: { kind: 'failed', en: 'The model gave no answer.', zh: '模型没有给出答案。' },
});

const MAX_REASON_LENGTH = 300;

export interface Completion {
  text: string;
  inputTokens: number;
  outputTokens: number;
}

async function problemOf(error: unknown, { apiKey }: ModelSettings): Promise<Problem> {
  const { APICallError, RetryError } = await import('ai');
  const cause = RetryError.isInstance(error) ? error.lastError : error;
  let reason = messageOf(cause);
  if (APICallError.isInstance(cause)) {
    const status = cause.statusCode;
    if (status === undefined) return modelProblem('model_unreachable');
    if (status === 401 || status === 403) return modelProblem('model_key_refused', { status });
    reason = `HTTP ${status}, ${reason}`;
  }
  // Some servers echo the request's headers in their errors.
  if (apiKey) reason = reason.replaceAll(apiKey, '***');
  return modelProblem('model_failed', { reason: reason.slice(0, MAX_REASON_LENGTH) });
}

/** One chat completion from an OpenAI-compatible server. */
export async function complete(
  settings: ModelSettings,
  messages: ChatMessage[],
  cancel?: AbortSignal,
): Promise<Completion> {
  const [{ generateText }, { createOpenAI }] = await Promise.all([
    import('ai'),
    import('@ai-sdk/openai'),
  ]);
  // The client insists on a key, which local servers ignore.
  const provider = createOpenAI({ baseURL: settings.baseUrl, apiKey: settings.apiKey ?? 'none' });
  const timeout = AbortSignal.timeout(settings.timeoutMs);
  try {
    const { text, usage } = await generateText({
      // `provider(id)` would call /responses, which few compatible servers have.
      model: provider.chat(settings.model),
      system: messages.find(({ role }) => role === 'system')?.content,
      messages: messages.filter(({ role }) => role !== 'system'),
      maxRetries: 1,
      abortSignal: cancel ? AbortSignal.any([cancel, timeout]) : timeout,
    });
    return { text, inputTokens: usage.inputTokens ?? 0, outputTokens: usage.outputTokens ?? 0 };
  } catch (error) {
    if (cancel?.aborted) throw modelProblem('model_cancelled');
    if (timeout.aborted)
      throw modelProblem('model_timeout', { seconds: settings.timeoutMs / 1_000 });
    throw await problemOf(error, settings);
  }
}
