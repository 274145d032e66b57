import { describe, expect, it } from 'vitest';
import { read, refusal } from '@/server/intake/testing/read';

const BODY = 'name,city,amount\nAda,Oslo,500\nBo,Rome,700\n';
const CLEAN = [
  ['name', 'city', 'amount'],
  ['Ada', 'Oslo', 500],
  ['Bo', 'Rome', 700],
];

describe('what surrounds a table', () => {
  it.each([
    ['a title', `Sales report 2026\n\n${BODY}`, 'title_rows'],
    ['a padded title', `Sales report 2026,,\n,,\n${BODY}`, 'title_rows'],
    ['a title with a comma', `Sales, by city\n${BODY}`, 'title_rows'],
    ['particulars', `Report\nDate:,2026-01-05\nBy:,Finance\n${BODY}`, 'title_rows'],
    ['comments', `# made by a, b, c, d\n${BODY.replace('Bo', '# later\nBo')}`, 'footnote_rows'],
    ['empty rows', `\n\n${BODY.replace('Bo', '\n,,\n , ,\nBo')}\n\n`, 'empty_rows'],
    ['trailing separators', BODY.replaceAll('\n', ',\n'), 'empty_columns'],
    ['a start at C4', `,,,,\n,,,,\n,,,,\n${BODY.replace(/^(?=.)/gm, ',,')}`, 'empty_columns'],
    ['a total', `${BODY}Total,,1200`, 'total_rows'],
    ['a stale total', `${BODY}TOTAL,,1300`, 'total_rows'],
    ['a Chinese total', `${BODY}合 计,-,"1,200"`, 'total_rows'],
    ['a total in the second column', `${BODY},Total:,1200`, 'total_rows'],
    ['a total first', BODY.replace('Ada', 'Total,,1200\nAda'), 'total_rows'],
    ['a total and an average', `${BODY}Total,,1200\nAverage,,600`, 'total_rows'],
    [
      'subtotals',
      `${BODY.replace('Bo', 'Ada Total,,500\nBo')}Bo,小计,700\n总计,,1200`,
      'total_rows',
    ],
    ['a footnote', `${BODY}Source: finance`, 'footnote_rows'],
    ['a footnote with commas', `${BODY}Source: a, b, c, d`, 'footnote_rows'],
    ['a sentence', `${BODY}All figures are before tax and fees,,`, 'footnote_rows'],
    [
      'a total and notes',
      `${BODY}\nTotal,,1200\n\n注：含税\n制表人：甲,,审核：乙`,
      'footnote_rows',
    ],
    ['a rule and a count', `${BODY}--------\n共2笔记录`, 'footnote_rows'],
    ['a code fence', `\`\`\`csv\n${BODY}\`\`\``, 'footnote_rows'],
    ['a row of units', BODY.replace('Ada', ',-,(kg)\nAda'), 'units_row'],
    ['a repeated header', BODY.replace('Bo', 'name,city,amount\nBo'), 'repeated_headers'],
  ])('leaves out %s, and says so', async (_, content, code) => {
    const { all, codes } = await read(content);
    expect(all).toEqual(CLEAN);
    expect(codes).toContain(code);
  });

  it('has nothing to say about a clean file', async () => {
    expect(await read(BODY)).toMatchObject({ all: CLEAN, notes: [], rows: 2, headerRow: 1 });
  });

  it.each([
    ['name,amount\nA,10\nB,20\nTotal,30', 2],
    ['name,amount\nA,10\nB,20\nC,5\n,35', 3],
    ['month,amount\n1,10\n2,20\n3,5\nTotal,35', 3],
    ['name;amount\nA;1.000,5\nB;2,25\nTotal;1.002,75', 2],
    ['name,amount\nA,10\nB,20\nTotal,5', 3],
    ['name,amount\nA,10\nB,20\nTotal,500', 3],
    ['name,amount\nTotal,5\nA,10\nB,20', 3],
    ['name,amount\nA,1\nTotal,1\nB,5', 3],
    ['id,name,amount\n1,A,10\n2,B,20\n3,Total,30', 3],
    [`${BODY}Total,Paris,1200`, 3],
    [`${BODY}Total,,300`, 3],
    [`${BODY}Total Energies,,9000`, 3],
    [`${BODY}Cy,,`, 3],
    [`${BODY}Cy Young`, 3],
    [`${BODY}Note: call back,Oslo,5`, 3],
    ['event\nOpened\nUpdated by Bo', 2],
    ['rating,votes\nGood,5\nPoor,1\nAverage,3', 3],
  ])('tells totals from data in %j', async (content, rows) => {
    expect((await read(content)).rows).toBe(rows);
  });

  it('keeps the closing rows when told to', async () => {
    const { all } = await read(`${BODY}Total,,1200`, 't.csv', {
      tables: { t: { keepFooter: true } },
    });
    expect(all.at(-1)).toEqual(['Total', null, 1200]);
  });
});

