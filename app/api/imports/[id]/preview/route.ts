import { z } from 'zod';
import { idParamsSchema } from '@/lib/api';
import { importChoicesSchema } from '@/lib/import';
import { previewDraft } from '@/server/datasets/draft-import';
import { route } from '@/server/http/route';

export const POST = route(
  {
    access: 'user',
    params: idParamsSchema,
    body: z.object({ choices: importChoicesSchema.optional() }),
  },
  ({ workspace, actor, params, body }) => previewDraft(workspace, actor, params.id, body.choices),
);
