import { Button, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { Eye, Pencil, Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Row, Rows } from '../people/rows';
import { DeleteDialog } from '../ui/dialog';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';
import { IconButton } from '../ui/icon-button';
import { entryOf, withEntry } from './edits';
import { CODE_INPUT } from './grant-fields';
import { type AccessProps, useSavePolicy } from './queries';

interface DialogProps extends AccessProps {
  /** Empty for a new view. */
  name: string;
  onClose: () => void;
}

function ViewDialog({ name, onClose, ...props }: DialogProps) {
  const t = useTranslations('access');
  const { views } = props.access;
  const saving = useSavePolicy(props);

  function save(fields: Fields) {
    const changed = withEntry(views, name || String(fields.name).trim(), {
      sql: String(fields.sql),
    });
    saving.mutate({ views: changed }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      size={680}
      title={name || t('views.add')}
      submitLabel={t('save')}
      submission={saving}
      onSubmit={save}
      onClose={onClose}
    >
      {!name && (
        <TextInput
          data-autofocus
          required
          name="name"
          label={t('views.name')}
          onChange={({ target }) =>
            target.setCustomValidity(entryOf(views, target.value.trim()) ? t('views.taken') : '')
          }
        />
      )}
      <Textarea
        required
        name="sql"
        label="SQL"
        autosize
        minRows={5}
        spellCheck={false}
        styles={CODE_INPUT}
        defaultValue={entryOf(views, name)?.sql}
      />
    </FormDialog>
  );
}

function DeleteViewDialog({ name, onClose, ...props }: DialogProps) {
  const t = useTranslations('access.views');
  const deleting = useSavePolicy(props);

  async function deleteView() {
    const { views, roles } = props.access;
    const left = Object.entries(roles).map(([role, entry]) => [
      role,
      entry.tables === 'all' ? entry : { ...entry, tables: withEntry(entry.tables, name) },
    ]);
    await deleting.mutateAsync({ views: withEntry(views, name), roles: Object.fromEntries(left) });
    onClose();
  }

  return (
    <DeleteDialog
      title={t('delete')}
      consequence={t('deleteConsequence', { name })}
      onDelete={deleteView}
      onClose={onClose}
    />
  );
}

export function SemanticViews(props: AccessProps) {
  const t = useTranslations('access.views');
  const [edited, edit] = useState<string>();
  const [deleted, remove] = useState<string>();
  return (
    <Stack gap="sm">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed">
          {t('purpose')}
        </Text>
        <Button size="xs" flex="none" leftSection={<Plus size={14} />} onClick={() => edit('')}>
          {t('add')}
        </Button>
      </Group>
      <Rows empty={t('empty')}>
        {Object.entries(props.access.views).map(([name, { sql }]) => (
          <Row key={name} icon={<Eye size={18} />} title={name} detail={sql}>
            <IconButton icon={Pencil} label={t('edit')} onClick={() => edit(name)} />
            <IconButton icon={Trash2} label={t('delete')} onClick={() => remove(name)} />
          </Row>
        ))}
      </Rows>
      {edited !== undefined && (
        <ViewDialog {...props} name={edited} onClose={() => edit(undefined)} />
      )}
      {deleted && <DeleteViewDialog {...props} name={deleted} onClose={() => remove(undefined)} />}
    </Stack>
  );
}
