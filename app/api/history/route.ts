import { historyQuerySchema } from '@/lib/audit';
import { queryHistory } from '@/server/audit/history';
import { route } from '@/server/http/route';

export const GET = route(
  { access: 'user', query: historyQuerySchema },
  ({ workspace, actor, query }) => queryHistory(workspace, actor, query),
);
