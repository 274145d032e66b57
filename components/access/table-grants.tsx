import { Button, Checkbox, Group, Text, TextInput } from '@mantine/core';
import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { PolicyTable } from '@/lib/dataset-policy';
import { Paged } from '../evaluation/paged';
import { Notice } from '../ui/notice';
import { Panel } from '../ui/page';
import { entryOf, type Grant, type Grants, maskedBy, withEntry } from './edits';
import { GrantFields, sensitiveIn } from './grant-fields';
import type { AccessProps } from './queries';

const SEARCH_FROM = 10;

function useGrantSummary() {
  const t = useTranslations('access.grant');
  return ({ kind, columns }: PolicyTable, grant?: Grant) => {
    const masked = grant
      ? maskedBy(grant, kind === 'semantic_view' ? [] : sensitiveIn(columns))
      : [];
    const parts = [
      columns.length === 0 ? t('missing') : kind !== 'table' && t(`kind.${kind}`),
      grant?.rows?.trim(),
      grant?.hide?.length && t('hidden', { columns: grant.hide.join(', ') }),
      masked.length > 0 && t('masked', { columns: masked.join(', ') }),
    ];
    return parts.filter(Boolean).join(' · ');
  };
}

interface Props extends AccessProps {
  grants: Grants;
  onChange: (grants: Grants) => void;
}

export function TableGrants({ grants, onChange, ...props }: Props) {
  const t = useTranslations();
  const summaryOf = useGrantSummary();
  const [search, setSearch] = useState('');
  const [open, setOpen] = useState(
    props.access.tables.length === 1 && props.access.tables[0]?.name,
  );
  const known = new Set(props.access.tables.map(({ name }) => name));
  // A grant can outlive its table, and has to be listed to be taken away.
  const missing = Object.keys(grants)
    .filter((name) => !known.has(name))
    .map((name): PolicyTable => ({ name, kind: 'table', columns: [] }));
  const found = [...missing, ...props.access.tables].filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );

  function row(table: PolicyTable) {
    const { name } = table;
    const grant = entryOf(grants, name);
    const change = (changed?: Grant) => onChange(withEntry(grants, name, changed));
    const isOpen = open === name;
    return (
      <div
        key={name}
        style={{ borderTop: table === found[0] ? undefined : '1px solid var(--line)' }}
      >
        <Group px="sm" mih={42} gap="sm" wrap="nowrap">
          <Checkbox
            label={name}
            maw="50%"
            style={{ overflowWrap: 'anywhere' }}
            checked={grant !== undefined}
            onChange={({ target }) => change(target.checked ? {} : undefined)}
          />
          <Text size="xs" c="dimmed" truncate flex={1}>
            {summaryOf(table, grant)}
          </Text>
          {grant && known.has(name) && (
            <Button
              size="compact-xs"
              variant="subtle"
              rightSection={isOpen ? <ChevronUp size={13} /> : <ChevronDown size={13} />}
              aria-label={t('access.grant.limitsOf', { name })}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen && name)}
            >
              {t('access.grant.limits')}
            </Button>
          )}
        </Group>
        {grant && isOpen && (
          <GrantFields {...props} table={table} grant={grant} onChange={change} />
        )}
      </div>
    );
  }

  return (
    <>
      {known.size >= SEARCH_FROM && (
        <TextInput
          type="search"
          aria-label={t('dataset.findTable')}
          placeholder={t('dataset.findTable')}
          leftSection={<Search size={13} />}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Panel>
        <Paged items={found}>{row}</Paged>
      </Panel>
      {Object.keys(props.access.views).some((name) => entryOf(grants, name)) && (
        <Notice tone="info">{t('access.grant.insideView')}</Notice>
      )}
    </>
  );
}
