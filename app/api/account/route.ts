import { route } from '@/server/http/route';

export const GET = route({ access: 'user' }, ({ actor }) => actor);
