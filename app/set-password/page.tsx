import { SetPassword } from '@/components/auth/set-password';
import { personOfLink } from '@/server/auth/password-links';
import { pageVisitor } from '@/server/http/page';

export default async function Page(props: { searchParams: Promise<{ token?: unknown }> }) {
  const { workspace } = await pageVisitor();
  const token = String((await props.searchParams).token);
  const person = personOfLink(workspace, token);
  if (!person) return <SetPassword />;
  const { email, name, status } = person;
  const { oidc } = workspace.settings;
  return (
    <SetPassword
      link={{ token, email, name, kind: status === 'invited' ? 'invitation' : 'reset' }}
      oidc={oidc ? { name: oidc.name } : undefined}
    />
  );
}
