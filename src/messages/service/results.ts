import type { Sentences } from '../template.ts';

/** What can be wrong with a result's cells, a date, or the settings that they are read by. */
export const results = {
  'example-value': [
    'a number, "<0.005", "ND", "Positive" or the counts of a sampling plan',
    '数值、“<0.005”、“未检出”、“阳性”或采样方案中各件样品的计数',
  ],
  'example-limit': [
    'a limit such as "0.5", "≥3.5", "0.43~0.96", "ND" or "{plan}"',
    '限量，如“0.5”、“≥3.5”、“0.43~0.96”、“不得检出”或“{plan}”',
  ],
  'example-lod': ['a number such as "0.005"', '数值，如“0.005”'],
  'example-uncertainty': [
    'an amount such as "0.02", or a percentage below 100 such as "50%"',
    '数值（如“0.02”）或小于 100 的百分数（如“50%”）',
  ],
  'cell-unknown-form': ["{text:quote} can't be read. Write {example}.", '无法识别{text:quote}。请填写{example}。'],
  'cell-out-of-range': [
    '{text:quote} holds a figure that is out of range. Write {example}.',
    '{text:quote}中的数值超出范围。请填写{example}。',
  ],
  'cell-ambiguous-separator': [
    '{text:quote} has a comma that may mark decimals or thousands. Set the decimal mark, or write it without the comma.',
    '{text:quote}中的逗号可能是小数点，也可能是千位分隔符。请指定小数点，或去掉逗号。',
  ],
  'cell-lost-exponent': [
    '{text:quote} looks like a power of ten that lost its superscript. Write 10⁴ as 10^4 or 1E4.',
    '{text:quote}像是丢失了上标的 10 的幂。请将 10⁴ 写成 10^4 或 1E4。',
  ],
  'cell-reversed': [
    '{text:quote} has its larger figure first. Write the smaller one first.',
    '{text:quote}把较大的数写在了前面。请先写较小的数。',
  ],
  'cell-incomplete-plan': [
    '{text:quote} is not a whole sampling plan. Give n, c and m, as in "{plan}".',
    '{text:quote}不是完整的采样方案。请给出 n、c 和 m，如“{plan}”。',
  ],
  'missing-value': [
    'The result has no value. Give the value, or "ND" if nothing was detected.',
    '该结果没有检测值。请填写检测值；未检出的请填“未检出”。',
  ],
  'negative-amount': [
    '{text:quote} is negative, which only a temperature, an angle or a potential can be. Check its sign and unit.',
    '{text:quote}是负数，而只有温度、角度或电位可以为负。请核对符号和单位。',
  ],
  'missing-unit': [
    "The value has no unit, but its limit is in {unit:quote}. Give the value's unit.",
    '检测值没有单位，而限量的单位是{unit:quote}。请填写检测值的单位。',
  ],
  'unknown-unit': [
    "{unit:quote} is not a known unit. Correct it[[, or add its spelling to the program's units]].",
    '{unit:quote}不是已知单位，请更正[[，或将该写法加入监测项目的 units]]。',
  ],
  'conflicting-units': [
    'The cell gives the unit {inCell:quote} and its unit column gives {inColumn:quote}. Keep the right one.',
    '单元格中的单位是{inCell:quote}，单位列中却是{inColumn:quote}。请保留正确的一个。',
  ],
  'incompatible-units': [
    '{unit:quote} and {other:quote} measure different things. Give both in units of one kind.',
    '{unit:quote}与{other:quote}无法换算。请使用同一类单位。',
  ],
  'ambiguous-tolerance': [
    'In {limit:quote} the % may be the unit or a share of the figure. Write the limit as a range, with its unit.',
    '{limit:quote}中的 % 可能是单位，也可能是相对偏差。请将限量写成带单位的范围。',
  ],
  'too-many-counts': [
    'The value lists {counts} counts for a plan of {n}. Give one count for each unit, separated by semicolons.',
    '采样方案为 {n} 件，检测值却有 {counts} 个计数。请每件填一个计数，用分号分隔。',
  ],
  'value-undecided': [
    '{value:quote} does not show whether the limit {limit:quote} is met. Give the full measurement, or a verdict.',
    '由{value:quote}无法判断是否符合限量{limit:quote}。请填写完整的检测值，或给出判定。',
  ],
  'stated-pass-disagrees': [
    'The stated verdict is "pass" and stands, but {value:quote} would fail the limit {limit:quote}. Check all three.',
    '文件判定为合格，以此为准；但{value:quote}不符合限量{limit:quote}。请核对这三项。',
  ],
  'stated-fail-disagrees': [
    'The stated verdict is "fail" and stands, but {value:quote} would pass the limit {limit:quote}. Check all three.',
    '文件判定为不合格，以此为准；但{value:quote}符合限量{limit:quote}。请核对这三项。',
  ],
  'stated-unjudged-disagrees': [
    'The result is stated to be unjudged and stays so, but {value:quote} would fail the limit {limit:quote}. Check all three.',
    '文件对该结果未作判定，以此为准；但{value:quote}不符合限量{limit:quote}。请核对这三项。',
  ],
  'sample-verdict-disagrees': [
    'The sample is stated to pass, but {value:quote} fails the limit {limit:quote}, so it fails. If the result passes, give it its own verdict.',
    '文件判定样品合格，但{value:quote}不符合限量{limit:quote}，因此样品记为不合格。如该结果确属合格，请填写其单项判定。',
  ],
  'unconvertible-figure': [
    "{unit:quote} can't be converted to the value's unit, so this figure is left out. Give it in the value's unit.",
    '{unit:quote}无法换算为检测值的单位，因此未采用该数值。请使用与检测值相同的单位。',
  ],
  'not-a-logarithm': [
    '{text:quote} is too large to be the logarithm that its unit says it is. Check the unit.',
    '单位表明这是对数值，但{text:quote}过大。请核对单位。',
  ],
  'basis-on': ['on {matrix:quote}', '以{matrix:quote}计'],
  'basis-on-as': ['on {matrix:quote} as {form:quote}', '以{matrix:quote}中的{form:quote}计'],
  'different-bases': [
    'The value is expressed {value} and its limit {limit}, so the result is not judged. Name the same basis for both, or give a verdict.',
    '检测值{value}，限量却{limit}，因此该结果不予判定。请统一计量基准，或给出判定。',
  ],
  'huge-uncertainty': [
    'The uncertainty is at least as large as the value, so it is left out. If it is a percentage, write it with %.',
    '不确定度不小于检测值，因此未予采用。如为百分数，请加上 %。',
  ],
  'unreadable-decision-limit': [
    "The decision limit {text:quote} can't be read, so it is left out. Write a number in the value's unit.",
    '无法识别判定限{text:quote}，因此未予采用。请按检测值的单位填写数值。',
  ],
  'decision-limit-below-limit': [
    'The value is within its limit but reaches its decision limit (CCα), so the result is not judged. Check both, or give a verdict.',
    '检测值未超过限量，却达到了判定限（CCα），因此该结果不予判定。请核对两者，或给出判定。',
  ],

  'date-roc-year': [
    '{text:quote} has the year {year}. For Republic of China years, [[set the calendar to "roc"|choose Minguo years]].',
    '{text:quote}的年份是 {year}。如为民国纪年，请[[将 calendar 设为 "roc"|选择民国纪年]]。',
  ],
  'date-out-of-range': [
    '{text:quote} falls in the year {year}. Years from {first} to {last} are read.',
    '{text:quote}的年份是 {year}，只能读取 {first} 至 {last} 年的日期。',
  ],
  'date-not-in-calendar': [
    '{text:quote} is not in the calendar: {year} has no day {day} in month {month}.',
    '{text:quote}不是有效日期：{year} 年没有 {month} 月 {day} 日。',
  ],
  'date-year-first-or-last': [
    '{text:quote} could have the year first or last. Write it as 2024-03-14, or if the year is last, [[set the program\'s dateOrder to "dmy" or "mdy"|say whether the day or the month comes first]].',
    '{text:quote}的年份可能在前，也可能在后。请写成 2024-03-14 的形式；如年份在后，也可[[将监测项目的 dateOrder 设为 "dmy" 或 "mdy"|指定日在前还是月在前]]。',
  ],
  'date-day-or-month': [
    '{text:quote} could have the day or the month first. [[Set the program\'s dateOrder to "dmy" or "mdy"|Say which]], or write it as 2024-03-14.',
    '{text:quote}可能是日在前，也可能是月在前。请[[将监测项目的 dateOrder 设为 "dmy" 或 "mdy"|指定顺序]]，或写成 2024-03-14 的形式。',
  ],
  'date-orders-mixed': ['This column has dates of both kinds.', '该列中两种顺序都有。'],
  'date-several': [
    '{text:quote} holds more than one date. Give a single day.',
    '{text:quote}含有多个日期，请只填一个。',
  ],
  'date-unreadable': [
    "{text:quote} can't be read as a date. Write it as 2024-03-14.",
    '无法将{text:quote}识别为日期。请写成 2024-03-14 的形式。',
  ],

  'setting-unknown-unit': [
    '[[units: ]]{spelling:quote} stands for {unit:quote}, which is not a known unit such as "mg/kg".',
    '[[units：]]{spelling:quote}对应的{unit:quote}不是已知单位（如“mg/kg”）。',
  ],
  'setting-uncertainty': [
    '[[uncertainty: |The uncertainty ]]{text:quote} is neither a percentage below 100, such as "50%", nor an amount with its unit.',
    '[[uncertainty：|不确定度]]{text:quote}既不是小于 100 的百分数（如“50%”），也不是带单位的数值。',
  ],
  'setting-result-word': [
    '[[resultWords: ]]{word:quote} stands for {meaning:quote}, which is neither a value nor a limit such as "ND", "Detected" or "<0.01".',
    '[[resultWords：]]{word:quote}对应的{meaning:quote}既不是检测值，也不是限量（如“未检出”、“检出”或“<0.01”）。',
  ],
  'setting-empty-header': ['[[columns: a|A]] header is empty.', '[[columns：]]有一个表头为空。'],
  'setting-header-twice': [
    '[[columns: ]]{twin:quote} and {header:quote} are the same header, with different meanings.',
    '[[columns：]]{twin:quote}和{header:quote}是同一个表头，含义却不同。',
  ],
  'setting-template': [
    '[[columns: the|The]] template of {header:quote} {fault}.',
    '[[columns：]]{header:quote}的模板{fault}。',
  ],
  'template-unknown-slot': ['has {slot}, which is not one of {slots}', '含有 {slot}，但可用的只有 {slots}'],
  'template-needs-slot': ['needs {slots:or}', '缺少 {slots:or}'],
  'template-slot-twice': ['has {slot} twice', '中 {slot} 出现了两次'],
  'template-slots-touch': [
    'needs text or a space between its fields. The value can hold a unit too',
    '各字段之间须有文字或空格。检测值本身可以带单位',
  ],
  'setting-empty-word': [
    '[[verdictWords: a word|A word for a verdict]] is empty.',
    '[[verdictWords：]]有一个判定用语为空。',
  ],
  'setting-charset': [
    '[[charset: ]]{charset:quote} is not a known encoding, such as "windows-1250" or "gbk".',
    '[[charset：]]{charset:quote}不是已知的字符编码（如“gbk”或“big5”）。',
  ],
} as const satisfies Sentences;
