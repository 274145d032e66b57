import { z } from 'zod';
import { connectionSchema } from '@/lib/connection';
import { datasetNameSchema } from '@/lib/dataset';
import { addConnection } from '@/server/datasets/connections';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'admin', body: z.object({ name: datasetNameSchema, connection: connectionSchema }) },
  ({ workspace, actor, body }) =>
    addConnection(workspace, actor, { name: body.name }, body.connection),
);
