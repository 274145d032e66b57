import { z } from 'zod';
import { idParamsSchema } from '@/lib/api';
import { CUT_AT_HEADER } from '@/lib/notebook/document';
import { download } from '@/server/http/download';
import { route } from '@/server/http/route';
import { exportCell } from '@/server/notebooks/export-cell';

export const POST = route(
  { access: 'user', params: idParamsSchema, body: z.object({ cellId: z.string() }) },
  async ({ workspace, actor, params, body, language, request: { signal } }) => {
    const options = { language, signal };
    const { csv, cutAt } = await exportCell(workspace, actor, params.id, body.cellId, options);
    if (cutAt === undefined) return download(csv, 'result', 'csv');
    return download(csv, `result-first-${cutAt}-rows`, 'csv', { [CUT_AT_HEADER]: String(cutAt) });
  },
);
