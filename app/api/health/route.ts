import { route } from '@/server/http/route';

export const GET = route({ access: 'public' }, ({ workspace }) => {
  workspace.store.$client.prepare('SELECT 1').get();
  return { status: 'ok' };
});
