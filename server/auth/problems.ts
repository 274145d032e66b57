import { defineProblems } from '@/lib/problem';

export const authProblem = defineProblems({
  setup_link_invalid: {
    kind: 'denied',
    en: 'This setup link has been used or replaced. Use the link that Askbook printed when it last started.',
    zh: '此初始化链接已使用或已失效。请使用 Askbook 最近一次启动时输出的链接。',
  },
  wrong_credentials: {
    kind: 'unauthenticated',
    en: 'The email or password is not right.',
    zh: '邮箱或密码不正确。',
  },
  too_many_attempts: {
    kind: 'busy',
    en: 'Too many attempts. Try again in {seconds, plural, one {# second} other {# seconds}}.',
    zh: '尝试次数过多，请在 {seconds} 秒后重试。',
  },
});
