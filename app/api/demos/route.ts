import { z } from 'zod';
import { DEMO_NAMES } from '@/lib/dataset';
import { addDemo } from '@/server/datasets/demos';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'user', body: z.object({ demo: z.enum(DEMO_NAMES) }) },
  ({ workspace, actor, body, language }) => addDemo(workspace, actor, body.demo, { language }),
);
