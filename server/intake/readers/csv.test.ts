import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import {
  importContents,
  newFolder,
  query,
  read,
  readFiles,
  refusal,
} from '@/server/intake/testing/read';

describe('encodings', () => {
  it.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['gbk', false],
    ['gb18030', false],
  ])('reads Chinese in %s (byte order mark: %s)', async (encoding, addBOM) => {
    const { all } = await read(iconv.encode('城市,金额\n苏州,8', encoding, { addBOM }));
    expect(all).toEqual([
      ['城市', '金额'],
      ['苏州', 8],
    ]);
  });

  it('reads a short GBK file that ends in Ctrl-Z', async () => {
    const { all } = await read(iconv.encode('城市,金额\r\n苏州,8\r\n\x1a', 'gbk'));
    expect(all.slice(1)).toEqual([['苏州', 8]]);
  });

  it('reads Windows-1252', async () => {
    const { all, codes } = await read(iconv.encode('café;prix\nCrème;5 €', 'windows-1252'));
    expect(all).toEqual([
      ['café', 'prix'],
      ['Crème', 5],
    ]);
    expect(codes).toContain('encoding');
  });
});

describe('separators and quotes', () => {
  it.each([
    'a;b\nx;1\ny;2\n',
    'a\tb\r\nx\t1\r\ny\t2',
    'a|b\rx|1\ry|2\r',
    'sep=;\na;b\nx;1\ny;2',
    'a,b\r\nx,1\ny,2\r\n',
    'a, b\n"x", 1\ny, "2"',
    'a,b\r\nx,1\r\ny,2\r\n\x1a',
    'a,b\nx,1\ny,2\x1a',
    'Sales, 2026\na;b\nx;1,0\ny;2,0',
  ])('reads %j', async (content) => {
    expect((await read(content)).all).toEqual([
      ['a', 'b'],
      ['x', 1],
      ['y', 2],
    ]);
  });

  it('keeps what is quoted in one cell', async () => {
    const { values } = await read('n,text\n1,"a,b;c"\n2,"say ""hi"""\n3,"x\r\ny"\n4,5" pipe');
    expect(values).toEqual(['a,b;c', 'say "hi"', 'x\r\ny', '5" pipe']);
  });

  it('takes text out of its wrapper for Excel, and leaves formulas alone', async () => {
    const { values } = await read('n,v\n1,="00123"\n2,"=""4"""\n3,=""\n4,="a"&"b"');
    expect(values).toEqual(['00123', '4', null, '="a"&"b"']);
  });

  it('reads the row numbers that R leaves out of the header', async () => {
    expect((await read('"city","n"\n"1","Oslo",5\n"3","Rome",NA\n')).all).toEqual([
      ['column_1', 'city', 'n'],
      [1, 'Oslo', 5],
      [3, 'Rome', null],
    ]);
    const rows = Array.from({ length: 20_000 }, (_, at) => `"${at + 1}",7\n`);
    const { all } = await read(`"n"\n${rows.join('')}`);
    expect([all[0], all[1], all.length]).toEqual([['column_1', 'n'], [1, 7], 20_001]);
  });

  it.each(['"a","b"\n"Oslo",1,2\n"Rome",3,4', 'a,b\n1,x,2\n2,y,4'])(
    'does not guess which column of %j has no name',
    async (content) => {
      expect((await refusal(read(content))).message).toContain('row names, as R writes them');
    },
  );

  it('reads a single column', async () => {
    expect((await read('amount\n1,5\n2,25')).values).toEqual([1.5, 2.25]);
    expect((await read('name\nAda\nLee, Bo\nCy')).values).toEqual(['Ada', 'Lee, Bo', 'Cy']);
  });

  it('names the line of a quote that is never closed', async () => {
    const { message } = await refusal(read('a,b\n1,x\n2,"y\n3,z\n'));
    expect(message).toContain('on line 3 of “t.csv”');
  });
});

