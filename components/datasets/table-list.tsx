import { Text, TextInput, UnstyledButton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Eye, Search, Table2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import type { TableOutline } from '@/lib/dataset-overview';
import classes from './datasets.module.css';

const ROW_HEIGHT = 34;
const SEARCH_FROM = 10;

interface Props {
  tables: TableOutline[];
  selected: string;
  onSelect: (name: string) => void;
}

export function TableList({ tables, selected, onSelect }: Props) {
  const t = useTranslations('dataset');
  const format = useFormatter();
  const [search, setSearch] = useState('');
  const found = tables.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: found.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    getScrollElement: () => scroller.current,
  });
  return (
    <nav className={classes.tableList} aria-label={t('tables')}>
      {tables.length >= SEARCH_FROM && (
        <TextInput
          type="search"
          size="xs"
          mb="xs"
          aria-label={t('findTable')}
          placeholder={t('findTable')}
          leftSection={<Search size={13} />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {found.length === 0 && (
        <Text size="xs" c="dimmed" p="xs">
          {t('noMatch')}
        </Text>
      )}
      <div ref={scroller} className={classes.tableScroller}>
        <div style={{ height: list.getTotalSize(), paddingTop: list.getVirtualItems()[0]?.start }}>
          {list
            .getVirtualItems()
            .flatMap(({ index }) => found[index] ?? [])
            .map(({ name, kind, rows }) => (
              <UnstyledButton
                key={name}
                className={classes.tableItem}
                h={ROW_HEIGHT}
                title={name}
                aria-current={name === selected}
                onClick={() => onSelect(name)}
              >
                {kind === 'view' ? <Eye size={14} /> : <Table2 size={14} />}
                <Text span inherit truncate flex={1}>
                  {name}
                </Text>
                {rows !== undefined && (
                  <small>{format.number(rows, { notation: 'compact' })}</small>
                )}
              </UnstyledButton>
            ))}
        </div>
      </div>
    </nav>
  );
}
