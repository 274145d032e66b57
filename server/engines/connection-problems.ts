import type { Connection } from '@/lib/connection';
import { defineProblems, isProblem, messageOf, type Problem } from '@/lib/problem';

const WORDINGS = {
  host_not_found: {
    kind: 'failed',
    en: 'The host “{host}” was not found. Check its spelling.',
    zh: '找不到主机“{host}”，请检查拼写。',
  },
  connection_refused: {
    kind: 'failed',
    en: '{host}:{port} refused the connection. Check the port, and that the server is running.',
    zh: '{host}:{port} 拒绝连接。请检查端口，并确认数据库已启动。',
  },
  connection_timeout: {
    kind: 'failed',
    en: '{host}:{port} did not answer in time. Check the address, and any firewall in between.',
    zh: '连接 {host}:{port} 超时。请检查地址以及沿途的防火墙。',
  },
  connection_lost: {
    kind: 'failed',
    en: 'The connection to the database was lost. Try again.',
    zh: '与数据库的连接已中断，请重试。',
  },
  login_refused: {
    kind: 'failed',
    en: 'The database refused the user “{user}”. Check the name and the password.',
    zh: '数据库拒绝了用户“{user}”，请检查用户名和密码。',
  },
  database_not_found: {
    kind: 'failed',
    en: 'The server has no database “{database}” that “{user}” may use.',
    zh: '服务器上没有用户“{user}”可以使用的数据库“{database}”。',
  },
  schema_not_found: {
    kind: 'failed',
    en: 'The database has no schema “{schema}” that “{user}” may use.',
    zh: '数据库中没有用户“{user}”可以使用的模式“{schema}”。',
  },
  tls_not_offered: {
    kind: 'failed',
    en: '{host}:{port} does not offer TLS. Turn it on at the server, or set TLS to “off” on a network that you trust.',
    zh: '{host}:{port} 未启用 TLS。请在服务器上启用；如果网络可信，也可将 TLS 设为“off”。',
  },
  tls_required: {
    kind: 'failed',
    en: '{host}:{port} accepts this login only over TLS. Set TLS to “verify”.',
    zh: '{host}:{port} 只接受通过 TLS 登录，请将 TLS 设为“verify”。',
  },
  certificate_not_trusted: {
    kind: 'failed',
    en: 'The certificate of {host} is not trusted: {reason}. Check the host name, or give the certificate of the authority that signed it.',
    zh: '{host} 的证书不受信任：{reason}。请检查主机名，或提供签发机构的 CA 证书。',
  },
  connection_failed: {
    kind: 'failed',
    en: 'Could not connect to {host}:{port}: {reason}',
    zh: '无法连接 {host}:{port}：{reason}',
  },
} as const;

type Cause = keyof typeof WORDINGS;

/** Patterns for an error's code and message, written `CODE: message`. The first match wins. */
export type Causes = [RegExp, Cause][];

const NETWORK_CAUSES: Causes = [
  [/^(ENOTFOUND|EAI_AGAIN|EAI_FAIL):/, 'host_not_found'],
  [/^ECONNREFUSED:/, 'connection_refused'],
  [/^ETIMEDOUT:/, 'connection_timeout'],
  // Node's code for each fault differs, and mysql2 overwrites it.
  [/^(?!\d)\w+: .*certificate/i, 'certificate_not_trusted'],
];

export function connectionProblem(
  cause: Cause,
  { host, port, user, database }: Connection,
  details: { reason?: string; schema?: string } = {},
): Problem {
  return defineProblems(WORDINGS)(cause, { host, port: String(port), user, database, ...details });
}

export const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Names the cause of a failure to connect, by the driver's `causes` and then the network's. */
export function explainFailure(error: unknown, connection: Connection, causes: Causes): Problem {
  if (isProblem(error)) return error;
  const text = `${codeOf(error)}: ${messageOf(error)}`;
  const cause = [...causes, ...NETWORK_CAUSES].find(([pattern]) => pattern.test(text))?.[1];
  const reason = messageOf(error) || codeOf(error);
  return connectionProblem(cause ?? 'connection_failed', connection, { reason });
}
