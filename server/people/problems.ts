import { defineProblems } from '@/lib/problem';

export const peopleProblem = defineProblems({
  user_not_found: {
    kind: 'not_found',
    en: 'There is no user “{name}”.',
    zh: '找不到用户“{name}”。',
  },
  email_taken: {
    kind: 'conflict',
    en: '{email} already has an account or an invitation.',
    zh: '{email} 已有账号或已被邀请。',
  },
  last_admin: {
    kind: 'conflict',
    en: '{email} is the only active admin. Make someone else an admin first.',
    zh: '{email} 是唯一可用的管理员，请先将其他人设为管理员。',
  },
  user_disabled: {
    kind: 'conflict',
    en: '{email} is disabled. Enable them first.',
    zh: '{email} 已停用，请先启用。',
  },
  user_has_work: {
    kind: 'conflict',
    en: '{email} owns notebooks or datasets, which would be lost. Disable the user instead.',
    zh: '{email} 名下还有笔记本或数据集，删除会导致其丢失。请改为停用该用户。',
  },
  role_not_found: {
    kind: 'not_found',
    en: 'There is no role “{name}”.',
    zh: '找不到角色“{name}”。',
  },
  role_exists: {
    kind: 'conflict',
    en: 'There is already a role “{name}”.',
    zh: '角色“{name}”已存在。',
  },
  role_built_in: {
    kind: 'conflict',
    en: '“{name}” is built in, so it cannot be changed or deleted.',
    zh: '“{name}”是内置角色，无法修改或删除。',
  },
  role_in_use: {
    kind: 'conflict',
    en: '{count, plural, one {# user has} other {# users have}} the role “{name}”. Give them another first.',
    zh: '还有 {count} 位用户使用角色“{name}”，请先为其更换角色。',
  },
});
