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
  notebook_has_no_dataset: {
    kind: 'invalid',
    en: 'This notebook’s dataset was deleted. Choose another one to run its cells.',
    zh: '该笔记本的数据集已被删除，请另选一个数据集后再运行。',
  },
});
