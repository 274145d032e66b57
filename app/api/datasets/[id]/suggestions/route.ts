import { idParamsSchema } from '@/lib/api';
import { suggestions } from '@/server/datasets/explore';
import { route } from '@/server/http/route';

export const GET = route(
  { access: 'user', params: idParamsSchema },
  ({ workspace, actor, params, language }) => suggestions(workspace, actor, params.id, language),
);
