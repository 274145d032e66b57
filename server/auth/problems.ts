import { defineProblems } from '@/lib/problem';

const RETRY = 'Try again in {seconds, plural, one {# second} other {# seconds}}.';

export const authProblem = defineProblems({
  setup_link_invalid: {
    kind: 'denied',
    en: 'This setup link has been used or replaced. Use the link that Askbook printed when it last started.',
    zh: '此初始化链接已使用或已失效。请使用 Askbook 最近一次启动时输出的链接。',
  },
  link_invalid: {
    kind: 'denied',
    en: 'This link has been used, has expired or was replaced. Ask an admin for a new one.',
    zh: '此链接已使用、已过期或已被替换，请向管理员索取新链接。',
  },
  wrong_credentials: {
    kind: 'unauthenticated',
    en: 'The email or password is not right.',
    zh: '邮箱或密码不正确。',
  },
  wrong_password: {
    kind: 'denied',
    en: 'The current password is not right.',
    zh: '当前密码不正确。',
  },
  oidc_off: {
    kind: 'not_found',
    en: 'Single sign-on is not set up on this server.',
    zh: '此服务器未配置单点登录。',
  },
  token_not_found: {
    kind: 'not_found',
    en: 'There is no such token.',
    zh: '找不到该令牌。',
  },
  token_needs_active_user: {
    kind: 'conflict',
    en: '{email} is disabled or has yet to accept an invitation, so cannot have a token.',
    zh: '{email} 已停用或尚未接受邀请，无法创建令牌。',
  },
  too_many_tokens: {
    kind: 'conflict',
    en: 'A user can have {limit, number} tokens. Revoke one first.',
    zh: '每位用户最多可有 {limit, number} 个令牌，请先撤销一个。',
  },
  too_many_attempts: {
    kind: 'busy',
    en: `Too many attempts. ${RETRY}`,
    zh: '尝试次数过多，请在 {seconds} 秒后重试。',
  },
  too_many_requests: {
    kind: 'busy',
    en: `Too many requests. ${RETRY}`,
    zh: '请求过于频繁，请在 {seconds} 秒后重试。',
  },
  sign_in_busy: {
    kind: 'busy',
    en: `Too many people are signing in at once. ${RETRY}`,
    zh: '同时登录的人数过多，请在 {seconds} 秒后重试。',
  },
});
