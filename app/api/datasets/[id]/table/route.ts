import { idParamsSchema, tableQuerySchema } from '@/lib/api';
import { describeTable } from '@/server/datasets/explore';
import { route } from '@/server/http/route';

export const GET = route(
  { access: 'user', params: idParamsSchema, query: tableQuerySchema },
  ({ workspace, actor, params, query }) => describeTable(workspace, actor, params.id, query.name),
);
