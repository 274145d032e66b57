'use client';

import { Group, Loader, Stack, Tabs, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { DatasetOverview } from '@/lib/dataset-overview';
import { datasetQuery } from '../api/queries';
import { useImport } from '../imports/use-import';
import { useDatasets } from '../shell/session';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { DatasetBar } from './dataset-bar';
import { useOriginLabel } from './dataset-labels';
import classes from './datasets.module.css';
import { FileList } from './file-list';
import { JoinDiagram } from './join-diagram';
import { TableDetail } from './table-detail';
import { TableList } from './table-list';

function Contents({ dataset }: { dataset: DatasetOverview }) {
  const t = useTranslations('dataset');
  const { id, tables, joins, origin } = dataset;
  const files = useImport({ datasetId: id });
  const [tab, setTab] = useState<string | null>('tables');
  const [chosen, choose] = useState<string>();
  const selected = (tables.find(({ name }) => name === chosen) ?? tables[0])?.name;
  if (selected === undefined) return <Notice tone="info">{t('noTables')}</Notice>;

  const imported =
    origin.kind === 'files' ? origin.tables.find(({ name }) => name === selected) : undefined;
  function showTable(name: string) {
    choose(name);
    setTab('tables');
  }
  return (
    <Tabs value={tab} onChange={setTab} keepMounted={false}>
      <Tabs.List mb="lg">
        <Tabs.Tab value="tables">{t('tables')}</Tabs.Tab>
        {tables.length > 1 && <Tabs.Tab value="joins">{t('joins')}</Tabs.Tab>}
        {origin.kind === 'files' && <Tabs.Tab value="files">{t('files')}</Tabs.Tab>}
      </Tabs.List>
      <Tabs.Panel value="tables" className={classes.browser}>
        {tables.length > 1 && <TableList tables={tables} selected={selected} onSelect={choose} />}
        <TableDetail
          key={selected}
          datasetId={id}
          name={selected}
          imported={imported}
          onAppend={(picked) => files.start(picked, { appendTo: selected })}
        />
      </Tabs.Panel>
      <Tabs.Panel value="joins">
        <JoinDiagram joins={joins} focus={selected} onFocus={choose} onOpen={showTable} />
      </Tabs.Panel>
      {origin.kind === 'files' && (
        <Tabs.Panel value="files">
          <FileList files={origin.files} tables={origin.tables} onPick={files.start} />
        </Tabs.Panel>
      )}
      {files.dialog}
    </Tabs>
  );
}

/** The bar does not wait for the schema, so a source that is down can still be repaired or deleted. */
export function DatasetPage({ id }: { id: string }) {
  const t = useTranslations('dataset');
  const query = useQuery(datasetQuery(id));
  const dataset = useDatasets().find((listed) => listed.id === id) ?? query.data;
  const originOf = useOriginLabel();
  const tableCount = query.data && t('tableCount', { count: query.data.tables.length });
  return (
    <>
      {dataset && <DatasetBar dataset={dataset} />}
      <Page wide>
        {dataset && (
          <Stack gap={4} mb="md">
            <Title style={{ overflowWrap: 'anywhere' }}>{dataset.name}</Title>
            <Group gap="sm" fz="sm" c="dimmed">
              <Text inherit>
                {[originOf(dataset), tableCount, dataset.timeZone].filter(Boolean).join(' · ')}
              </Text>
              {query.data?.profiling && (
                <Group gap={6} role="status">
                  <Loader size={12} />
                  {t('profiling')}
                </Group>
              )}
            </Group>
          </Stack>
        )}
        <Loaded query={query}>{(overview) => <Contents dataset={overview} />}</Loaded>
      </Page>
    </>
  );
}
