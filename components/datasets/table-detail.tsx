import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ListPlus } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import type { Table } from '@/lib/catalog/types';
import type { ImportedTable } from '@/lib/import';
import { localize } from '@/lib/language';
import { sampleQuery, tableQuery } from '../api/queries';
import { ImportNotes } from '../imports/import-notes';
import { ResultTable } from '../results/result-table';
import { Loaded, Pending } from '../ui/loaded';
import { Panel, Section } from '../ui/page';
import { PickFiles } from '../ui/pick-files';
import { ColumnSummary } from './column-summary';

const COLUMNS_AT_A_TIME = 60;

function SampleRows({ datasetId, table }: { datasetId: string; table: Table }) {
  const t = useTranslations('dataset');
  const query = useQuery(sampleQuery(datasetId, table.name));
  const sample = useMemo(() => {
    const known = new Map(table.columns.map((column) => [column.name, column]));
    const columns = query.data?.columns.map((column) => ({
      ...known.get(column.name),
      ...column,
    }));
    return query.data && columns && { columns, rows: query.data.rows };
  }, [query.data, table]);
  if (!sample) return <Pending query={query} />;
  return (
    <Panel>
      <ResultTable table={sample} label={t('sampleOf', { name: table.name })} visibleRows={8} />
    </Panel>
  );
}

function useSizeText() {
  const t = useTranslations('dataset');
  return ({ columns: { length: columns }, sample, rowEstimate }: Table, exactRows?: number) => {
    const rows = exactRows ?? (sample?.complete ? sample.rows : undefined);
    if (rows !== undefined) return t('size', { rows, columns });
    return rowEstimate === undefined
      ? t('width', { columns })
      : t('roughSize', { rows: rowEstimate, columns });
  };
}

interface Props {
  datasetId: string;
  name: string;
  /** How the table was read, when it came from files. */
  imported?: ImportedTable;
  onAppend: (files: File[]) => void;
}

export function TableDetail({ datasetId, name, imported, onAppend }: Props) {
  const t = useTranslations('dataset');
  const language = useLocale();
  const sizeOf = useSizeText();
  const query = useQuery(tableQuery(datasetId, name));
  const [shown, setShown] = useState(COLUMNS_AT_A_TIME);
  const sampleNote = ({ sample }: Table) =>
    sample &&
    !sample.complete && (
      <Text size="xs" c="dimmed">
        {t('sampled', { rows: sample.rows })}
      </Text>
    );
  return (
    <Stack gap="lg" flex={1} miw={0}>
      <Loaded query={query}>
        {(table) => (
          <>
            <Group justify="space-between" align="flex-start" wrap="nowrap">
              <div style={{ overflowWrap: 'anywhere' }}>
                <Title order={2}>{name}</Title>
                <Text size="sm" c="dimmed">
                  {[localize(table.description, language), sizeOf(table, imported?.rows)]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </div>
              {imported && (
                <PickFiles icon={ListPlus} label={t('append')} multiple onPick={onAppend} />
              )}
            </Group>
            {imported && <ImportNotes notes={imported.notes} />}
            <Section title={t('columns')} aside={sampleNote(table)}>
              <Panel>
                {table.columns.slice(0, shown).map((column) => (
                  <ColumnSummary key={column.name} column={column} table={table} />
                ))}
              </Panel>
              {table.columns.length > shown && (
                <Button mt="xs" size="xs" variant="default" onClick={() => setShown(shown * 2)}>
                  {t('moreColumns')}
                </Button>
              )}
            </Section>
            <Section title={t('sample')}>
              <SampleRows datasetId={datasetId} table={table} />
            </Section>
          </>
        )}
      </Loaded>
    </Stack>
  );
}
