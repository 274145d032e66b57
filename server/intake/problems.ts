import { defineProblems } from '@/lib/problem';

export const fileProblem = defineProblems({
  file_empty: {
    kind: 'invalid',
    en: '“{name}” is empty: it holds no table.',
    zh: '“{name}”是空的，里面没有表格数据。',
  },
  file_too_large: {
    kind: 'too_large',
    en: '“{name}” is larger than {megabytes, number} MB, the limit for this kind of file. Split it, or load it into a database and connect to that.',
    zh: '“{name}”超过了此类文件 {megabytes, number} MB 的上限。请拆分文件，或先导入数据库再连接。',
  },
});
