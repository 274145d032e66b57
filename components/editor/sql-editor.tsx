import { Box } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { useWritesSql } from '../shell/session';
import type { SqlEditorProps } from './monaco-sql';

const MonacoSql = lazy(() => import('./monaco-sql'));

/** Shows the SQL as plain text, in the editor's measures, to viewers and until Monaco has loaded. */
export function SqlEditor(props: SqlEditorProps) {
  const writesSql = useWritesSql();
  const plain = (
    <Box
      px={16}
      py={12}
      mih={44}
      ff="monospace"
      fz={13}
      lh="20px"
      c={writesSql ? 'dimmed' : undefined}
      style={{ whiteSpace: 'pre-wrap' }}
    >
      {props.value}
    </Box>
  );
  if (!writesSql) return plain;
  return (
    <Suspense fallback={plain}>
      <MonacoSql {...props} />
    </Suspense>
  );
}
