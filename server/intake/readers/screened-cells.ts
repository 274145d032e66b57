import type { ImportNote } from '@/lib/import';
import { cellName, type TextTable } from '@/server/intake/columns/text-table';
import { note } from '@/server/intake/notes';
import { type Body, Screen } from './csv-screen';

export class IrregularCsv extends Error {}

/**
 * Offers a file's columns as typed until the screen, which runs beside DuckDB, finds a cell that
 * is not plain. `rowsSql` reads the body with the given types.
 */
export function screenedCells(
  body: Body,
  firstLine: number,
  rowsSql: (types: Record<string, string>) => string,
): TextTable['cells'] {
  const failed = new Set<number>();
  /** The forms that the whole body is known to have. */
  let passed: { forms: string[]; notes: ImportNote[] } | undefined;

  return (wanted) => {
    const forms = wanted.map((form, column) => (failed.has(column) ? undefined : form));
    async function confirm() {
      const isKnown = forms.every(
        (form, at) => !form || JSON.stringify(form) === passed?.forms[at],
      );
      if (passed && isKnown) return passed.notes;
      const screen = new Screen(body, [...forms]);
      if (!(await screen.run())) throw new IrregularCsv();
      const missed = [...forms.keys()].filter((column) => forms[column] && !screen.forms[column]);
      for (const column of missed) failed.add(column);
      passed = {
        forms: screen.forms.map((form) => JSON.stringify(form)),
        notes: screen.sawEmptyLine ? [note('empty_rows')] : [],
      };
      return missed.length === 0 ? passed.notes : undefined;
    }
    const types = forms.map((form, column) => [cellName(column), form?.type ?? 'VARCHAR']);
    const rows = rowsSql(Object.fromEntries(types));
    return {
      query: `FROM ${rows}`,
      numbered: `SELECT *, ordinality + ${firstLine - 1} AS row_number FROM ${rows} WITH ORDINALITY`,
      ready: new Set(forms.flatMap((form, column) => (form ? cellName(column) : []))),
      confirm,
    };
  };
}
