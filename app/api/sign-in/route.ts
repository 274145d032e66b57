import { credentialsSchema } from '@/lib/account';
import { signInBrowser, signOutBrowser } from '@/server/auth/browser-session';
import { signInByPassword } from '@/server/auth/password-sign-in';
import { clientAddress } from '@/server/http/origin';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'public', body: credentialsSchema },
  async ({ workspace, request, body }) => {
    const signInId = await signInByPassword(workspace, body, clientAddress(request.headers));
    await signInBrowser(workspace, request, signInId);
  },
);

export const DELETE = route({ access: 'public' }, ({ workspace, request }) =>
  signOutBrowser(workspace, request),
);
