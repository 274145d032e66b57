import stringWidth from 'string-width';
import { printable } from './output';

/** Lines up columns by their width on screen, where a Chinese character takes two places. */
export function textTable(header: string[], rows: string[][], alignRight: boolean[] = []): string {
  const cells = [header, ...rows].map((row) =>
    row.map(printable).map((text) => ({ text, width: stringWidth(text) })),
  );
  const widths = header.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.width ?? 0), 0),
  );
  const lines = cells.map((row) => {
    const padded = row.map(({ text, width }, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - width);
      return alignRight[column] ? padding + text : text + padding;
    });
    return padded.join('  ').trimEnd();
  });
  return lines.toSpliced(1, 0, widths.map((width) => '─'.repeat(width)).join('  ')).join('\n');
}
