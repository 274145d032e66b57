import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isConnectionUrl, parseConnectionUrl } from './connection-url';

it('tells URLs from names and paths', () => {
  const texts = [
    'PostgreSQL://a',
    'mariadb://a',
    'trino://a',
    'sales.csv',
    'mysql',
    'https://a',
    'constructor://a',
  ];
  expect(texts.filter(isConnectionUrl)).toEqual(texts.slice(0, 3));
});

it('reads every part', () => {
  expect(
    parseConnectionUrl('postgresql://ann%40corp:p%2Fw@db.example:6543/销售?schemas=a,b'),
  ).toEqual({
    dialect: 'postgres',
    host: 'db.example',
    port: 6543,
    database: '销售',
    user: 'ann@corp',
    password: 'p/w',
    tls: 'verify',
    schemas: ['a', 'b'],
  });
});

it.each([
  ['postgres://a@localhost/d', { port: 5432, tls: 'off' }],
  ['mariadb://a@[::1]/d', { dialect: 'mysql', host: '::1', port: 3306, tls: 'off' }],
  ['mysql://a@127.0.0.1.example/d', { tls: 'verify' }],
  ['mysql://a@db/d?ssl-mode=REQUIRED', { tls: 'require' }],
  ['postgres://a@db/d?sslmode=disable', { tls: 'off' }],
  ['postgres://a@localhost/d?sslmode=verify-ca', { tls: 'verify' }],
  ['postgres://a@localhost/d?ca=PEM%2B', { tls: 'verify', ca: 'PEM+' }],
  ['trino://a@db/hive/sales?schema=archive', { port: 443, schemas: ['sales', 'archive'] }],
  ['trino://a@db/hive?SSL=false', { port: 8080, tls: 'off' }],
])('reads %s', (url, expected) => {
  expect(parseConnectionUrl(url)).toMatchObject(expected);
});

it.each([
  ['mysql://a@db/d?allowLoadLocalInfile=true', 'url_option_refused'],
  ['postgres://a@db/d?sslrootcert=/etc/passwd', 'url_option_refused'],
  ['postgres://a@db/d?sslmode=prefer', 'url_tls_invalid'],
  ['postgres://a@db/d?tls=verify&sslmode=disable', 'url_tls_invalid'],
  ['postgres://a@%2Fvar%2Frun/d', 'url_part_invalid'],
  ['postgres://a%00options%00x@db/d', 'url_part_invalid'],
  ['postgres://db/d', 'url_part_invalid'],
  ['postgres://a@db', 'url_part_invalid'],
  ['postgres://a@db:99999/d', 'url_malformed'],
  ['mysql://a@db/d/e', 'url_malformed'],
])('refuses %s', (url, code) => {
  expect(() => parseConnectionUrl(url)).toThrow(expect.objectContaining({ code }));
});

it('never lets an unescaped password into a message or another part', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'@/?#%:&=1[ '), maxLength: 4 });
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      let shown;
      try {
        shown = {
          ...parseConnectionUrl(`postgres://ann:${before}s3cret${after}@db/d`),
          password: '',
        };
      } catch (error) {
        shown = [error.name === 'Problem' || 's3cret', error.message, error.data];
      }
      expect(JSON.stringify(shown)).not.toContain('s3cret');
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
