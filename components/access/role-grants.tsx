import { Button, Stack, Text } from '@mantine/core';
import { Lock, ShieldCheck, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { RoleEntry } from '@/lib/policy';
import { useRoleLabel } from '../people/role-label';
import { Row, Rows } from '../people/rows';
import { DeleteDialog } from '../ui/dialog';
import { IconButton } from '../ui/icon-button';
import { Failure } from '../ui/notice';
import { entryOf, withEntry } from './edits';
import { type AccessProps, useSavePolicy } from './queries';
import { RoleDialog } from './role-dialog';

const SMALL = { size: 'compact-sm', fz: 'xs', variant: 'default', flex: 'none' };

function useEntrySummary() {
  const t = useTranslations('access.roles');
  return ({ tables, max_rows }: RoleEntry) => {
    const grants = tables === 'all' ? [] : Object.values(tables);
    const filters = grants.filter(({ rows }) => rows).length;
    return [
      tables === 'all' ? t('all') : t('tables', { count: grants.length }),
      filters > 0 && t('filters', { count: filters }),
      max_rows && t('limit', { count: max_rows }),
    ];
  };
}

export function RoleGrants(props: AccessProps) {
  const t = useTranslations('access.roles');
  const [labelOf, summaryOf] = [useRoleLabel(), useEntrySummary()];
  const { roles, knownRoles } = props.access;
  const [granting, revoking] = [useSavePolicy(props), useSavePolicy(props)];
  const [edited, edit] = useState<string>();
  const [revoked, revoke] = useState<string>();

  function row(role: string) {
    const entry = entryOf(roles, role);
    const summary = entry ? summaryOf(entry) : [t('none')];
    return (
      <Row
        key={role}
        icon={entry ? <ShieldCheck size={18} color="var(--accent)" /> : <Lock size={18} />}
        title={labelOf(role)}
        detail={[...summary, !knownRoles.includes(role) && t('unknown')]
          .filter(Boolean)
          .join(' · ')}
      >
        <Button {...SMALL} onClick={() => edit(role)}>
          {t(entry ? 'edit' : 'grantSome')}
        </Button>
        {entry ? (
          <IconButton icon={Trash2} label={t('revoke')} onClick={() => revoke(role)} />
        ) : (
          <Button
            {...SMALL}
            variant="light"
            disabled={granting.isPending}
            onClick={() => granting.mutate({ roles: withEntry(roles, role, { tables: 'all' }) })}
          >
            {t('grantAll')}
          </Button>
        )}
      </Row>
    );
  }

  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {t('purpose')}
      </Text>
      <Failure error={granting.error} />
      <Rows>{[...new Set([...knownRoles, ...Object.keys(roles)])].map(row)}</Rows>
      {edited && <RoleDialog {...props} role={edited} onClose={() => edit(undefined)} />}
      {revoked && (
        <DeleteDialog
          title={t('revoke')}
          consequence={t('revokeConsequence', { role: labelOf(revoked) })}
          onDelete={() =>
            revoking.mutateAsync({ roles: withEntry(roles, revoked) }).then(() => revoke(undefined))
          }
          onClose={() => revoke(undefined)}
        />
      )}
    </Stack>
  );
}
