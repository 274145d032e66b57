import NextAuth, { CredentialsSignin } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { type Credentials, credentialsSchema } from '@/lib/account';
import { isProblem, type Problem } from '@/lib/problem';
import { sharedWorkspace } from '@/server/workspace';
import { SESSION_COOKIE, sessionSecret } from './identify';
import { beginSignIn, endSignIn, SIGN_IN_SECONDS } from './sign-ins';

/** Carries a problem out through next-auth, which would treat it as a crash. */
class Refusal extends CredentialsSignin {
  constructor(readonly problem: Problem) {
    super();
  }
}

async function authorize(credentials: unknown) {
  try {
    return { id: await beginSignIn(sharedWorkspace(), credentialsSchema.parse(credentials)) };
  } catch (error) {
    throw isProblem(error) ? new Refusal(error) : error;
  }
}

// The cookie holds the id of a sign-in as its subject, and nothing about the user.
const auth = NextAuth(() => ({
  secret: sessionSecret(sharedWorkspace()),
  trustHost: true,
  session: { strategy: 'jwt', maxAge: SIGN_IN_SECONDS },
  cookies: { sessionToken: { name: SESSION_COOKIE } },
  providers: [CredentialsProvider({ authorize })],
  events: {
    signOut(event) {
      if ('token' in event && event.token?.sub) endSignIn(sharedWorkspace(), event.token.sub);
    },
  },
  logger: {
    error(error) {
      if (!(error instanceof Refusal)) console.error(error);
    },
  },
}));

/** Sets the cookie on the response of the route that calls it. */
export async function signIn({ email, password }: Credentials): Promise<void> {
  try {
    await auth.signIn('credentials', { email, password, redirect: false, redirectTo: '/' });
  } catch (error) {
    throw error instanceof Refusal ? error.problem : error;
  }
}

export async function signOut(): Promise<void> {
  await auth.signOut({ redirect: false, redirectTo: '/' });
}
