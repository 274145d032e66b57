import { SegmentedControl, Text, TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { RoleEntry } from '@/lib/policy';
import { useRoleLabel } from '../people/role-label';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';
import { entryOf, type Grants, tidy, withEntry } from './edits';
import { type AccessProps, useSavePolicy } from './queries';
import { TableGrants } from './table-grants';

interface Props extends AccessProps {
  role: string;
  onClose: () => void;
}

export function RoleDialog({ role, onClose, ...props }: Props) {
  const t = useTranslations('access');
  const { roles, tables } = props.access;
  const entry: RoleEntry = entryOf(roles, role) ?? { tables: {} };
  const [scope, setScope] = useState(entry.tables === 'all' ? 'all' : 'chosen');
  const [grants, setGrants] = useState<Grants>(() =>
    entry.tables === 'all'
      ? Object.fromEntries(tables.map(({ name }) => [name, {}]))
      : entry.tables,
  );
  // The version that it opened on, so that someone else's edit is not overwritten unseen.
  const [opened] = useState(props);
  const saving = useSavePolicy(opened);

  function save({ maxRows }: Fields) {
    const chosen = Object.entries(grants).map(([name, grant]) => [name, tidy(grant)]);
    const changed = {
      max_rows: maxRows ? Number(maxRows) : undefined,
      tables: scope === 'all' ? 'all' : Object.fromEntries(chosen),
    };
    saving.mutate({ roles: withEntry(roles, role, changed) }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      size={760}
      title={t('roles.dialog', { role: useRoleLabel()(role) })}
      submitLabel={t('save')}
      submission={saving}
      onSubmit={save}
      onClose={onClose}
    >
      <SegmentedControl
        data={(['all', 'chosen'] as const).map((value) => ({ value, label: t(`roles.${value}`) }))}
        value={scope}
        onChange={setScope}
      />
      {scope === 'all' ? (
        <Text size="sm" c="dimmed">
          {t('roles.allHint')}
        </Text>
      ) : (
        <TableGrants {...props} grants={grants} onChange={setGrants} />
      )}
      <TextInput
        name="maxRows"
        type="number"
        min={1}
        label={t('roles.maxRows')}
        description={t('roles.maxRowsHint')}
        placeholder={t('roles.noLimit')}
        defaultValue={entry.max_rows}
      />
    </FormDialog>
  );
}
