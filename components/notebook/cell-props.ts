import type { NotebookSession } from './state/notebook-session';

export interface CellProps<Kind> {
  cell: Kind;
  session: NotebookSession;
  autoFocus: boolean;
}
