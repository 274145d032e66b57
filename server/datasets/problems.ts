import { defineProblems } from '@/lib/problem';

export const datasetProblem = defineProblems({
  dataset_not_found: {
    kind: 'not_found',
    en: 'There is no dataset “{name}”.',
    zh: '找不到数据集“{name}”。',
  },
  dataset_name_taken: {
    kind: 'conflict',
    en: 'A dataset named “{name}” already exists.',
    zh: '已存在名为“{name}”的数据集。',
  },
  dataset_not_owned: {
    kind: 'denied',
    en: 'Only its owner or an admin can change “{name}”.',
    zh: '只有所有者或管理员可以修改“{name}”。',
  },
  not_granted_to_user: {
    kind: 'conflict',
    en: '{email} cannot see “{name}” at all, since it is not granted to the role “{role}”.',
    zh: '“{name}”未授权给角色“{role}”，因此 {email} 完全看不到它。',
  },
  sharing_needs_analyst: {
    kind: 'denied',
    en: 'Only analysts and admins can share data.',
    zh: '只有分析师和管理员可以共享数据。',
  },
  model_choice_needs_admin: {
    kind: 'denied',
    en: 'Only an admin can choose what a model sees.',
    zh: '只有管理员可以设置模型可见的内容。',
  },
  policy_changed: {
    kind: 'conflict',
    en: '“{name}” was changed meanwhile. Load it again before saving.',
    zh: '“{name}”在此期间已被修改，请重新加载后再保存。',
  },
  dataset_changed: {
    kind: 'conflict',
    en: '“{name}” was changed while these files were being added. Start again.',
    zh: '添加文件期间“{name}”已被修改，请重新开始。',
  },
  dataset_has_no_files: {
    kind: 'invalid',
    en: '“{name}” was not made from files, so none can be replaced or added.',
    zh: '“{name}”不是由文件创建的，无法替换或添加文件。',
  },
  dataset_has_no_server: {
    kind: 'invalid',
    en: '“{name}” is not a database server, so it has no connection to change.',
    zh: '“{name}”不是数据库服务器，没有可修改的连接。',
  },
  table_not_found: {
    kind: 'not_found',
    en: 'The dataset has no table “{name}”.',
    zh: '数据集中没有表“{name}”。',
  },
  connections_need_admin: {
    kind: 'denied',
    en: 'Only an admin can connect a database server.',
    zh: '只有管理员可以连接数据库服务器。',
  },
  draft_not_found: {
    kind: 'not_found',
    en: 'This import has ended. Add the files again.',
    zh: '本次导入已结束，请重新添加文件。',
  },
  draft_empty: { kind: 'invalid', en: 'Add a file first.', zh: '请先添加文件。' },
  draft_full: {
    kind: 'too_large',
    en: 'A dataset holds at most {limit, number} files.',
    zh: '一个数据集最多包含 {limit, number} 个文件。',
  },
  draft_file_not_found: {
    kind: 'not_found',
    en: 'This import has no file “{name}”.',
    zh: '本次导入中没有文件“{name}”。',
  },
  draft_superseded: {
    kind: 'conflict',
    en: 'The import was changed or cancelled while it was being read.',
    zh: '读取期间，导入已被修改或取消。',
  },
  draft_undecided: {
    kind: 'invalid',
    en: 'Check the preview and answer its questions first.',
    zh: '请先查看预览并回答其中的问题。',
  },
});
