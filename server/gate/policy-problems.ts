import type { Misfit } from '@/lib/policy-access';
import { defineProblems, Problem } from '@/lib/problem';

/** For whoever writes the policy. They name what a role may not see, so its users never get them. */
export const policyProblem = defineProblems({
  policy_unknown_table: {
    kind: 'invalid',
    en: 'There is no table or view named “{table}”.',
    zh: '没有名为“{table}”的表或视图。',
  },
  policy_unknown_column: {
    kind: 'invalid',
    en: '“{table}” has no column named “{column}”.',
    zh: '“{table}”中没有名为“{column}”的列。',
  },
  policy_untrusted_view: {
    kind: 'invalid',
    en: '“{table}” is a view in the database, where this role’s filters and masks cannot apply. Define it under “views”, or add “trust: true” to show all that it returns.',
    zh: '“{table}”是数据库自带的视图，该角色的行过滤和脱敏在其中无法生效。请在“views”中重新定义，或加上“trust: true”以开放它返回的全部数据。',
  },
  filter_on_mask: {
    kind: 'invalid',
    en: 'The row filter uses “{column}”, which is masked inside the view. Filter “{table}” instead, or unmask the column.',
    zh: '行过滤用到了“{column}”，但该列在视图内已被脱敏。请改为过滤“{table}”，或取消该列的脱敏。',
  },
  view_cycle: {
    kind: 'invalid',
    en: 'Views read each other in a circle: {views}.',
    zh: '视图之间循环引用：{views}。',
  },
  view_too_large: {
    kind: 'too_large',
    en: '“{view}” is too long once the views inside it are written out.',
    zh: '“{view}”展开其中的视图后过长。',
  },
  view_name_taken: { kind: 'invalid', en: 'A table already has this name.', zh: '已有同名的表。' },
  view_repeats_column: {
    kind: 'invalid',
    en: 'Two columns are named “{column}”. Give one an alias.',
    zh: '有两列都叫“{column}”，请给其中一列起别名。',
  },
});

export const misfitProblem = ({ reason, ...names }: Misfit) =>
  policyProblem(`policy_${reason}`, names);

/** Says where in the policy a problem lies, keeping its code and both languages. */
export function locate(
  { data }: Problem,
  place: { view: string } | { role: string; table: string },
): Problem {
  const [en, zh, where] =
    'view' in place
      ? ['View “{placeName}”: ', '视图“{placeName}”：', { placeName: place.view }]
      : [
          'Role “{placeRole}”, table “{placeName}”: ',
          '角色“{placeRole}”的表“{placeName}”：',
          { placeRole: place.role, placeName: place.table },
        ];
  return new Problem({
    code: data.code,
    wording: { kind: 'invalid', en: en + data.wording.en, zh: zh + data.wording.zh },
    params: { ...data.params, ...where },
  });
}