describe('headers', () => {
  it.each([
    [
      ' Name ,"Unit\nprice (USD)",select,3m.avg\na,1,2,3',
      ['Name', 'Unit price (USD)', 'select', '3m.avg'],
    ],
    ['region,2025,2026\nEast,1990,2010', ['region', '2025', '2026']],
    ['Plan\nregion,2025,2026\nEast,1,2\nWest,3,4', ['region', '2025', '2026']],
    ['item,2026-01-01,2026-02-01\nTea,1,2', ['item', '2026-01-01', '2026-02-01']],
    ['size,1,2,3\nS,9,4,7', ['size', '1', '2', '3']],
    ['amount,amount,\n1,2,3', ['amount', 'amount_2', 'column_3']],
    ['a,A,a_2\n1,2,3', ['a', 'A_3', 'a_2']],
    [',value\n0,5\n1,6', ['column_1', 'value']],
    ['name,empty,n\na,,1', ['name', 'empty', 'n']],
    ['店,销量,\n,一月,二月\n甲,3,4', ['店', '销量 一月', '销量 二月']],
    ['Staff\n\nname,city\nAda,Oslo\nBo,Rome', ['name', 'city']],
    ['name,city,\nAda,Oslo,x\nBo,Rome,y', ['name', 'city', 'column_3']],
    ['Exported by,Finance\n\nname,n\nAda,1\nBo,2', ['name', 'n']],
    ['name,n\n\nAda,1\n\nBo,2', ['name', 'n']],
    ['c1,c0,cells,row_number\n1,2,x,y', ['c1', 'c0', 'cells', 'row_number']],
    ['Ada,2026-01-05,5\nBo,2026-01-06,7', ['column_1', 'column_2', 'column_3']],
  ])('names the columns of %j', async (content, names) => {
    expect((await read(content)).all[0]).toEqual(names);
  });

  it('loses no first row that has a word among its numbers', async () => {
    const { all } = await read('name,n,\nAda,unknown,x\nBo,1,y\nCy,2,z');
    expect(all[1]).toEqual(['Ada', 'unknown', 'x']);
  });

  it("takes the user's header row", async () => {
    const withHeader = (headerRow) =>
      read('a,b\nc,d\ne,f', 't.csv', { tables: { t: { headerRow } } });
    expect((await withHeader(2)).all).toEqual([
      ['c', 'd'],
      ['e', 'f'],
    ]);
    expect(await withHeader(0)).toMatchObject({ rows: 3, headerRow: 0 });
    expect((await refusal(withHeader(9))).code).toBe('no_such_header_row');
  });

  it('makes an empty table of a header alone', async () => {
    expect(await read('a,b\n')).toMatchObject({ all: [['a', 'b']], rows: 0 });
    expect(await read('Report\n\na,b\n')).toMatchObject({ all: [['a', 'b']], rows: 0 });
  });
});

describe('ragged rows', () => {
  it('pads a short one', async () => {
    const { all, codes } = await read('a,b,c\n1,2\n3,4,5');
    expect(all[1]).toEqual([1, 2, null]);
    expect(codes).toEqual(['short_rows']);
  });

  it.each([
    ['a,b\n"x\ny",1\nz,2,3\nw,4', 4],
    ['a,b\nx,y,z\np,q', 2],
    ['a,b\nx,1\nz,2,3', 3],
  ])('names the line of a long one in %j', async (content, line) => {
    const { message } = await refusal(read(content));
    expect(message).toContain(`Line ${line} of “t.csv” has 3 cells, but the header has 2.`);
  });
});
