import { Atom, Database, FileSpreadsheet, ShoppingBag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { DatasetSummary } from '@/lib/dataset';

export const DEMO_ICONS = { shop: ShoppingBag, detector: Atom };
export const SERVER_NAMES = { postgres: 'PostgreSQL', mysql: 'MySQL / MariaDB', trino: 'Trino' };

export function datasetIcon({ origin }: DatasetSummary) {
  if (origin.kind === 'demo') return DEMO_ICONS[origin.demo];
  return origin.kind === 'files' ? FileSpreadsheet : Database;
}

/** Where a dataset's rows come from, in a few words. */
export function useOriginLabel() {
  const t = useTranslations('dataset');
  return ({ origin }: DatasetSummary) => {
    if (origin.kind === 'demo' || origin.kind === 'shared') return t(origin.kind);
    if (origin.kind === 'files')
      return origin.files.length === 1
        ? origin.files[0]
        : t('fileCount', { count: origin.files.length });
    const { dialect, host, database } = origin.connection;
    return `${SERVER_NAMES[dialect]} · ${host}/${database}`;
  };
}
