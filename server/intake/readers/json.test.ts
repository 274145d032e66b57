import { describe, expect, it } from 'vitest';
import { read, refusal } from '@/server/intake/testing/read';

const RECORDS = [
  { id: 1, day: '2026-01-05', user: { name: '甲', home: { city: 'Oslo' } }, price: 1.234 },
  { id: 2, user: null, price: 2.5, tags: ['a'] },
];
const TABLE = [
  ['id', 'day', 'user.name', 'user.home.city', 'price', 'tags'],
  [1, '2026-01-05', '甲', 'Oslo', 1.234, null],
  [2, null, null, null, 2.5, '["a"]'],
];
const lines = RECORDS.map((record) => JSON.stringify(record));

describe('JSON', () => {
  it.each([
    ['an array', 't.json', JSON.stringify(RECORDS, null, 2)],
    ['an array with a byte order mark', 't.json', `\ufeff${JSON.stringify(RECORDS)}`],
    ['UTF-16', 't.json', Buffer.from(`\ufeff${JSON.stringify(RECORDS)}`, 'utf16le')],
    ['a wrapped array', 't.json', JSON.stringify({ count: 2, errors: [], data: RECORDS })],
    ['a deeply wrapped array', 't.json', JSON.stringify({ result: { items: RECORDS } }, null, 1)],
    ['lines', 't.jsonl', `${lines.join('\r\n\r\n')}\r\n`],
    ['lines under another name', 't.csv', lines.join('\n')],
    [
      'objects one after another',
      't.json',
      RECORDS.map((r) => JSON.stringify(r, null, 1)).join('\n'),
    ],
  ])('reads %s', async (_, name, content) => {
    expect(await read(content, name)).toMatchObject({ name: 't', all: TABLE });
  });

  it('makes a table of each list, and says what else there was', async () => {
    const { tables } = await read('{"v": 1, "a": [{"x": 1}], "b": [{"y": 2}]}', 't.json');
    expect(tables).toMatchObject([
      { name: 'a', values: [1], codes: ['other_members'] },
      { name: 'b', values: [2] },
    ]);
  });

  it('reads rows that are arrays, and a lone object', async () => {
    expect((await read('[["a","b"],[1,null]]', 't.json')).all).toEqual([
      ['a', 'b'],
      [1, null],
    ]);
    expect((await read('{"a": 1, "b": [2]}', 't.json')).all).toEqual([
      ['a', 'b'],
      [1, '[2]'],
    ]);
  });

  it.each([
    ['lists', '{"a": [1, null], "b/c": ["x", "y"]}'],
    ['objects keyed by row', '{"a": {"0": 1, "1": null}, "b/c": {"0": "x", "1": "y"}}'],
  ])('reads columns that are %s', async (_, content) => {
    expect((await read(content, 't.json')).all).toEqual([
      ['a', 'b/c'],
      [1, 'x'],
      [null, 'y'],
    ]);
  });

  it('reads names that are split from their rows, and an index that says something', async () => {
    const split = {
      columns: ['a', 2026, 'a'],
      data: [
        ['x', 1.234, null],
        ['y', 2, 3],
      ],
    };
    const readWith = (more) => read(JSON.stringify({ ...split, ...more }), 't.json');
    const all = [['a', '2026', 'a_2'], ...split.data];
    expect(await readWith({})).toMatchObject({ all, codes: [] });
    expect(await readWith({ index: [0, 1], v: 1 })).toMatchObject({
      all,
      codes: ['other_members'],
    });
    const indexed = await readWith({ index: ['p', 'q'] });
    expect(indexed.all.map(([first]) => first)).toEqual(['index', 'p', 'q']);
    expect((await readWith({ columns: ['a'] })).values).toEqual([null, 3]);
  });

  it('reads records under keys, and does not pair lists of unequal length', async () => {
    const keyed = '{"u\\"1": {"key": "x", "n": 1}, "u2": {"key": "y", "n": 2}}';
    expect((await read(keyed, 't.json')).all).toEqual([
      ['_key', 'key', 'n'],
      ['u"1', 'x', 1],
      ['u2', 'y', 2],
    ]);
    expect((await read('{"a": [1, 2], "b": [3]}', 't.json')).values).toEqual(['[3]']);
  });

  it('keeps odd keys in order and long numbers exact', async () => {
    const record = '{"b":9007199254740993,"2026":0.12345678901234567891,"a/b":"007","B":"x"}';
    for (const content of [`[${record}]`, `{"data":[${record}]}`]) {
      expect((await read(content, 't.json')).all).toEqual([
        ['b', '2026', 'a/b', 'B_2'],
        ['9007199254740993', '0.12345678901234567891', '007', 'x'],
      ]);
    }
  });

  it('notices a late key and a late odd value', async () => {
    const records = Array.from({ length: 1_000 }, (_, n) => ({ n }));
    const content = JSON.stringify([...records, { n: 'many', late: true }]);
    const { all, questions } = await read(content, 't.json');
    expect(all.at(-1)).toEqual(['many', true]);
    expect(questions[0].text.en).toContain('row 1001 has “many”');
  });

  it('says what is wrong with it', async () => {
    const broken = await refusal(read(`${lines.join('\n')}\n{"id": oops}`, 't.jsonl'));
    expect(broken.message).toMatch(
      /^“t.jsonl” is not valid JSON: unexpected character, at line \d$/,
    );
    expect((await refusal(read('[{"a": 1}, {"a"', 't.json'))).code).toBe('invalid_json');
    expect((await refusal(read('// made\n[{"a": 1}]', 't.json'))).code).toBe('text_before_json');
    expect((await refusal(read('[]', 't.json'))).code).toBe('file_empty');
    expect((await refusal(read('{"data": []}', 't.json'))).code).toBe('file_empty');
  });
});
