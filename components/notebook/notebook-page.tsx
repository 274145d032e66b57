'use client';

import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { MAX_TITLE_LENGTH, type Notebook } from '@/lib/notebook/document';
import { retitle } from '@/lib/notebook/edits';
import { notebookQuery } from '../api/queries';
import { Pending } from '../ui/loaded';
import { Page } from '../ui/page';
import { useStore } from '../ui/store';
import { CellList } from './cell-list';
import classes from './notebook.module.css';
import { NotebookBar } from './notebook-bar';
import { NotebookNotices } from './notebook-notices';
import { useNotebookSession } from './state/notebook-session';

function OpenNotebook({ notebook }: { notebook: Notebook }) {
  const t = useTranslations('notebook');
  const session = useNotebookSession(notebook);
  const title = useStore(session.sync, ({ document }) => document.title);
  return (
    <>
      <NotebookBar notebook={notebook} sync={session.sync} />
      <Page>
        <h1 className={classes.heading}>
          <input
            className={classes.title}
            aria-label={t('title')}
            placeholder={t('untitled')}
            maxLength={MAX_TITLE_LENGTH}
            value={title}
            onChange={(event) => session.sync.edit(retitle(event.target.value))}
          />
        </h1>
        <NotebookNotices notebook={notebook} sync={session.sync} />
        <CellList session={session} datasetId={notebook.datasetId} />
      </Page>
    </>
  );
}

export function NotebookPage({ id }: { id: string }) {
  const query = useQuery(notebookQuery(id));
  if (query.data) return <OpenNotebook key={query.data.datasetId} notebook={query.data} />;
  return (
    <Page>
      <Pending query={query} />
    </Page>
  );
}
