import { CFB } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { read, refusal } from '@/server/intake/testing/read';
import { formatted, workbook } from '@/server/intake/testing/workbooks';

const readSheet = (sheet, options?) => read(workbook({ Sheet1: sheet }, options), 't.xlsx');

describe.each(['xlsx', 'xls'])('a workbook in %s', (bookType) => {
  it('gives a table for each filled sheet, and joins a merged header', async () => {
    const rows = [
      ['店', '销量', null],
      [null, '一月', '二月'],
      ['甲', 3, 4],
    ];
    const sheets = { 门店: { rows, merges: ['A1:A2', 'B1:C1'] }, Blank: [], Other: [['a'], [1]] };
    const { tables } = await read(workbook(sheets, { bookType }), 'book.xls');
    expect(tables.map(({ name }) => name)).toEqual(['门店', 'Other']);
    expect(tables[0].all).toEqual([
      ['店', '销量 一月', '销量 二月'],
      ['甲', 3, 4],
    ]);
  });

  it.each([
    [false, 46027],
    [true, 44565],
  ])('reads date serials (1904 system: %s)', async (date1904, serial) => {
    const cells = [
      formatted(serial, 'm/d/yy'),
      formatted(serial + 0.395833333333, 'yyyy"年"m"月"d"日" hh:mm'),
      formatted(0.75, 'h:mm'),
      formatted(1.5, '[h]:mm'),
    ];
    const { all } = await readSheet([['day', 'at', 'time', 'spent'], cells], {
      bookType,
      date1904,
    });
    expect(all[1]).toEqual(['2026-01-05', '2026-01-05T09:30:00', '18:00:00', '36:00:00']);
  });
});

describe('a sheet', () => {
  it('is named after the file when it is alone, and is found at C4 under a title', async () => {
    const rows = [
      ['Sales 2026'],
      [],
      ['region', 'city', 'n'],
      ['East', 'A', 1],
      [null, 'B', 2],
      ['合计', null, 3],
      ['Source: finance'],
    ];
    const merges = ['C4:E4', 'C7:C8', 'C9:D9', 'C10:E10'];
    const table = await readSheet({ rows, merges, origin: 'C4' });
    expect(table).toMatchObject({ name: 't', headerRow: 6 });
    expect(table.all).toEqual([
      ['region', 'city', 'n'],
      ['East', 'A', 1],
      ['East', 'B', 2],
    ]);
  });

  it('is not counted when it holds one remark', async () => {
    const book = workbook({ About: [['Exported in May']], Data: [['a'], [1]] });
    const { tables } = await read(book, 't.xlsx');
    expect(tables).toMatchObject([{ name: 't', values: [1], codes: ['remark_sheets'] }]);
  });

  it('joins a header of years', async () => {
    const rows = [
      ['shop', 'sales', null],
      [null, 2025, 2026],
      ['A', 3, 4],
      ['B', 5, 6],
    ];
    const { all } = await readSheet({ rows, merges: ['A1:A2', 'B1:C1'] });
    expect(all[0]).toEqual(['shop', 'sales 2025', 'sales 2026']);
  });

  it('reads formulas, errors, formats and numbers stored as text', async () => {
    const { all, columns } = await readSheet([
      ['sum', 'text', 'share', 'price', 'code', 'small', 'flag'],
      [
        { t: 'n', f: '0.1+0.2', v: 0.1 + 0.2 },
        '1,200',
        formatted(0.125, '0.0%'),
        formatted(5, '"¥"#,##0'),
        formatted(42, '00000'),
        1.234,
        true,
      ],
      [{ t: 'e', v: 0x07 }, 7, formatted(1, '0%'), formatted(6, '"¥"#,##0'), '00007', 2.345, false],
    ]);
    expect(all.slice(1)).toEqual([
      [0.3, 1200, 0.125, 5, '00042', 1.234, true],
      [null, 7, 1, 6, '00007', 2.345, false],
    ]);
    expect(columns.slice(2, 4).map(({ unit }) => unit)).toEqual(['%', '¥']);
  });

  it('says when a formula has no saved value', async () => {
    const { all, codes } = await readSheet([
      ['a', 'b'],
      [1, { t: 'n', f: 'A2*2' }],
    ]);
    expect(all[1]).toEqual([1, null]);
    expect(codes).toContain('unsaved_formulas');
  });

  it('takes its name as a label only', async () => {
    const name = 'a"; DROP TABLE t; --';
    const { tables } = await read(workbook({ t: [['a'], [1]], [name]: [['b'], [2]] }), 'x.xlsx');
    expect(tables).toMatchObject([
      { name: 't', values: [1] },
      { name, values: [2] },
    ]);
  });
});

describe('a workbook that cannot be read', () => {
  const good = workbook({ Sheet1: [['a'], [1]] });
  const codeOf = async (content) => (await refusal(read(content, 't.xlsx'))).code;

  function container(fileType, ...names) {
    const archive = CFB.utils.cfb_new();
    for (const name of names) CFB.utils.cfb_add(archive, name, Buffer.alloc(64, 1));
    return CFB.write(archive, { type: 'buffer', fileType });
  }

  it('is told to be locked, damaged, empty or something else', async () => {
    expect(await codeOf(container('cfb', 'EncryptionInfo', 'EncryptedPackage'))).toBe(
      'file_locked',
    );
    expect(await codeOf(good.subarray(0, good.length / 2))).toBe('file_damaged');
    expect(await codeOf(workbook({ Sheet1: [] }))).toBe('file_empty');
    expect(await codeOf(container('zip', 'word/document.xml'))).toBe('file_not_a_table');
    expect(await codeOf(container('zip', 'sales.csv'))).toBe('file_compressed');
  });

  it('is refused by its unpacked size, before it is unpacked', async () => {
    const bomb = Buffer.from(good);
    bomb.writeUInt32LE(2 ** 31, bomb.indexOf('PK\x01\x02', 0, 'latin1') + 24);
    expect(await codeOf(bomb)).toBe('file_unpacks_too_large');
  });
});
