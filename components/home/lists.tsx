import { Button, Text } from '@mantine/core';
import { type LucideIcon, NotebookText, Plus } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useNow, useTranslations } from 'next-intl';
import { datasetIcon, useOriginLabel } from '../datasets/dataset-labels';
import { DatasetMenu } from '../datasets/dataset-menu';
import { useNewNotebook } from '../notebook/use-new-notebook';
import { useDatasets, useNotebooks } from '../shell/session';
import { Nothing, Panel, Section } from '../ui/page';
import classes from './home.module.css';

const MINUTE_MS = 60_000;

interface RowProps {
  href: string;
  icon: LucideIcon;
  name: string;
  detail?: string;
  updatedAt: string;
}

function Row({ href, icon: Icon, name, detail, updatedAt }: RowProps) {
  const t = useTranslations('home');
  const format = useFormatter();
  const now = useNow({ updateInterval: MINUTE_MS });
  const updated = new Date(updatedAt);
  const age =
    now.getTime() - updated.getTime() < MINUTE_MS
      ? t('justNow')
      : format.relativeTime(updated, now);
  return (
    <Link href={href} prefetch={false} className={classes.row}>
      <Icon size={16} />
      <Text span inherit truncate flex={1} fw={520}>
        {name}
      </Text>
      <Text span inherit truncate c="dimmed" maw="35%" visibleFrom="xs">
        {detail}
      </Text>
      <time dateTime={updatedAt} suppressHydrationWarning>
        {age}
      </time>
    </Link>
  );
}

export function NotebookList() {
  const t = useTranslations();
  const notebooks = useNotebooks();
  const datasets = useDatasets();
  const newNotebook = useNewNotebook();
  const create = datasets.length > 0 && (
    <DatasetMenu onChoose={(id) => newNotebook.mutate(id)}>
      <Button size="compact-sm" fz="xs" variant="default" leftSection={<Plus size={13} />}>
        {t('common.newNotebook')}
      </Button>
    </DatasetMenu>
  );
  return (
    <Section title={t('common.notebooks')} aside={create}>
      <Panel>
        {notebooks.length === 0 && <Nothing>{t('home.noNotebooks')}</Nothing>}
        {notebooks.map(({ id, label, datasetId, updatedAt }) => (
          <Row
            key={id}
            href={`/notebooks/${id}`}
            icon={NotebookText}
            name={label || t('notebook.untitled')}
            detail={datasets.find((dataset) => dataset.id === datasetId)?.name}
            updatedAt={updatedAt}
          />
        ))}
      </Panel>
    </Section>
  );
}

export function DatasetList() {
  const t = useTranslations('common');
  const datasets = useDatasets();
  const originOf = useOriginLabel();
  if (datasets.length === 0) return null;
  return (
    <Section title={t('datasets')}>
      <Panel>
        {datasets.map((dataset) => (
          <Row
            key={dataset.id}
            href={`/datasets/${dataset.id}`}
            icon={datasetIcon(dataset)}
            name={dataset.name}
            detail={originOf(dataset)}
            updatedAt={dataset.updatedAt}
          />
        ))}
      </Panel>
    </Section>
  );
}
