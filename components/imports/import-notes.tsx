import { Stack } from '@mantine/core';
import { useLocale } from 'next-intl';
import type { ImportNote } from '@/lib/import';
import { Notice } from '../ui/notice';

/** Notes on conversions that keep every value. Any other, or any new one, is shown for review. */
const LOSSLESS = new Set([
  'encoding',
  'two_row_header',
  'renamed_column',
  'empty_rows',
  'empty_columns',
  'merged_cells',
  'trimmed',
  'numbers',
  'dates',
  'identifiers',
]);

export const needsAttention = ({ code }: ImportNote) => !LOSSLESS.has(code);

export function ImportNotes({ notes }: { notes: ImportNote[] }) {
  const language = useLocale();
  const linesOf = (some: ImportNote[]) => some.map(({ text }) => text[language]).join('\n');
  const notable = linesOf(notes.filter(needsAttention));
  const routine = linesOf(notes.filter((note) => !needsAttention(note)));
  if (notes.length === 0) return null;
  return (
    <Stack gap="xs">
      {notable && <Notice tone="caution">{notable}</Notice>}
      {routine && <Notice tone="info">{routine}</Notice>}
    </Stack>
  );
}
