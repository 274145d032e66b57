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
  file_unpacks_too_large: {
    kind: 'too_large',
    en: '“{name}” unpacks to more than {megabytes, number} MB, the limit for a workbook. Save its sheets as CSV files.',
    zh: '“{name}”解压后超过了工作簿 {megabytes, number} MB 的上限。请将各工作表另存为 CSV 文件。',
  },
  too_many_columns: {
    kind: 'too_large',
    en: '“{name}” has a table of more than {limit, number} columns. Remove the columns that you do not need.',
    zh: '“{name}”中有表超过了 {limit, number} 列的上限，请删去不需要的列。',
  },
  row_too_large: {
    kind: 'too_large',
    en: 'Line {line} of “{name}” starts a row of more than {megabytes, number} MB. Look for a quotation mark that is never closed.',
    zh: '“{name}”从第 {line} 行开始的记录超过了 {megabytes, number} MB，请检查是否有未闭合的引号。',
  },
  file_unreadable: {
    kind: 'invalid',
    en: '“{name}” cannot be opened. Check that it is a file and that you may read it.',
    zh: '无法打开“{name}”。请确认它是一个文件，并且您有读取权限。',
  },
  file_not_a_table: {
    kind: 'invalid',
    en: '“{name}” is not a table in a format that Askbook reads: CSV, TSV, Excel, JSON, JSON Lines, Parquet, SQLite or DuckDB.',
    zh: '“{name}”不是 Askbook 能读取的表格。支持的格式有 CSV、TSV、Excel、JSON、JSON Lines、Parquet、SQLite 和 DuckDB。',
  },
  file_is_markup: {
    kind: 'invalid',
    en: '“{name}” holds a web page or XML, whatever its name says. If it shows a table, open it in a spreadsheet program and save it as .xlsx or CSV.',
    zh: '“{name}”的内容实际上是网页或 XML。如果其中有表格，请用电子表格软件打开，再另存为 .xlsx 或 CSV 文件。',
  },
  file_compressed: {
    kind: 'invalid',
    en: '“{name}” is compressed. Unpack it, and use the file inside.',
    zh: '“{name}”是压缩文件。请先解压，再导入其中的文件。',
  },
  file_damaged: {
    kind: 'invalid',
    en: '“{name}” is damaged or incomplete, and cannot be read as {format}. Save or export it again.',
    zh: '“{name}”已损坏或不完整，无法按 {format} 格式读取。请重新保存或导出。',
  },
  file_locked: {
    kind: 'invalid',
    en: '“{name}” is protected by a password. Save a copy without one, and use that.',
    zh: '“{name}”设有密码保护。请另存一份不带密码的副本再导入。',
  },
  file_in_use: {
    kind: 'conflict',
    en: 'Another program is writing to “{name}”. Close it and try again.',
    zh: '另一个程序正在写入“{name}”，请将其关闭后重试。',
  },
  mixed_encodings: {
    kind: 'invalid',
    en: '“{name}” starts as UTF-8 text but has bytes that are not. Save it again as UTF-8.',
    zh: '“{name}”开头是 UTF-8 文本，但其中混有其他编码的内容。请重新保存为 UTF-8。',
  },
  unclosed_quote: {
    kind: 'invalid',
    en: 'A quotation mark on line {line} of “{name}” is never closed. Close it or remove it.',
    zh: '“{name}”第 {line} 行的引号没有闭合，请补上或删去该引号。',
  },
  row_too_long: {
    kind: 'invalid',
    en: 'Line {line} of “{name}” has {cells, number} cells, but the header has {columns, number}. Put quotation marks around a value that contains the separator, or name the extra column.',
    zh: '“{name}”第 {line} 行有 {cells, number} 个单元格，而表头只有 {columns, number} 列。请给含分隔符的值加上引号，或为多出的列补上列名。',
  },
  header_too_short: {
    kind: 'invalid',
    en: 'From line {line}, the rows of “{name}” have {cells, number} cells, but the header has {columns, number}. If they start with row names, as R writes them, add a name at the start of the header. Otherwise name the extra column, or put quotation marks around values that contain the separator.',
    zh: '“{name}”从第 {line} 行起每行有 {cells, number} 个单元格，而表头只有 {columns, number} 列。如果每行以行名开头（R 导出的文件常是这样），请在表头最前面补一个列名；否则请为多出的列补上列名，或给含分隔符的值加上引号。',
  },
  invalid_json: {
    kind: 'invalid',
    en: '“{name}” is not valid JSON: {reason}',
    zh: '“{name}”不是有效的 JSON：{reason}',
  },
  text_before_json: {
    kind: 'invalid',
    en: '“{name}” has text before its JSON, such as a comment. Remove what stands before the first bracket.',
    zh: '“{name}”在 JSON 之前还有注释等其他文字，请删去第一个括号之前的内容。',
  },
  no_such_header_row: {
    kind: 'invalid',
    en: 'Row {row} of “{name}” cannot be the header. Choose a filled row among the first {limit, number}.',
    zh: '“{name}”的第 {row} 行不能用作表头，请在前 {limit, number} 行中选择有内容的一行。',
  },
  out_of_room: {
    kind: 'too_large',
    en: 'There is not enough memory or disk space to import these files. Free some space, or import fewer rows or columns.',
    zh: '内存或磁盘空间不足，无法导入这些文件。请释放空间，或减少行数、列数。',
  },
  only_dictionaries: {
    kind: 'invalid',
    en: 'There is no data to import. A .dict.csv file only describes the columns of another file.',
    zh: '没有可导入的数据。.dict.csv 文件只用来说明其他文件的列。',
  },
  append_target_missing: {
    kind: 'invalid',
    en: '“{name}” cannot be appended: there is no table “{table}”.',
    zh: '无法追加“{name}”：不存在表“{table}”。',
  },
  append_several_tables: {
    kind: 'invalid',
    en: '“{name}” cannot be appended: it holds several tables, and none is named “{table}”.',
    zh: '无法追加“{name}”：其中有多个表，但没有名为“{table}”的表。',
  },
  append_columns_differ: {
    kind: 'invalid',
    en: '“{name}” cannot be appended to “{table}”, because their columns differ. Only in the table: {missing}. Only in the file: {extra}.',
    zh: '无法将“{name}”追加到“{table}”，两者的列不一致。仅表中有：{missing}；仅文件中有：{extra}。',
  },
  append_values_differ: {
    kind: 'invalid',
    en: '“{name}” cannot be appended to “{table}”: column “{column}” holds {found} in the file, but {expected} in the table. Correct the file, or add it as a table of its own.',
    zh: '无法将“{name}”追加到“{table}”：列“{column}”在文件中是 {found}，在表中却是 {expected}。请修正文件，或将其作为单独的表导入。',
  },
});
