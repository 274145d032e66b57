import { type CellKind, cellAt, cellKind, filledCells, firstFilled, type Row } from './rows';

const OPENING = new RegExp(
  [
    '^(data )?(sources?|notes?|remarks?|n\\.?b\\.?|units?|filters?) ?\\d? ?[:：]',
    '^(generated|exported|printed|prepared|created|downloaded|last updated|updated)( (on|by|at|from)\\b|:)',
    '^(copyright\\b|©|\\*+ ?\\p{L}|[†‡※]|#\\s|//|end of (report|file|data))',
    '^(```|[-=_*]{4,})$',
    '^\\(?\\d+ (rows?|records?)\\b',
    '^((数据|资料)?来源|备?注释?|说明|单位|制表人?|填表人|审核人?|(导出|打印|制表|生成)(时间|日期|人)) ?\\d? ?[:：]',
    '^共计? ?\\d+ ?[条行笔项]',
  ].join('|'),
  'iu',
);
const SENTENCE = /(\S+ ){4}|[\p{Script=Han}，、]{12}|^[\p{L} ]+(: |：)\S/u;

/** Tells a remark under a table from a last row of data that merely lacks some values. */
export class Footnotes {
  /** The columns whose ordinary values read like remarks. */
  readonly #wordy: boolean[];

  constructor(
    private readonly kinds: (CellKind | undefined)[],
    sample: Row[],
  ) {
    const full = sample.filter((row) => filledCells(row).length > 1);
    const rows = full.length > 0 ? full : sample.slice(0, -1);
    this.#wordy = kinds.map((_, at) => rows.some((row) => SENTENCE.test(cellAt(row, at))));
  }

  /** `standsApart` says that an empty row or a total has come since the last row of data. */
  looksLikeOne(row: Row, standsApart: boolean): boolean {
    const first = firstFilled(row);
    const text = cellAt(row, first);
    const isAlone = row.cells.every((cell, at) => at <= first || cell.trim() === '');
    if (!isAlone && !(OPENING.test(text) && (standsApart || /[:：]|^#/.test(text)))) return false;
    const isTyped = (at: number) => (this.kinds[at] ?? 'word') !== 'word';
    const hasValue = row.cells.some(
      (_, at) => isTyped(at) && cellKind(cellAt(row, at)) === this.kinds[at],
    );
    if (!isAlone)
      return standsApart || (!hasValue && filledCells(row).length !== this.kinds.length);
    if (hasValue) return false;
    const isOnlyColumn = this.kinds.filter(Boolean).length < 2;
    if (OPENING.test(text)) return !isOnlyColumn || standsApart || isTyped(first);
    if (isOnlyColumn) return false;
    if (SENTENCE.test(text)) return standsApart || !this.#wordy[first];
    const isPhrase = text.includes(' ');
    return isTyped(first) ? standsApart || isPhrase : standsApart && isPhrase;
  }
}

/** A line that a program marked as a comment, which may stand anywhere. */
export function isComment(row: Row, width: number): boolean {
  return (
    /^#\s/.test(row.cells[0] ?? '') && (row.cells.length < width || filledCells(row).length === 1)
  );
}
