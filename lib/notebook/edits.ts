import type { Cell, NotebookDocument } from './document';

export type Edit = (document: NotebookDocument) => NotebookDocument;

export const retitle =
  (title: string): Edit =>
  (document) => ({ ...document, title });

export const removeCell =
  (id: string): Edit =>
  (document) => ({ ...document, cells: document.cells.filter((cell) => cell.id !== id) });

/** Replaces the cell that has this id, or else adds it at `index`, by default the end. */
export const putCell =
  (cell: Cell, index?: number): Edit =>
  (document) => {
    const { cells } = document;
    const existing = cells.findIndex(({ id }) => id === cell.id);
    return {
      ...document,
      cells:
        existing >= 0
          ? cells.with(existing, cell)
          : cells.toSpliced(index ?? cells.length, 0, cell),
    };
  };

export const moveCell =
  (id: string, step: -1 | 1): Edit =>
  (document) => {
    const from = document.cells.findIndex((cell) => cell.id === id);
    const [cell, neighbour] = [document.cells[from], document.cells[from + step]];
    if (!cell || !neighbour) return document;
    return { ...document, cells: document.cells.with(from, neighbour).with(from + step, cell) };
  };
