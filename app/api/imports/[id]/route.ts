import { idParamsSchema } from '@/lib/api';
import { discardDraft } from '@/server/datasets/drafts';
import { route } from '@/server/http/route';

export const DELETE = route(
  { access: 'user', params: idParamsSchema },
  ({ workspace, actor, params }) => discardDraft(workspace, actor, params.id),
);
