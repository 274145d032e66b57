import { describe, expect, it } from 'vitest';
import type { TableSchema } from '@/lib/catalog/types';
import { effectivePolicy, type PolicyInput, rolesSchema, viewsSchema } from './policy';
import { bareView, visibleTables } from './policy-access';

describe('the schemas', () => {
  it.each([
    { tables: { customers: { hidden: ['phone'] } } },
    { tables: { customers: { hide: 'phone' } } },
    { tables: { orders: { rows: ' ' } } },
    { tables: { orders: { rows: null } } },
    { tables: 'any' },
    { tables: 'all', maxRows: 5 },
    { tables: 'all', max_rows: 0 },
    {},
  ])('refuse the role %j', (role) => {
    expect(rolesSchema.safeParse({ role }).success).toBe(false);
  });

  it('refuse a filter written on a view', () => {
    expect(viewsSchema.safeParse({ v: { sql: 'SELECT 1', rows: 'false' } }).success).toBe(false);
  });
});

describe('the key', () => {
  const keyOf = (input: PolicyInput) => effectivePolicy(input).key;
  const role = { tables: { a: { rows: 'region = :user.region', hide: ['x', 'y'] }, b: {} } };
  const base = { role, attributes: { region: 'East' } };

  it('ignores order, and attributes that no filter uses', () => {
    const reordered = { tables: { b: {}, a: { hide: ['y', 'x'], rows: 'region = :user.region' } } };
    expect(keyOf({ role: reordered, attributes: { team: '7', region: 'East' } })).toBe(keyOf(base));
  });

  it('differs with anything that changes what is seen', () => {
    const inputs: PolicyInput[] = [
      base,
      { role },
      { role, attributes: { region: 'West' } },
      { ...base, role: { ...role, max_rows: 5 } },
      { ...base, sensitive: { b: ['email'] } },
      { ...base, views: { v: { sql: 'SELECT 1' } } },
      { role: { tables: 'all' } },
      { role: 'unrestricted' },
      { role: undefined },
    ];
    expect(new Set(inputs.map(keyOf)).size).toBe(inputs.length);
  });
});

describe('visibleTables', () => {
  const table = (
    name: string,
    columns: string[],
    rest: Partial<TableSchema> = {},
  ): TableSchema => ({
    ...bareView(name),
    kind: 'table',
    rowEstimate: 9,
    columns: columns.map((name) => ({ name, type: 'text', nativeType: 'text' })),
    ...rest,
  });
  const tables = [
    table('people', ['id', 'email', 'card'], { primaryKey: ['id'] }),
    table('visits', ['person'], {
      foreignKeys: [{ columns: ['person'], table: 'people', references: ['id'] }],
    }),
    table('native', ['email'], { kind: 'view' }),
    table('contacts', ['email', 'card'], { kind: 'view', reads: ['people'] }),
  ];
  const views = { contacts: { sql: 'SELECT email, card FROM people' } };
  const sensitive = { people: ['email'] };
  const visible = (input: PolicyInput) =>
    visibleTables(tables, effectivePolicy({ views, ...input }));
  const outline = (input: PolicyInput) =>
    visible(input).map(
      ({ name, columns }) => `${name}(${columns.map((c) => c.name + (c.masked ? '*' : ''))})`,
    );

  it('shows the owner everything, and a role with no entry nothing', () => {
    expect(visible({ role: 'unrestricted', sensitive })).toEqual(tables);
    expect(visible({ role: undefined })).toEqual([]);
  });

  it('masks by default, through views too, and leaves out the database’s views', () => {
    expect(outline({ role: { tables: 'all' }, sensitive })).toEqual([
      'people(id,email*,card)',
      'visits(person)',
      'contacts(email*,card)',
    ]);
    expect(outline({ role: { tables: 'all' } })).toContain('native(email)');
  });

  it('lifts a default mask, but not a stated one', () => {
    const people = { unmask: ['email', 'card'], mask: ['card'] };
    expect(outline({ role: { tables: { people } }, sensitive })).toEqual([
      'people(id,email,card*)',
    ]);
  });

  it('keeps nothing that tells of what is hidden', () => {
    const role = {
      tables: { people: { hide: ['id', 'card'], rows: 'true' }, visits: {}, contacts: {} },
    };
    const [people, visits] = visible({ role });
    expect(outline({ role })).toEqual(['people(email)', 'visits(person)', 'contacts(email)']);
    expect(people).toMatchObject({ primaryKey: [], rowEstimate: undefined });
    expect(visits?.foreignKeys).toEqual([]);
    expect(
      JSON.stringify(visible({ role: { tables: { visits: {}, contacts: {} } } })),
    ).not.toContain('people');
  });

  it('drops a table whose rule names a column that is gone, and the views on it', () => {
    expect(
      outline({ role: { tables: { people: { hide: ['gone'] }, visits: {}, contacts: {} } } }),
    ).toEqual(['visits(person)']);
  });
});
