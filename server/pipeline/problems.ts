import type { AnswerStatus } from '@/lib/answer';
import type { Language } from '@/lib/language';
import { defineProblems, isProblem, type Problem, type ProblemKind } from '@/lib/problem';
import type { Outcome } from './run';

export const pipelineProblem = defineProblems({
  question_blank: { kind: 'invalid', en: 'Type a question first.', zh: '请先输入问题。' },
  question_too_long: {
    kind: 'too_large',
    en: 'The question has {length, number} characters, and the limit is {limit, number}.',
    zh: '问题有 {length, number} 个字符，超过了 {limit, number} 个字符的上限。',
  },
  sql_needs_analyst: {
    kind: 'denied',
    en: 'Only analysts and admins can write SQL. Ask a question instead.',
    zh: '只有分析师和管理员可以编写 SQL，请改用提问的方式。',
  },
  no_access: {
    kind: 'denied',
    en: 'Your role may read none of this dataset’s tables.',
    zh: '你的角色无权读取该数据集中的任何表。',
  },
  no_tables: {
    kind: 'invalid',
    en: 'This dataset has no tables to ask about.',
    zh: '该数据集中没有可供提问的表。',
  },
});

const STATUS_BY_KIND: Record<ProblemKind, AnswerStatus> = {
  invalid: 'validation_error',
  too_large: 'validation_error',
  not_found: 'validation_error',
  conflict: 'validation_error',
  unauthenticated: 'denied',
  denied: 'denied',
  busy: 'execution_error',
  failed: 'execution_error',
};

export function failure(problem: Problem, language: Language): Outcome {
  return { status: STATUS_BY_KIND[problem.kind], message: problem.in(language) };
}

/** For `.catch`: a problem becomes a value, and a bug stays an error. */
export function asProblem(error: unknown): Problem {
  if (isProblem(error)) return error;
  throw error;
}
