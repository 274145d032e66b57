import { queryRequestSchema } from '@/lib/api';
import { streamAnswer } from '@/server/http/answer-stream';
import { prepareQuery } from '@/server/http/query';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'user', body: queryRequestSchema },
  async ({ workspace, actor, body, request, language }) =>
    streamAnswer(request, language, await prepareQuery(workspace, actor, body)),
);
