import { idParamsSchema } from '@/lib/api';
import { askAgain } from '@/server/audit/history';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'user', params: idParamsSchema },
  ({ workspace, actor, params }) => askAgain(workspace, actor, Number(params.id)),
);
