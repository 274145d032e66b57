import { idParamsSchema } from '@/lib/api';
import { ratingRequestSchema } from '@/lib/evaluation/api';
import { notebookFeedback, rateAnswer } from '@/server/evaluation/feedback';
import { route } from '@/server/http/route';

const rules = { access: 'user', params: idParamsSchema } as const;

export const GET = route(rules, ({ workspace, actor, params }) =>
  notebookFeedback(workspace, actor, params.id),
);

export const PUT = route(
  { ...rules, body: ratingRequestSchema },
  ({ workspace, actor, params, body }) => rateAnswer(workspace, actor, params.id, body),
);
