import { type ChatMessage, repairPrompt, retryPrompt } from '@/lib/model/prompt';
import { type ModelReply, readReply } from '@/lib/model/reply';
import { isProblem, type Problem } from '@/lib/problem';
import { complete, modelProblem } from '@/server/models/client';
import { execute } from './execute';
import type { Grounding } from './ground';
import { errorForModel, promptFor } from './model-input';
import { present } from './present';
import { asProblem, failure } from './problems';
import type { Outcome, Run } from './run';

const MAX_REPAIRS = 2;
const MAX_EMPTY_REPLIES = 2;

/** Continues the chat until the model writes a query or says that it cannot. */
async function nextReply(run: Run, chat: ChatMessage[]): Promise<ModelReply> {
  const { settings, usage, signal } = run;
  if (!settings.model) throw modelProblem('model_not_set');
  for (let attempt = 0; attempt < MAX_EMPTY_REPLIES; attempt++) {
    usage.model_calls += 1;
    const { text, inputTokens, outputTokens } = await complete(settings.model, chat, signal);
    usage.input_tokens += inputTokens;
    usage.output_tokens += outputTokens;
    const reply = readReply(text);
    if (reply) return reply;
    chat.push(...retryPrompt());
  }
  throw modelProblem('model_no_answer');
}

/** A refusal or a wrong query can be rewritten. A time-out or a lost connection cannot. */
function canRepair({ kind, code }: Problem): boolean {
  return kind !== 'failed' || code === 'query_failed';
}

async function generateAndRepair(run: Run, chat: ChatMessage[]): Promise<Outcome> {
  const { tracer, language } = run;
  const ask = () => nextReply(run, chat);
  let reply = await tracer.stage('generate', ask, (first) => ({ generator: 'model', ...first }));
  for (let attempt = 1; ; attempt++) {
    if ('declined' in reply) return { status: 'not_understood', message: reply.declined };
    const { sql } = reply;
    const result = await execute(run, sql);
    if (!isProblem(result)) return { ...(await present(run, result)), sql };
    if (attempt > MAX_REPAIRS || !canRepair(result)) return { ...failure(result, language), sql };
    chat.push(...repairPrompt(sql, await errorForModel(run, sql, result)));
    reply = await tracer.stage('repair', ask, (repaired) => ({ attempt, ...repaired }));
  }
}

export async function askModel(run: Run, question: string, grounding: Grounding): Promise<Outcome> {
  const chat = await promptFor(run, question, grounding);
  const outcome = await generateAndRepair(run, chat).catch(
    (error): Outcome => ({
      status: 'generation_error',
      message: asProblem(error).in(run.language),
    }),
  );
  return { ...outcome, source: 'model' };
}
