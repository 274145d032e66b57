import { idParamsSchema, tableQuerySchema } from '@/lib/api';
import { sampleRows } from '@/server/datasets/explore';
import { route } from '@/server/http/route';

export const GET = route(
  { access: 'user', params: idParamsSchema, query: tableQuerySchema },
  ({ workspace, actor, params, query }) => sampleRows(workspace, actor, params.id, query.name),
);
