import { defineProblems } from '@/lib/problem';

export const notebookProblem = defineProblems({
  notebook_not_found: {
    kind: 'not_found',
    en: 'This notebook does not exist, or has been deleted.',
    zh: '该笔记本不存在或已被删除。',
  },
  notebook_changed: {
    kind: 'conflict',
    en: 'This notebook was changed elsewhere. Load it again before saving.',
    zh: '该笔记本已在别处被修改，请重新加载后再保存。',
  },
  access_lost: {
    kind: 'not_found',
    en: 'You no longer have access to this notebook’s dataset.',
    zh: '你已无权访问该笔记本的数据集。',
  },
  access_changed: {
    kind: 'conflict',
    en: 'This dataset, or your access to it, has changed, so earlier results must be computed again first.',
    zh: '该数据集或你的访问权限已变更，需先重新计算之前的结果。',
  },
  nothing_to_export: {
    kind: 'not_found',
    en: 'This cell has no result to export. Run it first.',
    zh: '该单元格还没有可导出的结果，请先运行。',
  },
  export_failed: {
    kind: 'invalid',
    en: 'Nothing was exported. {reason}',
    zh: '导出失败。{reason}',
  },
  notebook_has_no_dataset: {
    kind: 'invalid',
    en: 'This notebook’s dataset was deleted. Choose another one to run its cells.',
    zh: '该笔记本的数据集已被删除，请另选一个数据集后再运行。',
  },
});
