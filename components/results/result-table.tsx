import { useVirtualizer } from '@tanstack/react-virtual';
import { useLocale } from 'next-intl';
import { type ReactNode, useMemo, useRef } from 'react';
import type { Answer, ResultColumn } from '@/lib/answer';
import type { Language } from '@/lib/language';
import { formatValue } from '@/lib/present/format-value';
import { textWidth } from '@/lib/present/text-width';
import { isNumeric } from '@/lib/values';
import classes from './table.module.css';

export type Rows = Pick<Answer, 'columns' | 'rows'>;

const ROW_HEIGHT = 33;
/** Tabular digits are wider than the average letter that `textWidth` assumes. */
const EM = 15;
const CELL_PADDING = 34;
const MAX_TEXT_WIDTH = 360;
const MIN_WIDTH = 112;
const MAX_STRETCH = 1.6;
const MEASURED_TEXT_ROWS = 50;

/** A column that the planner did not label keeps its name, letter for letter. */
const headingOf = ({ label, name }: ResultColumn) => label ?? name;

/** Text may be cut short, but a number never is: half of one reads as another. */
function widthOf({ rows }: Rows, column: ResultColumn, index: number, language: Language): number {
  const isNumber = isNumeric(column.type);
  const measured = isNumber ? rows : rows.slice(0, MEASURED_TEXT_ROWS);
  const texts = measured.map((row) => formatValue(row[index] ?? null, column, language));
  const widest = Math.max(...[headingOf(column), ...texts].map(textWidth));
  const width = Math.max(MIN_WIDTH, widest * EM + CELL_PADDING);
  return isNumber ? width : Math.min(width, MAX_TEXT_WIDTH);
}

interface Props {
  table: Rows;
  label: string;
  visibleRows: number;
  /** Of the headings and values. By default the interface's. */
  language?: Language;
  /** Goes under each heading. */
  columnControl?: (column: ResultColumn) => ReactNode;
}

/** Draws only the rows and columns in view. */
export function ResultTable({ table, label, visibleRows, columnControl, ...props }: Props) {
  const interfaceLanguage = useLocale();
  const language = props.language ?? interfaceLanguage;
  const { columns, rows } = table;
  const scroller = useRef<HTMLElement>(null);
  const getScrollElement = () => scroller.current;
  const widths = useMemo(
    () => table.columns.map((column, index) => widthOf(table, column, index, language)),
    [table, language],
  );
  const down = useVirtualizer({
    count: rows.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    getScrollElement,
  });
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    estimateSize: (index) => widths[index] ?? MIN_WIDTH,
    // Sizes are read again when this function changes.
    getItemKey: useMemo(() => (index: number) => `${index}:${widths[index]}`, [widths]),
    overscan: 6,
    getScrollElement,
  });

  const [shownRows, shownColumns] = [down.getVirtualItems(), across.getVirtualItems()];
  const indent = { paddingLeft: shownColumns[0]?.start };
  const eachColumn = (draw: (column: ResultColumn, index: number, place: object) => ReactNode) =>
    shownColumns.map(({ index, size }) => {
      const column = columns[index];
      const place = {
        'aria-colindex': index + 1,
        'data-numeric': (column && isNumeric(column.type)) || undefined,
        style: { width: size, maxWidth: size * MAX_STRETCH },
      };
      return column && draw(column, index, place);
    });

  // Half a row peeks out, to show that there are more.
  const maxHeight = (visibleRows + (columnControl ? 2.5 : 1.5)) * ROW_HEIGHT;
  return (
    <section
      ref={scroller}
      className={classes.scroller}
      style={{ maxHeight }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
      tabIndex={0}
      aria-label={label}
    >
      <table
        className={classes.table}
        style={{ width: across.getTotalSize() }}
        aria-rowcount={rows.length + 1}
        aria-colcount={columns.length}
      >
        <thead>
          <tr style={indent}>
            {eachColumn((column, index, place) => (
              <th key={index} scope="col" title={column.name} {...place}>
                {headingOf(column)}
                {columnControl?.(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{ height: down.getTotalSize(), paddingTop: shownRows[0]?.start }}>
          {shownRows.map((row) => (
            <tr
              key={row.key}
              aria-rowindex={row.index + 2}
              style={{ ...indent, height: ROW_HEIGHT }}
            >
              {eachColumn((column, index, place) => {
                const value = rows[row.index]?.[index] ?? null;
                return (
                  <td
                    key={index}
                    data-null={value === null || undefined}
                    title={value?.toString()}
                    {...place}
                  >
                    {formatValue(value, column, language)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
