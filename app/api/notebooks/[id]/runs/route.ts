import { idParamsSchema } from '@/lib/api';
import { cellRunSchema } from '@/lib/notebook/document';
import { streamAnswer } from '@/server/http/answer-stream';
import { route } from '@/server/http/route';
import { prepareCellRun } from '@/server/notebooks/run-cell';

export const POST = route(
  { access: 'user', params: idParamsSchema, body: cellRunSchema },
  async ({ workspace, actor, params, body, request, language }) => {
    const run = await prepareCellRun(workspace, actor, params.id, body, language);
    return streamAnswer(request, language, run);
  },
);
