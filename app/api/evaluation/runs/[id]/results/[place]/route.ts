import { z } from 'zod';
import { idParamsSchema } from '@/lib/api';
import { readResult } from '@/server/evaluation/stored-runs';
import { route } from '@/server/http/route';

export const GET = route(
  { access: 'admin', params: idParamsSchema.extend({ place: z.coerce.number().int() }) },
  ({ workspace, params }) => readResult(workspace, params.id, params.place),
);
