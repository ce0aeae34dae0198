import type { Sentences } from '../template.ts';

export const limits = {
  'limits-none': ['The table has no limits below its header.', '表头下方没有限量。'],
  'limits-skipped-sheet': ['No limits were found on the sheet {sheet:quote}.', '工作表{sheet:quote}中没有找到限量。'],
  'limits-wrong-default': [
    '{name:quote} can have no default in a table of limits. These can: {fields}.',
    '限量表不能为{name:quote}设默认值。可设默认值的有：{fields}。',
  ],
  'limits-no-limit-column': [
    'No column of limits is recognised among {headers:quote}. Map one to "limit"[[ in the program’s limitColumns setting]].',
    '在{headers:quote}中未能识别出限量列。请[[在监测项目的 limitColumns 设置中将一列映射为 "limit"|指定限量所在的列]]。',
  ],
  'limits-no-analyte-column': [
    'No column of analytes is recognised among {headers:quote}. Map one to "analyte"[[ in the program’s limitColumns setting, or give defaults.analyte|, or name the analyte of the whole table]].',
    '在{headers:quote}中未能识别出检验项目列。请[[在监测项目的 limitColumns 设置中将一列映射为 "analyte"，或给出 defaults.analyte|指定检验项目所在的列，或填写整张表的检验项目]]。',
  ],
  'limits-two-limit-columns': [
    'Both {first:quote} and {header:quote} hold limits. Map the one that does not apply to "ignore"[[ in the program’s limitColumns setting]].',
    '{first:quote}和{header:quote}两列都是限量。请将不适用的一列[[在监测项目的 limitColumns 设置中映射为 "ignore"|设为不读取]]。',
  ],
  'limits-may-be-of-analyte': [
    'The column {header:quote} may hold the limits of the analyte that it names. Say what it means[[ in the program’s limitColumns setting, or map it to "ignore"]].',
    '{header:quote}列可能是该检验项目的限量。请说明其含义[[：在监测项目的 limitColumns 设置中映射，或映射为 "ignore"]]。',
  ],
  'limits-may-be-analyte': [
    'The column {header:quote} may name the analytes. [[Map it to "analyte" or "ignore" in the program’s limitColumns setting|Say what it means]].',
    '{header:quote}列可能是检验项目。请[[在监测项目的 limitColumns 设置中将其映射为 "analyte" 或 "ignore"|说明其含义]]。',
  ],
  'limits-may-be-food': [
    'The column {header:quote} may name the foods that the limits are for. [[Map it to "food" or "ignore" in the program’s limitColumns setting|Say what it means]].',
    '{header:quote}列可能是限量适用的食品。请[[在监测项目的 limitColumns 设置中将其映射为 "food" 或 "ignore"|说明其含义]]。',
  ],
  'limits-may-be-limit': [
    'The column {header:quote} may hold the limits. [[Map it to "limit" or "ignore" in the program’s limitColumns setting|Say what it means]].',
    '{header:quote}列可能是限量。请[[在监测项目的 limitColumns 设置中将其映射为 "limit" 或 "ignore"|说明其含义]]。',
  ],
  'limits-may-be-unit': [
    'The column {header:quote} may hold the limits’ units. [[Map it to "unit" or "ignore" in the program’s limitColumns setting|Say what it means]].',
    '{header:quote}列可能是限量的单位。请[[在监测项目的 limitColumns 设置中将其映射为 "unit" 或 "ignore"|说明其含义]]。',
  ],
  'limits-may-be-from': [
    'The column {header:quote} may say from when a limit holds. [[Map it to "from" or "ignore" in the program’s limitColumns setting|Say what it means]].',
    '{header:quote}列可能是限量的实施日期。请[[在监测项目的 limitColumns 设置中将其映射为 "from" 或 "ignore"|说明其含义]]。',
  ],
  'limits-may-be-to': [
    'The column {header:quote} may say until when a limit holds. [[Map it to "to" or "ignore" in the program’s limitColumns setting|Say what it means]].',
    '{header:quote}列可能是限量的废止日期。请[[在监测项目的 limitColumns 设置中将其映射为 "to" 或 "ignore"|说明其含义]]。',
  ],
  'limits-note-row': [
    'This row has no limit, so it was read as a heading or a note.',
    '该行没有限量，已视为标题或注释。',
  ],
  'limits-blank-food': [
    'This blank could mean {food:quote}, as above, or any food. Write the food, or * for any.',
    '此处空白既可能指上一行的{food:quote}，也可能指所有食品。请填写食品名称，或用 * 表示所有食品。',
  ],
  'limits-not-in-force': [
    'This row is marked {status:quote}, and no date says when it holds. Remove it, [[list that word under {header:quote} in the program’s skipRows, ]]or map the column to "ignore".',
    '该行标为{status:quote}，且没有日期说明其有效期。请删除该行，[[或在监测项目的 skipRows 中为{header:quote}列出该词，]]或将该列设为不读取。',
  ],
  'limits-no-analyte': ['This limit has no analyte.', '该限量没有检验项目。'],
  'limits-no-limit': [
    'There is no limit for {analyte:quote}. Fill it in, or write a dash if none is set.',
    '{analyte:quote}没有限量。请填写；如未规定限量，请填“—”。',
  ],
  'limits-wrong-decimal-mark': [
    '[["decimalMark"|The decimal mark]] must be "." or ",".',
    '[["decimalMark" |小数点]]只能是 "." 或 ","。',
  ],
  'limits-no-unit': [
    'The limit {limit:quote} for {analyte:quote} has no unit. Give it in the row, in the header or [[as defaults.unit|for the whole table]], or write "none" if it has none.',
    '{analyte:quote}的限量{limit:quote}没有单位。请在该行、表头或[[ defaults.unit 中|整张表的默认值中]]给出单位；确无单位的请填“无”。',
  ],
  'limits-unknown-unit': [
    '{unit:quote} is not a known unit, so this limit judges only results that spell their unit the same way.',
    '{unit:quote}不是已知单位，因此该限量只能判定单位写法相同的结果。',
  ],
  'limits-reversed-dates': ['This limit ends before it starts on {from}.', '该限量的废止日期早于实施日期 {from}。'],
  'limits-row': ['row {row}', '第 {row} 行'],
  'limits-row-of-sheet': ['row {row} of {sheet:quote}', '{sheet:quote}第 {row} 行'],
  'limits-conflict': [
    'This row sets {limit:quote}, and {where} sets {other:quote} for the same analyte, food and dates. Remove one. If errors are skipped, the stricter applies.',
    '该行的限量为{limit:quote}，而{where}对相同的检验项目、食品和日期规定为{other:quote}。请删除其一；若跳过错误，则按较严者判定。',
  ],
  'limits-skipped': [
    'If skipped, {rows:count} row{rows:s} will set no limit. No general or default limit takes a skipped row’s place, so its detections stay unjudged.',
    '若跳过，将有 {rows:count} 行不设限量。通用限量和默认限量不会代替被跳过的行，相应的检出结果将不予判定。',
  ],
  'limits-unplaced': [
    'The analyte of {rows:count} row{rows:s} is unknown. If such a row is skipped, a general or default limit may judge the results that it was meant for.',
    '有 {rows:count} 行的检验项目不明。若跳过这些行，其本应判定的结果可能改由通用限量或默认限量判定。',
  ],
} as const satisfies Sentences;
