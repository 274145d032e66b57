import { NativeSelect, TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { PasswordLink, Person, Role } from '@/lib/people';
import { api } from '../api/client';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';
import { AttributeFields } from './attribute-fields';
import { LinkDialog } from './link-dialog';
import { usePeopleChange } from './queries';
import { useRoleLabel } from './role-label';

interface Props {
  /** Without one, the dialog invites a new user. */
  person?: Person;
  roles: Role[];
  onClose: () => void;
}

export function UserDialog({ person, roles, onClose }: Props) {
  const t = useTranslations();
  const labelOf = useRoleLabel();
  const [role, setRole] = useState(person?.role ?? 'viewer');
  const rank = roles.find(({ name }) => name === role)?.rank ?? 'viewer';
  const [rows, setRows] = useState(() =>
    Object.entries(person?.attributes ?? {}).map(([name, value]) => ({ key: name, name, value })),
  );
  const save = usePeopleChange(async (fields: Fields) => {
    const attributes = Object.fromEntries(rows.map(({ name, value }) => [name, value]));
    const user = { ...fields, role, attributes };
    if (!person) return api<PasswordLink>('POST', '/people/users', user);
    await api('PATCH', `/people/users/${person.id}`, user);
    onClose();
  });

  if (save.data) return <LinkDialog kind="invitation" link={save.data} onClose={onClose} />;
  return (
    <FormDialog
      title={person?.email ?? t('people.invite')}
      submitLabel={t(person ? 'people.save' : 'people.createInvitation')}
      submission={save}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      {person ? (
        <TextInput name="name" label={t('auth.name')} defaultValue={person.name} required />
      ) : (
        <TextInput name="email" type="email" label={t('auth.email')} required data-autofocus />
      )}
      <NativeSelect
        label={t('people.role')}
        description={t(`people.ranks.${rank}.can`)}
        inputWrapperOrder={['label', 'input', 'description']}
        data={roles.map(({ name }) => ({ value: name, label: labelOf(name) }))}
        value={role}
        onChange={({ target }) => setRole(target.value)}
      />
      <AttributeFields rows={rows} onChange={setRows} />
    </FormDialog>
  );
}
