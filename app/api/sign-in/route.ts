import { credentialsSchema } from '@/lib/account';
import { signIn, signOut } from '@/server/auth/browser-session';
import { route } from '@/server/http/route';

export const POST = route({ access: 'public', body: credentialsSchema }, ({ body }) =>
  signIn(body),
);

export const DELETE = route({ access: 'public' }, signOut);
