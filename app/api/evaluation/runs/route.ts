import { z } from 'zod';
import { EVALUATED_GENERATORS } from '@/lib/evaluation/judge';
import { startRun } from '@/server/evaluation/background-run';
import { route } from '@/server/http/route';

export const POST = route(
  {
    access: 'admin',
    body: z.object({ suite: z.string(), generator: z.enum(EVALUATED_GENERATORS) }),
  },
  ({ workspace, actor, body }) => startRun(workspace, actor, body),
);
