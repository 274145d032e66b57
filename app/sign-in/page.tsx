import { redirect } from 'next/navigation';
import { SignIn } from '@/components/auth/sign-in';
import { pageVisitor } from '@/server/http/page';
import { hasUsers } from '@/server/people/accounts';

export default async function SignInPage(props: { searchParams: Promise<{ error?: string }> }) {
  const { workspace, account } = await pageVisitor();
  if (account) redirect('/');
  const { oidc } = workspace.settings;
  const { error } = await props.searchParams;
  return (
    <SignIn
      awaitsSetup={!hasUsers(workspace)}
      oidc={oidc ? { name: oidc.name, error } : undefined}
    />
  );
}
