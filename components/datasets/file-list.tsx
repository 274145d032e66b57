import { Group, Text } from '@mantine/core';
import { FileSpreadsheet, Plus, Replace } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { Placement } from '@/lib/api';
import type { ImportedTable } from '@/lib/import';
import { Panel, Section } from '../ui/page';
import { PickFiles } from '../ui/pick-files';
import classes from './datasets.module.css';

interface Props {
  files: string[];
  tables: ImportedTable[];
  onPick: (files: File[], placement?: Placement) => void;
}

export function FileList({ files, tables, onPick }: Props) {
  const t = useTranslations();
  const add = <PickFiles icon={Plus} label={t('import.addFiles')} multiple onPick={onPick} />;
  return (
    <Section title={t('dataset.fileCount', { count: files.length })} aside={add}>
      <Panel>
        {files.map((file) => (
          <Group key={file} className={classes.file} wrap="nowrap" gap="sm">
            <FileSpreadsheet size={16} />
            <Text size="sm" fw={520} truncate>
              {file}
            </Text>
            <Text size="xs" c="dimmed" truncate flex={1}>
              {tables
                .filter((table) => table.files.includes(file))
                .map(({ name }) => name)
                .join(', ')}
            </Text>
            <PickFiles
              icon={Replace}
              label={t('dataset.replace')}
              onPick={(picked) => onPick(picked, { replaces: file })}
            />
          </Group>
        ))}
      </Panel>
      <Text size="xs" c="dimmed" mt="xs">
        {t('dataset.filesHint')}
      </Text>
    </Section>
  );
}