describe('a long file', () => {
  const ROWS = 12_000;
  const SUM = ROWS * 7;
  const HEADER = 'id,day,name,amount';
  const line = (index) => `${index},2026-01-05,name ${index},7`;

  /** The file with one line, far from both ends, swapped for `middle`. */
  function long(middle = line(6_000), lineOf = line) {
    const lines = Array.from({ length: ROWS }, (_, index) => lineOf(index));
    return `${[HEADER, ...lines.with(6_000, middle)].join('\n')}\n`;
  }

  async function summary(content, choices = {}) {
    const { database, tables, questions } = await importContents(
      [{ name: 't.csv', content }],
      choices,
    );
    const [[, [sum]], [, middle]] = await query(
      database.path,
      'SELECT sum(TRY_CAST(amount AS DOUBLE)) FROM t',
      'FROM t LIMIT 1 OFFSET 6000',
    );
    const [{ rows, notes }] = tables;
    return { rows, sum, middle, questions, notes, codes: notes.map(({ code }) => code) };
  }

  it.each([
    ['6000,2026-01-05,x,2.5', [6000, '2026-01-05', 'x', 2.5], []],
    ['6000,2026-01-05,x,"1,234.5"', [6000, '2026-01-05', 'x', 1234.5], ['numbers']],
    ['6000,N/A,x,-', [6000, null, 'x', null], ['missing_markers']],
    ['6000,2026-01-05, x\u00a0, 7 ', [6000, '2026-01-05', 'x', 7], ['trimmed']],
    ['06000,2026-01-05,x,7', ['06000', '2026-01-05', 'x', 7], ['identifiers']],
    ['6000,2026-01-05 09:30,x,7', [6000, '2026-01-05T09:30:00', 'x', 7], []],
    ['6000,2026-01-05,"a\n""b""",7', [6000, '2026-01-05', 'a\n"b"', 7], []],
    ['6000,2026-01-05,"a" b,7', [6000, '2026-01-05', '"a" b', 7], []],
    ['6000,2026-01-05,x,7\r', [6000, '2026-01-05', 'x', 7], []],
    ['="06000",2026-01-05,x,7', ['06000', '2026-01-05', 'x', 7], ['identifiers']],
    ['6000,2026-01-05,="007",7', [6000, '2026-01-05', '007', 7], []],
    ['6000,2026-01-05,"=""007""",7', [6000, '2026-01-05', '007', 7], []],
    ['6000,2026-01-05,x, $ - ', [6000, '2026-01-05', 'x', 0], ['trimmed', 'numbers']],
    ['6000,2026-01-05', [6000, '2026-01-05', null, null], ['short_rows']],
    [',,,\n6000,2026-01-05,x,7', [6000, '2026-01-05', 'x', 7], ['empty_rows']],
    [`${HEADER}\n6000,2026-01-05,x,7`, [6000, '2026-01-05', 'x', 7], ['repeated_headers']],
    [',,Subtotal,42000\n6000,2026-01-05,x,7', [6000, '2026-01-05', 'x', 7], ['total_rows']],
  ])('notices a late %j', async (late, middle, codes) => {
    expect(await summary(long(late))).toMatchObject({ rows: ROWS, middle, codes, questions: [] });
  });

  it.each(['unknown', '0x1F', '1_000', '1e2'])(
    'asks about a late %s, naming its row',
    async (odd) => {
      const content = long(`6000,2026-01-05,x,${odd}`);
      const { rows, questions } = await summary(content);
      expect(rows).toBe(ROWS);
      expect(questions[0].text.en).toBe(`“amount” holds numbers, but row 6002 has “${odd}”.`);
      const answered = await summary(content, { whenAmbiguous: { oddValuesAsMissing: true } });
      expect(answered).toMatchObject({ rows: ROWS, sum: SUM - 7, questions: [] });
    },
  );

  it('asks about a late day that does not exist', async () => {
    const { questions } = await summary(long('6000,2026-02-29,x,7'));
    expect(questions[0].text.en).toBe('“day” holds dates, but row 6002 has “2026-02-29”.');
  });

  it('reads quoted cells and one of several megabytes', async () => {
    const text = 'a "b"\n'.repeat(400_000).trim();
    const quoted = (index, name = 'x') => `"${index}","2026-01-05","${name}","7"`;
    const content = long(quoted(6_000, text.replaceAll('"', '""')), quoted);
    const { sum, middle } = await summary(content);
    expect([sum, middle[2] === text]).toEqual([SUM, true]);
  });

  it('lets one late date settle the order of all', async () => {
    const content = long('6000,01/25/2026,x,7', (index) => `${index},02/03/2026,x,7`);
    const { database } = await importContents([{ name: 't.csv', content }]);
    expect((await query(database.path, 'SELECT max(day) FROM t'))[0][1]).toEqual(['2026-02-03']);
  });

  it('keeps a column that has neither a name nor an early value', async () => {
    const content = long(`${line(6_000)},late`, (index) => `${line(index)},`);
    const { middle } = await summary(content.replace(HEADER, `${HEADER},`));
    expect(middle.at(-1)).toBe('late');
  });

  it('leaves out its title, total and footnote', async () => {
    const content = `Report\n\n${long()}Total,,,${SUM}\n\nSource: finance\n`.replaceAll(
      '\n',
      '\r\n',
    );
    const { rows, sum, notes } = await summary(content);
    expect([rows, sum]).toEqual([ROWS, SUM]);
    expect(notes.find(({ code }) => code === 'total_rows').text.en).toContain(`row ${ROWS + 4}`);
  });

  it('finds the encoding of text that starts late', async () => {
    const { middle } = await summary(iconv.encode(long('6000,2026-01-05,苏州市工业园区,7'), 'gbk'));
    expect(middle[2]).toBe('苏州市工业园区');
  });

  it('names the line of a late long row', async () => {
    const { message } = await refusal(summary(long('6000,2026-01-05,x,7,8')));
    expect(message).toContain('Line 6002');
  });

  it('refuses a mix of encodings', async () => {
    const content = Buffer.concat([
      Buffer.from(long('1,,苏州,7')),
      iconv.encode('2,,苏州,7\n', 'gbk'),
    ]);
    expect((await refusal(summary(content))).code).toBe('mixed_encodings');
  });

  it('reads that one file, whatever its name', async () => {
    const folder = newFolder();
    const name = `销售 'a' "b" [1]*?.CSV`;
    writeFileSync(join(folder, name), long());
    writeFileSync(join(folder, `销售 'a' "b" 1xx.CSV`), long());
    const table = await readFiles([{ name, path: join(folder, name) }]);
    expect(table).toMatchObject({ name: `销售 'a' "b" [1]*?`, rows: ROWS });
  });
});
