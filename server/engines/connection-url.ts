import { type Connection, connectionSchema } from '@/lib/connection';
import { defineProblems } from '@/lib/problem';

const urlProblem = defineProblems({
  url_malformed: {
    kind: 'invalid',
    en: 'The database URL must look like postgres://user:password@host:5432/database, or start with mysql:// or trino://. Percent-encode any @ / ? # or % in the password.',
    zh: '数据库地址应形如 postgres://用户:密码@主机:5432/数据库，也可以 mysql:// 或 trino:// 开头。密码中的 @ / ? # % 需进行百分号编码。',
  },
  url_part_invalid: {
    kind: 'invalid',
    en: 'The database URL has no valid {part}.',
    zh: '数据库地址中的 {part} 缺失或无效。',
  },
  url_option_refused: {
    kind: 'invalid',
    en: 'The database URL option “{name}” is not allowed. The options are: {allowed}.',
    zh: '不允许使用数据库地址选项“{name}”。可用选项：{allowed}。',
  },
  url_tls_invalid: {
    kind: 'invalid',
    en: 'Set TLS once in the database URL, as tls=off, tls=require or tls=verify.',
    zh: '请在数据库地址中只设置一次 TLS：tls=off、tls=require 或 tls=verify。',
  },
});

const DIALECTS = new Map<string, Connection['dialect']>([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['mysql', 'mysql'],
  ['mariadb', 'mysql'],
  ['trino', 'trino'],
]);

/** With the spellings that each server's own clients use. None of them falls back to plain text. */
const TLS_OPTIONS = ['tls', 'sslmode', 'ssl-mode', 'ssl'];
const TLS_MODES: [RegExp, Connection['tls']][] = [
  [/^(off|disabled?|false)$/i, 'off'],
  [/^required?$/i, 'require'],
  [/^(verify([-_](ca|full|identity))?|true)$/i, 'verify'],
];
const OPTIONS = [...TLS_OPTIONS, 'ca', 'schema', 'schemas'];

const dialectOf = (text: string) =>
  DIALECTS.get(/^\s*(\w+):\/\//.exec(text)?.[1]?.toLowerCase() ?? '');

export const isConnectionUrl = (text: string): boolean => dialectOf(text) !== undefined;

export const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|::1)$/i.test(host);

/** The errors of `URL` carry their input, so they never leave here. */
function partsOf(text: string) {
  try {
    const url = new URL(text.trim());
    // An unescaped password spills into these parts, where a message could repeat it.
    if (url.hash || `${url.pathname}${url.search}`.includes('@')) return undefined;
    return {
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: url.port,
      user: decodeURIComponent(url.username),
      password: decodeURIComponent(url.password),
      path: url.pathname.split('/').filter(Boolean).map(decodeURIComponent),
      options: new URLSearchParams([...url.searchParams].map(([k, v]) => [k.toLowerCase(), v])),
    };
  } catch {
    return undefined;
  }
}

function tlsOf(options: URLSearchParams, host: string): Connection['tls'] {
  const [stated, ...others] = TLS_OPTIONS.flatMap((name) => options.getAll(name));
  if (stated === undefined) return isLoopback(host) && !options.has('ca') ? 'off' : 'verify';
  const mode = TLS_MODES.find(([pattern]) => pattern.test(stated))?.[1];
  if (!mode || others.length > 0) throw urlProblem('url_tls_invalid');
  return mode;
}

export function parseConnectionUrl(text: string): Connection {
  const dialect = dialectOf(text);
  const parts = partsOf(text);
  if (!dialect || !parts || parts.path.length > (dialect === 'trino' ? 2 : 1)) {
    throw urlProblem('url_malformed');
  }
  const { host, user, password, options } = parts;
  const name = [...options.keys()].find((key) => !OPTIONS.includes(key));
  if (name !== undefined) {
    throw urlProblem('url_option_refused', { name, allowed: OPTIONS.join(', ') });
  }

  const tls = tlsOf(options, host);
  const usualPort = { postgres: 5_432, mysql: 3_306, trino: tls === 'off' ? 8_080 : 443 }[dialect];
  const [database, ...trinoSchema] = parts.path;
  const listed = options.getAll('schemas').flatMap((list) => list.split(','));
  const parsed = connectionSchema.safeParse({
    dialect,
    host,
    port: parts.port ? Number(parts.port) : usualPort,
    database,
    user,
    password,
    tls,
    ca: options.get('ca') ?? undefined,
    schemas: [...new Set([...trinoSchema, ...options.getAll('schema'), ...listed])],
  });
  if (parsed.success) return parsed.data;
  throw urlProblem('url_part_invalid', { part: String(parsed.error.issues[0]?.path[0]) });
}
