import { defineProblems } from '@/lib/problem';

export const evaluationProblem = defineProblems({
  suite_not_found: {
    kind: 'not_found',
    en: 'There is no suite “{name}”. A suite is a folder with a cases.jsonl in it.',
    zh: '找不到测试集“{name}”。测试集是一个包含 cases.jsonl 的文件夹。',
  },
  suite_invalid: {
    kind: 'invalid',
    en: '{place} is not valid: {reason}',
    zh: '{place} 无效：{reason}',
  },
  case_repeated: {
    kind: 'invalid',
    en: 'Two cases have the id “{id}”.',
    zh: '有两个用例的 id 都是“{id}”。',
  },
  filter_unmatched: {
    kind: 'invalid',
    en: 'No case has the {field} “{value}”.',
    zh: '没有 {field} 为“{value}”的用例。',
  },
  no_cases: { kind: 'invalid', en: 'There are no cases to run.', zh: '没有可运行的用例。' },
  gold_empty: {
    kind: 'failed',
    en: 'The gold SQL finds nothing, as a wrong query might. If that is the answer, give the case its expected rows.',
    zh: '标准 SQL 没有查到任何数据，错误的查询也可能如此。如果答案确实为空，请在用例中写明预期结果。',
  },
  too_large_to_compare: {
    kind: 'too_large',
    en: 'The results are too large to compare.',
    zh: '结果太大，无法比较。',
  },
  model_replaced: {
    kind: 'failed',
    en: 'The answer did not come from the model.',
    zh: '该答案并非来自模型。',
  },
  case_finds_nothing: {
    kind: 'invalid',
    en: 'This query finds nothing, and so could not tell a right answer from a wrong one.',
    zh: '该查询没有查到任何数据，无法用来分辨答案的对错。',
  },
  case_too_large: {
    kind: 'too_large',
    en: 'A case may have at most {limit, number} rows. Narrow the question.',
    zh: '一个用例最多只能有 {limit, number} 行，请缩小问题范围。',
  },
  suite_full: {
    kind: 'too_large',
    en: 'A dataset’s suite holds at most {limit, number} cases.',
    zh: '一个数据集的测试集最多只能有 {limit, number} 个用例。',
  },
  analysts_add_cases: {
    kind: 'denied',
    en: 'Only analysts and admins can add to a suite.',
    zh: '只有分析师和管理员可以向测试集添加用例。',
  },
  case_exists: {
    kind: 'conflict',
    en: 'The suite already has this question.',
    zh: '测试集中已有这个问题。',
  },
  case_not_found: { kind: 'not_found', en: 'There is no such case.', zh: '找不到该用例。' },
  answer_not_found: {
    kind: 'not_found',
    en: 'This answer is no longer in the notebook. Run the question again.',
    zh: '笔记本中已没有这个答案，请重新运行该问题。',
  },
  run_not_found: { kind: 'not_found', en: 'There is no such run.', zh: '找不到该次评测。' },
  run_under_way: {
    kind: 'conflict',
    en: 'Another run is under way. Wait for it, or cancel it.',
    zh: '已有评测正在进行，请等它结束或将其取消。',
  },
  run_crashed: {
    kind: 'failed',
    en: 'The run stopped on a fault in Askbook. The server’s log has the details.',
    zh: '评测因 Askbook 内部错误而中止，详情见服务器日志。',
  },
  run_damaged: {
    kind: 'invalid',
    en: 'The run in {folder} cannot be read. Leave out --resume to start again.',
    zh: '无法读取 {folder} 中的运行记录。去掉 --resume 即可重新开始。',
  },
  cannot_resume: {
    kind: 'conflict',
    en: 'The run in {folder} differs in its {changed}. Leave out --resume to start again.',
    zh: '{folder} 中的运行在以下方面有所不同：{changed}。去掉 --resume 即可重新开始。',
  },
});
