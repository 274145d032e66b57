import { defineProblems } from '@/lib/problem';

export const engineProblem = defineProblems({
  query_failed: {
    kind: 'failed',
    en: 'The database could not run the query: {reason}',
    zh: '数据库无法执行该查询：{reason}',
  },
  not_a_query: {
    kind: 'denied',
    en: 'Only a query that reads data can be run.',
    zh: '只能执行读取数据的查询。',
  },
  query_timeout: {
    kind: 'failed',
    en: 'The query was stopped after {seconds, number} s. Narrow it with a filter or a period.',
    zh: '查询超过 {seconds, number} 秒，已被终止。请加上筛选条件或时间范围。',
  },
  query_cancelled: { kind: 'failed', en: 'The query was cancelled.', zh: '查询已取消。' },
  result_too_large: {
    kind: 'failed',
    en: 'The result is larger than {megabytes, number} MB. Select fewer rows or columns.',
    zh: '结果超过 {megabytes, number} MB，请减少行数或列数。',
  },
  database_unreadable: {
    kind: 'invalid',
    en: 'The database file cannot be read: {reason}',
    zh: '无法读取数据库文件：{reason}',
  },
});
