import { idParamsSchema } from '@/lib/api';
import { trialQuestionSchema } from '@/lib/dataset-policy';
import { viewAsModel } from '@/server/datasets/view-as';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'admin', params: idParamsSchema, body: trialQuestionSchema },
  ({ workspace, actor, params, body }) => viewAsModel(workspace, actor, params.id, body.question),
);
