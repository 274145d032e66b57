import { Menu } from '@mantine/core';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useDatasets } from '../shell/session';
import { datasetIcon } from './dataset-labels';

interface Props {
  onChoose: (id: string) => void;
  /** The button that opens the menu. */
  children: ReactElement;
}

export function DatasetMenu({ onChoose, children }: Props) {
  const t = useTranslations('dataset');
  const datasets = useDatasets();
  return (
    <Menu width={260}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown mah={360} style={{ overflowY: 'auto' }}>
        <Menu.Label>{t(datasets.length > 0 ? 'choose' : 'none')}</Menu.Label>
        {datasets.map((dataset) => {
          const Icon = datasetIcon(dataset);
          return (
            <Menu.Item
              key={dataset.id}
              leftSection={<Icon size={14} />}
              onClick={() => onChoose(dataset.id)}
            >
              {dataset.name}
            </Menu.Item>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}
