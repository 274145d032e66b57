import { idParamsSchema } from '@/lib/api';
import { connectionSchema } from '@/lib/connection';
import { reconnect } from '@/server/datasets/connections';
import { route } from '@/server/http/route';

export const PUT = route(
  { access: 'admin', params: idParamsSchema, body: connectionSchema },
  ({ workspace, actor, params, body }) => reconnect(workspace, actor, params.id, body),
);
