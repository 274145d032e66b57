import { readFileSync } from 'node:fs';
import { read as parseWorkbook, type WorkBook } from '@e965/xlsx';
import { messageOf } from '@/lib/problem';
import { loadTextTable } from '@/server/intake/columns/load';
import { gridOf, layoutOf, sieveGrid } from '@/server/intake/layout/grid';
import { filledCells } from '@/server/intake/layout/rows';
import { checkFileSize, checkUnpackedSize, MAX_DOCUMENT_BYTES } from '@/server/intake/limits';
import { note } from '@/server/intake/notes';
import { fileProblem } from '@/server/intake/problems';
import { type InputFile, type Reader, type Target, withNotes } from '@/server/intake/source';
import { readSheet } from './sheet';
import { CellReader } from './sheet-cells';
import { zipEntries } from './zip';

const WORKBOOK_PART = /(^|[/\\])workbook\d*\.(xml|bin)$|^content\.xml$/i;
const DATA_FILE = /\.([ct]sv|xlsx?|jsonl?|parquet)$/i;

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
      const holdsData = entries.some((entry) => DATA_FILE.test(entry.name));
      throw fileProblem(holdsData ? 'file_compressed' : 'file_not_a_table', { name });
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
  const dateSystem = workbook.Workbook?.WBProps?.date1904 ? 1904 : 1900;
  const reader = new CellReader(dateSystem);
  const sheets = workbook.SheetNames.flatMap((name) => {
    const source = workbook.Sheets[name];
    // The library passes over a sheet that it cannot parse.
    if (!source) throw fileProblem('file_damaged', { name: file.name, format: 'Excel' });
    const sheet = readSheet(source, reader, file.name);
    const grid = gridOf(file.name, sheet.rows);
    const isRemark = grid.head.flatMap(filledCells).length === 1;
    return grid.head.length === 0 || source['!type'] === 'chart'
      ? []
      : { ...sheet, name, grid, isRemark };
  });

  const remarks = sheets.every(({ isRemark }) => isRemark)
    ? []
    : sheets.filter(({ isRemark }) => isRemark);
  const names = remarks.map(({ name }) => name).join(', ');
  const tables = sheets.filter((sheet) => !remarks.includes(sheet));
  return tables.map(({ name, grid, traits, notes }, index) => {
    async function load(target: Target) {
      const table = await sieveGrid(bench, grid, layoutOf(grid, target), target);
      const columns = table.columns.map(({ header, unit }, at) => ({
        header,
        storesNumbers: traits[at]?.storesNumbers,
        unit: traits[at]?.unit ?? unit,
      }));
      return loadTextTable(bench, { ...table, columns, dateSystem, decimalMark: '.' }, target);
    }
    const leftOut = names && index === 0 ? [note('remark_sheets', { names })] : [];
    return withNotes({ name, load }, [...leftOut, ...notes]);
  });
};
