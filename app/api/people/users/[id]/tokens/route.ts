import { idParamsSchema } from '@/lib/api';
import { listTokens } from '@/server/auth/tokens';
import { route } from '@/server/http/route';
import { findPerson } from '@/server/people/accounts';

export const GET = route({ access: 'admin', params: idParamsSchema }, ({ workspace, params }) =>
  listTokens(workspace, findPerson(workspace, params.id).id),
);
