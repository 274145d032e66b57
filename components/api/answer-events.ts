import { createParser } from 'eventsource-parser';
import type { Answer } from '@/lib/answer';
import type { TraceEvent } from '@/lib/trace';
import { ApiError } from './client';

/** Reads a streamed answer to its end, reporting each stage on the way. */
export async function readAnswer(
  response: Response,
  onStage: (event: TraceEvent) => void,
): Promise<Answer> {
  let answer: Answer | undefined;
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'status') onStage(JSON.parse(data));
      if (event === 'result') answer = JSON.parse(data);
      if (event === 'error') throw new ApiError(500, JSON.parse(data));
    },
  });
  await response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }));
  if (!answer) throw new Error('The stream ended without a result');
  return answer;
}
