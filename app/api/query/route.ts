import { queryRequestSchema } from '@/lib/api';
import { prepareQuery } from '@/server/http/query';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'user', body: queryRequestSchema },
  async ({ workspace, actor, body, request }) => {
    const run = await prepareQuery(workspace, actor, body);
    return run({ signal: request.signal });
  },
);
