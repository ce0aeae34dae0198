import type { Sentences } from '../template.ts';

export const reference = {
  'damaged-xml-archive': [
    'The archive is damaged ({cause}). Download it again.',
    '压缩包已损坏（{cause}），请重新下载。',
  ],
  'reference-not-a-table': [
    'A reference table is a CSV file, a workbook, or one of EFSA’s .ecf catalogues.',
    '参考表须为 CSV 文件、工作簿或 EFSA 的 .ecf 目录。',
  ],
  'reference-wrong-catalogue': [
    'This is EFSA’s catalogue {catalogue:quote}. Load MTX or MATRIX as the foods, and PARAM as the analytes.',
    '这是 EFSA 的{catalogue:quote}目录。食品目录应载入 MTX 或 MATRIX，检验项目目录应载入 PARAM。',
  ],
  'reference-no-header': [
    'No header is recognised. This table needs columns such as {expected:quote}.',
    '未能识别表头。此表需要{expected:quote}等列。',
  ],
  'reference-no-rows': ['The table has no rows below its header.', '表头下方没有数据。'],
  'reference-skipped-sheet': [
    'The sheet {sheet:quote} lacks this table’s columns, and was not read.',
    '工作表{sheet:quote}没有此表所需的列，未读取。',
  ],
  'reference-unread-columns': ['These columns were not read: {unread:quote}.', '以下列未读取：{unread:quote}。'],
  'reference-empty-cell': ['This cell must be filled in.', '此单元格不能为空。'],
  'reference-not-a-dose': [
    '{text:quote} is not a dose. Give a number above zero, or leave the cell empty if none is set.',
    '{text:quote}不是剂量。请填写大于零的数值；如未制定则留空。',
  ],
  'reference-dose-unit': [
    '{unit:quote} is not a unit of dose, such as mg/kg bw or µg/kg bw/day.',
    '{unit:quote}不是剂量单位（如 mg/kg bw 或 µg/kg bw/day）。',
  ],
  'reference-not-a-status': [
    '{text:quote} is not a status. Write "Approved" or "Not approved", or leave the cell empty.',
    '{text:quote}不是批准状态。请填写“已批准”或“未批准”，或留空。',
  ],
  'reference-not-a-figure': [
    '{text:quote} is not a number from {least:count} to {most:count} in the unit of its column.',
    '{text:quote}不是 {least:count} 至 {most:count} 之间的数值（按该列的单位）。',
  ],
  'reference-repeated-substance': [
    '{substance:quote} is listed more than once. Its lowest doses are used.',
    '{substance:quote}出现多次，采用其中最低的剂量。',
  ],
  'reference-no-unit-weight': [
    '{food:quote} has a variability factor but no unit weight, so the factor is not used and its harm may be too low.',
    '{food:quote}有变异因子但没有单个重量，因此未使用该因子，其健康风险可能被低估。',
  ],
  'reference-repeated-portion': [
    '{food:quote} is listed twice for one population.',
    '{food:quote}在同一人群中出现了两次。',
  ],
  'reference-repeated-code': ['The code {code:quote} is listed twice.', '代码{code:quote}出现了两次。'],
  'reference-unlisted-parent': [
    'The parent {parent:quote} has no row, so it is taken as the name of a group.',
    '上级{parent:quote}没有对应的行，已将其作为类别名称。',
  ],
  'reference-circle': [
    'The parents of {name:quote} form a circle, or are more than {most} deep.',
    '{name:quote}的上级构成循环，或超过 {most} 层。',
  ],
} as const satisfies Sentences;
