import type { NextRequest } from 'next/server';
import type { Profile } from 'next-auth';
import type { Account, OidcRefusal } from '@/lib/account';
import { recordEvent } from '@/server/audit/record';
import { publicOrigin } from '@/server/http/origin';
import { findPerson, userByEmail } from '@/server/people/accounts';
import { endAccess } from '@/server/people/users';
import type { Workspace } from '@/server/workspace';
import { AUTH_PATH, nextAuth } from './browser-session';
import { authProblem } from './problems';
import { openSignIn } from './sign-ins';

const PROVIDER = 'oidc';

/** The provider says who someone is. Whether they may come in, and as what, admins decide here. */
function admit(workspace: Workspace, profile: Profile | undefined): Account | OidcRefusal {
  // Some providers send the claim as text.
  if (!profile?.email || String(profile.email_verified) !== 'true') return 'unverified';
  // Lower-casing turns a few other letters, such as the Kelvin sign, into ASCII ones.
  const email = profile.email.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const user = userByEmail(workspace, email);
  if (!user) return 'uninvited';
  const person = findPerson(workspace, user.id);
  // Their invitation link would otherwise stay open, as a way to set a password.
  if (person.status === 'invited') endAccess(workspace, person.id);
  if (person.status !== 'disabled') return person;
  recordEvent(workspace, person, { action: 'sign_in.refuse', details: { proof: 'oidc' } });
  return 'uninvited';
}

function singleSignOn(workspace: Workspace, request: Request) {
  const { oidc } = workspace.settings;
  if (!oidc) throw authProblem('oidc_off');
  const origin = publicOrigin(workspace.settings, request.headers);
  const callbackUrl = `${origin}${AUTH_PATH}/callback/${PROVIDER}`;
  const { issuer, clientId, clientSecret } = oidc;
  let signInId: string | undefined;
  const auth = nextAuth(workspace, request, {
    providers: [
      {
        id: PROVIDER,
        name: PROVIDER,
        type: 'oidc',
        issuer,
        clientId,
        clientSecret,
        checks: ['pkce', 'state', 'nonce'],
        authorization: { params: { scope: 'openid email', redirect_uri: callbackUrl } },
        // The email need not be in the ID token. It is always at the userinfo endpoint.
        idToken: false,
      },
    ],
    pages: { signIn: '/sign-in', error: '/sign-in' },
    callbacks: {
      signIn({ profile }) {
        const admitted = admit(workspace, profile);
        if (typeof admitted === 'string') return `/sign-in?error=${admitted}`;
        signInId = openSignIn(workspace, admitted, 'oidc');
        return true;
      },
      jwt: () => ({ sub: signInId }),
      redirect: ({ url }) => `${origin}${url.startsWith('/') ? url : '/'}`,
    },
  });
  return { auth, callbackUrl };
}

/** Sets the cookies that tie the attempt to this browser, and returns where to send it. */
export function startOidc(workspace: Workspace, request: Request): Promise<string> {
  const { auth } = singleSignOn(workspace, request);
  return auth.signIn(PROVIDER, { redirect: false, redirectTo: '/' });
}

export async function finishOidc(workspace: Workspace, request: Request): Promise<Response> {
  const { auth, callbackUrl } = singleSignOn(workspace, request);
  const nextUrl = new URL(callbackUrl + new URL(request.url).search);
  // A real NextRequest would turn 127.0.0.1 into localhost, which the provider has not agreed to.
  const arrival = Object.assign(new Request(nextUrl, { headers: request.headers }), { nextUrl });
  const response = await auth.handlers.GET(arrival as unknown as NextRequest);
  // The headers of a `Response.redirect` are frozen, and Next adds to them.
  return new Response(null, response);
}
