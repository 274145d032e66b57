import { Button, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { Pencil, Plus, Shield, ShieldUser, Trash2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { type People, ROLE_NAME, type Role } from '@/lib/people';
import { api } from '../api/client';
import { DeleteDialog } from '../ui/dialog';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';
import { IconButton } from '../ui/icon-button';
import { Notice } from '../ui/notice';
import { Section } from '../ui/page';
import { usePeopleChange } from './queries';
import { useRoleLabel } from './role-label';
import { Row, Rows } from './rows';

const pathOf = ({ name }: Role) => `/people/roles/${encodeURIComponent(name)}`;

interface DialogProps {
  /** Without one, the dialog adds a role. */
  role?: Role;
  awaited: People['awaitedRoles'];
  onClose: () => void;
}

function RoleDialog({ role, awaited, onClose }: DialogProps) {
  const t = useTranslations('people');
  const format = useFormatter();
  const [name, setName] = useState('');
  const granting = awaited.find((one) => one.name === name.trim())?.datasets;
  const save = usePeopleChange((fields: Fields) =>
    role ? api('PATCH', pathOf(role), fields) : api('POST', '/people/roles', fields),
  );
  return (
    <FormDialog
      title={role?.name ?? t('roles.add')}
      submitLabel={t('save')}
      submission={save}
      onSubmit={(fields) => save.mutate(fields, { onSuccess: onClose })}
      onClose={onClose}
    >
      {!role && (
        <TextInput
          name="name"
          label={t('roles.name')}
          description={t('roles.nameHint')}
          pattern={ROLE_NAME.source}
          required
          data-autofocus
          onChange={({ target }) => setName(target.value)}
        />
      )}
      {granting && (
        <Notice tone="caution">{t('roles.awaited', { datasets: format.list(granting) })}</Notice>
      )}
      <Radio.Group name="rank" label={t('roles.rank')} defaultValue={role?.rank ?? 'viewer'}>
        <Stack gap="sm" mt={6}>
          {(['viewer', 'analyst'] as const).map((rank) => (
            <Radio
              key={rank}
              value={rank}
              label={t(`ranks.${rank}.name`)}
              description={t(`ranks.${rank}.can`)}
            />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}

export function RoleList({ people: { users, roles, awaitedRoles } }: { people: People }) {
  const t = useTranslations('people');
  const format = useFormatter();
  const labelOf = useRoleLabel();
  const [editing, setEditing] = useState<{ role?: Role }>();
  const [deleting, setDeleting] = useState<Role>();
  const remove = usePeopleChange((role: Role) => api('DELETE', pathOf(role)));

  function detailOf({ rank, builtIn, datasets }: People['roles'][number]) {
    const can = builtIn ? t(`ranks.${rank}.can`) : t('roles.ranked', { rank });
    if (rank === 'admin') return can;
    return t('roles.reads', { can, count: datasets.length, datasets: format.list(datasets) });
  }

  const add = (
    <Button
      size="compact-sm"
      fz="xs"
      variant="default"
      leftSection={<Plus size={13} />}
      onClick={() => setEditing({})}
    >
      {t('roles.add')}
    </Button>
  );
  return (
    <Section title={t('roles.title')} aside={add}>
      <Rows>
        {roles.map((role) => (
          <Row
            key={role.name}
            icon={role.builtIn ? <Shield size={16} /> : <ShieldUser size={16} />}
            title={labelOf(role.name)}
            detail={detailOf(role)}
          >
            <Text size="xs" c="dimmed" flex="none">
              {t('roles.users', { count: users.filter((user) => user.role === role.name).length })}
            </Text>
            <Group gap={0} w={72} flex="none" justify="flex-end" wrap="nowrap">
              {role.builtIn ? (
                <Text size="xs" c="dimmed" pr={6}>
                  {t('roles.builtIn')}
                </Text>
              ) : (
                <>
                  <IconButton
                    icon={Pencil}
                    label={t('edit')}
                    onClick={() => setEditing({ role })}
                  />
                  <IconButton
                    icon={Trash2}
                    label={t('roles.delete')}
                    onClick={() => setDeleting(role)}
                  />
                </>
              )}
            </Group>
          </Row>
        ))}
      </Rows>
      <Text size="xs" c="dimmed" mt="xs">
        {t('roles.hint')}
      </Text>
      {editing && (
        <RoleDialog {...editing} awaited={awaitedRoles} onClose={() => setEditing(undefined)} />
      )}
      {deleting && (
        <DeleteDialog
          title={t('roles.delete')}
          consequence={t('roles.deleteConsequence', { name: deleting.name })}
          onDelete={() => remove.mutateAsync(deleting).then(() => setDeleting(undefined))}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Section>
  );
}
