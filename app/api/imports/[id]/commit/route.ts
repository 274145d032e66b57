import { idParamsSchema } from '@/lib/api';
import { datasetSettingsSchema } from '@/lib/dataset';
import { commitDraft } from '@/server/datasets/draft-import';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'user', params: idParamsSchema, body: datasetSettingsSchema.partial() },
  ({ workspace, actor, params, body }) => commitDraft(workspace, actor, params.id, body),
);
