import { defineProblems } from '@/lib/problem';

export const gateProblem = defineProblems({
  sql_blank: { kind: 'invalid', en: 'There is no SQL to run.', zh: '没有可执行的 SQL。' },
  sql_syntax: {
    kind: 'invalid',
    en: 'The SQL has a syntax error at line {line}, column {column}, near “{near}”.',
    zh: 'SQL 第 {line} 行第 {column} 列（“{near}”附近）有语法错误。',
  },
  sql_unsupported: {
    kind: 'invalid',
    en: 'Askbook cannot check what “{form}” reads in this query. Write it with a plain SELECT.',
    zh: '无法确认查询中的“{form}”会读取哪些数据，请改用普通的 SELECT 写法。',
  },
  sql_unreadable_subquery: {
    kind: 'invalid',
    en: 'A subquery stands where Askbook cannot check it. Move it to a FROM clause, or to a WITH clause before a SELECT.',
    zh: '有一个子查询所在的位置无法检查。请把它移到 FROM 子句，或 SELECT 之前的 WITH 子句中。',
  },
  sql_too_long: {
    kind: 'too_large',
    en: 'The SQL is too long. The limit is {characters, number} characters, and {tokens, number} words and symbols.',
    zh: 'SQL 过长，上限为 {characters, number} 个字符、{tokens, number} 个单词和符号。',
  },
  sql_too_deep: {
    kind: 'too_large',
    en: 'The SQL is nested too deeply. Move inner queries into a WITH clause, or shorten long chains of operators.',
    zh: 'SQL 嵌套过深。请把内层查询移到 WITH 子句中，或缩短过长的连续运算。',
  },
  unknown_table: {
    kind: 'invalid',
    en: 'There is no table named “{name}”.',
    zh: '没有名为“{name}”的表。',
  },
  unknown_table_near: {
    kind: 'invalid',
    en: 'There is no table named “{name}”. Did you mean “{near}”?',
    zh: '没有名为“{name}”的表。是否想用“{near}”？',
  },
  unknown_column: {
    kind: 'invalid',
    en: 'The query names a column that its tables do not have: {reason}',
    zh: '查询用到了表中不存在的列：{reason}',
  },
  reserved_name: {
    kind: 'invalid',
    en: 'Names that start with {prefix} are reserved. Choose another.',
    zh: '以 {prefix} 开头的名称为系统保留，请换一个。',
  },
  policy_misfit: {
    kind: 'denied',
    en: 'The access policy for “{name}” does not fit the data. An admin needs to update it.',
    zh: '“{name}”的访问策略与当前数据不符，需要管理员更新。',
  },
  cross_check_failed: {
    kind: 'denied',
    en: 'The database would read a table that the access policy did not cover, so the query did not run.',
    zh: '数据库将读取访问策略未覆盖的表，因此查询未执行。',
  },
  not_a_query: {
    kind: 'denied',
    en: 'Only queries that read data can run, so {keyword} is not allowed.',
    zh: '只能执行读取数据的查询，不允许使用 {keyword}。',
  },
  several_statements: {
    kind: 'denied',
    en: 'Only one statement can run at a time.',
    zh: '一次只能执行一条语句。',
  },
  function_denied: {
    kind: 'denied',
    en: 'The function {name} is not among those that queries may call.',
    zh: '函数 {name} 不在允许使用的范围内。',
  },
  file_denied: {
    kind: 'denied',
    en: 'Queries cannot read files. Add “{name}” as a dataset instead.',
    zh: '查询不能读取文件，请把“{name}”添加为数据集。',
  },
  system_denied: {
    kind: 'denied',
    en: 'Queries cannot read system catalogs, settings or variables, such as {name}.',
    zh: '查询不能读取 {name} 等系统目录、设置或变量。',
  },
});
