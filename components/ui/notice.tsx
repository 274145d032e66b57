import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFailureText } from '../api/failures';
import classes from './ui.module.css';

const ICONS = { info: Info, caution: TriangleAlert, danger: CircleAlert };

interface Props {
  tone: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, action, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={classes.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : 'note'}>
      <Icon size={16} />
      <div className={classes.noticeText}>{children}</div>
      {action}
    </div>
  );
}

/** Shows why a request failed, and nothing while it has not. */
export function Failure({ error, action }: { error: unknown; action?: ReactNode }) {
  const textOf = useFailureText();
  if (!error) return null;
  return (
    <Notice tone="danger" action={action}>
      {textOf(error)}
    </Notice>
  );
}
