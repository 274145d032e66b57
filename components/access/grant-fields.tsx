import { Checkbox, MultiSelect, SimpleGrid, Stack, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { PolicyTable } from '@/lib/dataset-policy';
import { tableQuery } from '../api/queries';
import { type Grant, maskedBy, withMasked } from './edits';
import type { AccessProps } from './queries';

const LISTED_COLUMNS = 100;

export const CODE_INPUT = { input: { fontFamily: 'var(--mantine-font-family-monospace)' } };

export const sensitiveIn = (columns: { name: string; sensitive?: boolean }[]) =>
  columns.filter(({ sensitive }) => sensitive).map(({ name }) => name);

interface Props extends AccessProps {
  table: PolicyTable;
  grant: Grant;
  onChange: (grant: Grant) => void;
}

export function GrantFields({ id, access, table, grant, onChange }: Props) {
  const t = useTranslations('access.grant');
  // In a large schema this is what samples the table, and so finds all its default masks.
  const { columns } = useQuery(tableQuery(id, table.name)).data ?? table;
  const isSemantic = table.kind === 'semantic_view';
  const sensitive = isSemantic ? [] : sensitiveIn(columns);
  const list = { searchable: true, limit: LISTED_COLUMNS, data: columns.map(({ name }) => name) };
  return (
    <Stack gap="sm" p="sm" bg="var(--sunken)">
      <Textarea
        label={t('rows')}
        description={t('rowsHint')}
        placeholder="region = :user.region"
        autosize
        spellCheck={false}
        styles={CODE_INPUT}
        value={grant.rows ?? ''}
        onChange={({ target }) => onChange({ ...grant, rows: target.value })}
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <MultiSelect
          {...list}
          label={t('hide')}
          description={t('hideHint')}
          value={grant.hide ?? []}
          onChange={(hide) => onChange({ ...grant, hide })}
        />
        <MultiSelect
          {...list}
          label={t('mask')}
          description={
            sensitive.length > 0 ? t('defaults', { columns: sensitive.join(', ') }) : t('maskHint')
          }
          value={maskedBy(grant, sensitive)}
          onChange={(masked) => onChange(withMasked(grant, sensitive, masked))}
        />
      </SimpleGrid>
      {isSemantic && (
        <MultiSelect
          {...list}
          data={[...new Set(access.tables.flatMap((one) => sensitiveIn(one.columns)))]}
          label={t('unmask')}
          value={grant.unmask ?? []}
          onChange={(unmask) => onChange({ ...grant, unmask })}
        />
      )}
      {table.kind === 'view' && (
        <Checkbox
          label={t('trust')}
          description={t('trustHint')}
          checked={grant.trust ?? false}
          onChange={({ target }) => onChange({ ...grant, trust: target.checked })}
        />
      )}
    </Stack>
  );
}
