import { z } from 'zod';
import { createDraft } from '@/server/datasets/drafts';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'user', body: z.object({ dataset: z.string().optional() }) },
  ({ workspace, actor, body }) => createDraft(workspace, actor, body.dataset),
);
