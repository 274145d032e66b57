import { readFileSync } from 'node:fs';
import { read as parseWorkbook, type WorkBook } from '@e965/xlsx';
import { messageOf } from '@/lib/problem';
import { loadTextTable } from '@/server/intake/columns/load';
import { gridOf, layoutOf, sieveGrid } from '@/server/intake/layout/grid';
import { checkFileSize, checkUnpackedSize, MAX_DOCUMENT_BYTES } from '@/server/intake/limits';
import { fileProblem } from '@/server/intake/problems';
import type { InputFile, Reader, SourceTable } from '@/server/intake/source';
import { readSheet } from './sheet';
import { CellReader } from './sheet-cells';
import { zipEntries } from './zip';

const WORKBOOK_PART = /(^|[/\\])workbook\d*\.(xml|bin)$|^content\.xml$/i;

function openWorkbook({ path, name, size }: InputFile): WorkBook {
  checkFileSize(name, size, MAX_DOCUMENT_BYTES);
  const bytes = readFileSync(path);
  const damaged = fileProblem('file_damaged', { name, format: 'Excel' });
  if (bytes.toString('latin1', 0, 2) === 'PK') {
    const entries = zipEntries(bytes);
    if (!entries) throw damaged;
    checkUnpackedSize(
      name,
      entries.reduce((sum, entry) => sum + entry.size, 0),
    );
    if (!entries.some((entry) => WORKBOOK_PART.test(entry.name))) {
      throw fileProblem('file_not_a_table', { name });
    }
  } else if (bytes.includes('EncryptedPackage', 0, 'utf16le')) {
    throw fileProblem('file_locked', { name });
  }
  try {
    return parseWorkbook(bytes, {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
    });
  } catch (error) {
    throw /password|encrypt/i.test(messageOf(error))
      ? fileProblem('file_locked', { name })
      : damaged;
  }
}

export const read: Reader = async (file, bench) => {
  const workbook = openWorkbook(file);
  const reader = new CellReader(workbook.Workbook?.WBProps?.date1904 ? 1904 : 1900);
  return workbook.SheetNames.flatMap((name): SourceTable[] => {
    const sheet = workbook.Sheets[name];
    // The library passes over a sheet that it cannot parse.
    if (!sheet) throw fileProblem('file_damaged', { name: file.name, format: 'Excel' });
    const { rows, traits, notes } = readSheet(sheet, reader, file.name);
    const grid = gridOf(file.name, rows);
    if (grid.head.length === 0 || sheet['!type'] === 'chart') return [];
    const load: SourceTable['load'] = async (target) => {
      const table = await sieveGrid(bench, grid, layoutOf(grid, target), target);
      const columns = table.columns.map((column, index) => ({ ...column, ...traits[index] }));
      const allNotes = [...notes, ...table.notes];
      return loadTextTable(bench, { ...table, columns, notes: allNotes, decimalMark: '.' }, target);
    };
    return [{ name, load }];
  });
};
