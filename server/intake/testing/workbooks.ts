import { utils, write } from '@e965/xlsx';

/** Sheets by name, each a list of rows or `{ rows, merges, origin }`. */
export function workbook(sheets, { bookType = 'xlsx', date1904 = false } = {}) {
  const book = utils.book_new();
  book.Workbook = { WBProps: { date1904 } };
  for (const [name, given] of Object.entries(sheets)) {
    const { rows, merges = [], origin } = Array.isArray(given) ? { rows: given } : given;
    const sheet = utils.aoa_to_sheet(rows, origin && { origin });
    sheet['!merges'] = merges.map(utils.decode_range);
    utils.book_append_sheet(book, sheet, name);
  }
  return write(book, { type: 'buffer', bookType, compression: true });
}

export const formatted = (v, z) => ({ t: 'n', v, z });
