import { getToken } from 'next-auth/jwt';
import type { Account } from '@/lib/account';
import type { Workspace } from '@/server/workspace';
import { accountOf } from './sign-ins';

export const SESSION_COOKIE = 'askbook.session';

export const sessionSecret = (workspace: Workspace) => workspace.secrets.derive('session');

export async function identify(
  workspace: Workspace,
  headers: Headers,
): Promise<Account | undefined> {
  const token = await getToken({
    req: { headers: { cookie: headers.get('cookie') ?? '' } },
    cookieName: SESSION_COOKIE,
    secret: sessionSecret(workspace),
  });
  return token?.sub ? accountOf(workspace, token.sub) : undefined;
}
