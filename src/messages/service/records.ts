import type { Sentences } from '../template.ts';

/** What can be wrong with an upload of records: the file, its columns, its rows, and the batch that it makes. */
export const records = {
  'type-not-read': [
    'Files of the type {mediaType} are not read. Send CSV, JSON, NDJSON, XLSX, XLS or ODS.',
    '无法读取 {mediaType} 类型的文件。请上传 CSV、JSON、NDJSON、XLSX、XLS 或 ODS 文件。',
  ],
  'document-not-records': [
    'The file is PDF, HTML or XML, whatever its name. Send CSV, JSON, NDJSON, XLSX, XLS or ODS.',
    '该文件实为 PDF、HTML 或 XML。请上传 CSV、JSON、NDJSON、XLSX、XLS 或 ODS 文件。',
  ],
  'empty-file': ['The file is empty.', '文件为空。'],
  'undecodable-text': [
    "Some characters can't be read as {charset}. If text looks wrong, [[name the encoding with charset|choose another encoding]].",
    '部分字符无法按 {charset} 编码读取。如有乱码，请[[用 charset 指定|另选]]字符编码。',
  ],
  'charset-guessed': [
    'The file was read as {charset}, which is a guess. If its text looks wrong, [[name the encoding with charset, such as charset=gbk|choose another encoding]].',
    '文件按推测的 {charset} 编码读取。如有乱码，请[[用 charset 指定字符编码，如 charset=gbk|另选字符编码]]。',
  ],
  'no-records': ['The file has no rows of records below a header.', '文件的表头下方没有记录。'],
  'records-without-header': [
    'The file has no header: its first row is a record. Add a row above it that names the columns.',
    '文件没有表头，第一行就是记录。请在其上方添加一行列名。',
  ],
  'skipped-sheet': ['No records were found on the sheet {sheet:quote}.', '工作表{sheet:quote}中没有找到记录。'],
  'sheet-name-as-food': [
    "Each sheet's name was taken as the food of its samples.[[ The sheetAttribute setting can say otherwise.]]",
    '已将各工作表的名称用作其中样品的食品名称。[[可通过 sheetAttribute 设置更改。]]',
  ],
  'unnamed-column': [
    "This column has no header, so it was not read. To read it, [[map {header:quote} in the program's columns setting|say what {header:quote} means]].",
    '该列没有表头，因此未读取。如需读取，请[[在监测项目的 columns 设置中映射{header:quote}|指定{header:quote}的含义]]。',
  ],
  'ids-made': [
    'There is no [[sample_id column|column of sample ids]], so ids were made from what each sample says. The same rows sent again add nothing, but a changed row is a new sample.',
    '文件没有[[ sample_id |样品编号]]列，已按各样品的内容生成编号。再次导入相同的行不会重复添加，但改动过的行会成为新样品。',
  ],
  'second-table': [
    'A second table with other columns starts in this row. Give each table its own sheet or file.',
    '从该行起是另一张列不相同的表。请将每张表放在单独的工作表或文件中。',
  ],

  'column-may-hold': [
    'The column {header:quote} may hold {what}. Say what it means[[ in the program\'s columns setting: {meaning} if it does, "attribute" if it only describes the sample, or "ignore"]].',
    '{header:quote}列可能是{what}。请[[在监测项目的 columns 设置中]]说明其含义[[：如确是，映射为 {meaning}；如只是样品的属性，映射为 "attribute"；否则映射为 "ignore"]]。',
  ],
  'holds-sample_id': ["the sample's id", '样品编号'],
  'holds-analyte': ['the analyte', '检验项目'],
  'holds-value': ['measured values', '检测值'],
  'holds-retest_value': ['a second result', '第二次检验的结果'],
  'holds-unit': ['units', '单位'],
  'holds-limit': ['legal limits', '限量'],
  'holds-limit_unit': ['the units of the limits', '限量的单位'],
  'holds-limit_qualifier': ['the signs of the limits, or those of the values', '限量的符号，或检测值的符号'],
  'holds-qualifier': ['flags that mark non-detects', '未检出的标记'],
  'holds-detected': ['flags that mark detections', '检出的标记'],
  'holds-not_detected': ['flags that mark non-detects', '未检出的标记'],
  'holds-row_status': ['a status that voids some rows', '使部分行作废的状态'],
  'holds-verdict': ['verdicts', '判定'],
  'no-analyte-column': [
    'The column {header:quote} is read as values, but no column names their analyte. [[Map one to "analyte" in the program\'s columns setting, give defaults.analyte, or map this one to "sample_verdict"|Say which column does, name the analyte for this file, or read this column as something else]].',
    '{header:quote}列被读取为检测值，但没有检验项目列。请[[在监测项目的 columns 设置中将一列映射为 "analyte"，或给出 defaults.analyte，或将此列映射为 "sample_verdict"|指定检验项目所在的列，或填写此文件的检验项目，或更改此列的含义]]。',
  ],
  'no-result-column': [
    "No column of results or verdicts is recognised[[ among {headers}]]. [[Name one in the program's columns setting, or give defaults.sample_verdict|Say which column holds them, or choose one verdict for this file]].",
    '[[在{headers}中]]未能识别出检验结果或判定列。请[[在监测项目的 columns 设置中指定，或给出 defaults.sample_verdict|指定所在的列，或为此文件选择统一的判定]]。',
  ],
  'no-date-column': [
    'No sampling date[[ (sampled_on)]] is recognised[[ among {headers}]]. [[Map a column to "sampled_on" in the program\'s columns setting, or give defaults.sampled_on|Say which column holds it, or give one date for this file]].',
    '[[在{headers}中]]未能识别出抽样日期。请[[在监测项目的 columns 设置中将一列映射为 "sampled_on"，或给出 defaults.sampled_on|指定所在的列，或为此文件填写统一的日期]]。',
  ],
  'all-headers': ['{headers:quote}', '{headers:quote}'],
  'first-headers': ['{headers:quote} and more', '{headers:quote}等列'],
  'also-set-roc': [
    'For Republic of China years, also [[set calendar to "roc"|choose Minguo years]].',
    '如为民国纪年，还请[[将 calendar 设为 "roc"|选择民国纪年]]。',
  ],
  'per-result-column': [
    '{name:quote} differs between the rows of one sample, so it describes results and is not kept as an attribute.',
    '{name:quote}在同一样品的各行中不同，说明它描述的是检验结果，因此未保存为样品属性。',
  ],

  'default-refused': ['[[defaults.{name}: ]]{why}', '[[defaults.{name}：]]{why}'],
  'default-too-long': [
    "A default's name and value have 1 to 200 characters each.",
    '默认值的名称和内容各须为 1 至 200 个字符。',
  ],
  'default-not-verdict': [
    '{text:quote} is not a verdict. Use pass, fail or unjudged.',
    '{text:quote}不是判定。请使用[[ pass、fail 或 unjudged|合格、不合格或未判定]]。',
  ],
  'defaults-differ': [
    '{name:quote} holds a default for the whole file, but its samples differ. Send them apart.',
    '{name:quote}是整个文件的默认值，但各样品的取值不同。请分开导入。',
  ],

  'note-row': ['This row was passed over as a heading or a note.', '该行被视为标题或注释，已跳过。'],
  'total-row': ['This row was passed over as a total.', '该行被视为合计，已跳过。'],
  'void-row': ['This row is marked {value:quote}, so it does not count.', '该行标为{value:quote}，因此不予计入。'],
  'extra-cells': [
    'This row has {cells} cells, and the header has {width}. Put quotation marks around any cell that holds the separator.',
    '该行有 {cells} 个单元格，而表头有 {width} 个。含分隔符的单元格请加上引号。',
  ],
  'uneven-row': [
    'This row has {cells} cells, and the header has {width}. Check that none is out of place.',
    '该行有 {cells} 个单元格，而表头有 {width} 个。请核对是否错位。',
  ],
  'row-without-id': [
    'This row has no sample id, and does not continue a sample above it.',
    '该行没有样品编号，也不属于上方的样品。',
  ],
  'id-too-long': ['An id has at most {most} characters.', '样品编号最多 {most} 个字符。'],
  'damaged-id': [
    'A spreadsheet has replaced this id with {id:quote}. Format the column as text, and export it again.',
    '该编号已被表格软件改成{id:quote}。请将该列设为文本格式后重新导出。',
  ],
  'missing-date': [
    'This sample has no sampling date. Fill it in, or give [[defaults.sampled_on|one date for this file]].',
    '该样品没有抽样日期。请补填，或[[给出 defaults.sampled_on|为此文件填写统一的日期]]。',
  ],
  'left-out': ['It was left out.', '该内容未保存。'],
  'kept-as-text': ['It is kept as text.', '已按文本保存。'],
  'unreadable-shelf-life': [
    '{text:quote} can\'t be read as a shelf life, such as "18 months". It is kept as text.',
    '无法将{text:quote}识别为保质期（如“18个月”），已按文本保存。',
  ],
  'not-a-number': [
    '{name:quote} holds numbers, and {text:quote} is not one.',
    '{name:quote}应为数值，而{text:quote}不是数值。',
  ],
  'unknown-strategy': [
    '{text:quote} is not a strategy. Use routine, targeted, follow-up or failures-only.',
    '{text:quote}不是抽样方式。请填写“常规”、“专项”、“跟踪抽检”或“failures-only”（仅公布不合格）。',
  ],
  'or-map-to-attribute': [
    'If the column means something else, [[map it to "attribute"|read it as a description]].',
    '如该列另有含义，请将其[[映射为 "attribute"|读取为样品属性]]。',
  ],
  'or-ignore-column': [
    'If the column describes results, [[map it to "ignore"|set it to “Not read”]].',
    '如该列描述的是检验结果，请将其[[映射为 "ignore"|设为不读取]]。',
  ],
  'unknown-verdict': [
    "{text:quote} is not a known verdict. Write pass or fail, or [[add the word to the program's verdictWords|say what the word means]].",
    '{text:quote}不是已知的判定用语。请填写“合格”或“不合格”，或[[将该词加入监测项目的 verdictWords|指定该词的含义]]。',
  ],
  'rows-disagree': [
    "This sample's {subject} is {value:quote} here, but {earlier:quote} {where}. Correct one, or give each sample its own id.",
    '该样品的{subject}在此处为{value:quote}，{where}却为{earlier:quote}。请更正其一，或为不同样品使用不同编号。',
  ],
  'field-sampled_on': ['sampling date', '抽样日期'],
  'field-produced_on': ['production date', '生产日期'],
  'field-shelf_life': ['shelf life', '保质期'],
  'field-strategy': ['strategy', '抽样方式'],
  'field-verdict': ['verdict', '判定'],
  'where-row': ['in row {row}', '在第 {row} 行'],
  'where-row-of-sheet': ['in row {row} of {sheet:quote}', '在{sheet:quote}第 {row} 行'],
  'where-pointer': ['[[at {pointer}|earlier in the file]]', '在[[ {pointer} 处|文件前面]]'],

  'value-without-analyte': [
    'This row has the value {value:quote}, but no analyte.',
    '该行有检测值{value:quote}，却没有检验项目。',
  ],
  'analyte-too-long': ["An analyte's name has at most {most} characters.", '检验项目的名称最多 {most} 个字符。'],
  'unreadable-packed-cell': [
    'This cell fits no known way of packing results. Correct it, or give the column a template[[ in the columns setting]].',
    '无法将该单元格拆分为检验结果。请更正，或[[在 columns 设置中]]为该列指定模板。',
  ],
  'unknown-flag': ['{text:quote} is neither yes nor no.', '{text:quote}既不表示“是”，也不表示“否”。'],
  'repeated-analyte': [
    'This sample has another result for {analyte:quote}. Both count, and the sample fails if either does. Mark a retest as one.',
    '该样品的{analyte:quote}还有另一个结果。两者都会计入，任一不合格则样品不合格。如为复检，请注明。',
  ],
  'pass-with-failing-result': [
    'The sample is stated to pass, but its result for {analyte:quote} fails, so the sample fails.',
    '文件判定样品合格，但其{analyte:quote}不合格，因此样品记为不合格。',
  ],
  'separator-open': [
    'The separator in {cell:quote} could mark decimals or thousands, and no other number in the file tells which. [[Set the program\'s decimalMark to "." or ","|Choose the decimal mark]].',
    '{cell:quote}中的分隔符可能是小数点，也可能是千位分隔符，从文件中的其他数值也无法判断。请[[将监测项目的 decimalMark 设为 "." 或 ","|指定小数点]]。',
  ],
  'separators-mixed': [
    "The separator in {cell:quote} could mark decimals or thousands, and this column's other numbers disagree with each other or with the program's [[decimalMark|decimal mark]]. Write them one way, or [[set decimalMark|choose the decimal mark]].",
    '{cell:quote}中的分隔符可能是小数点，也可能是千位分隔符，而该列其他数值的写法互不一致，或与监测项目的设置不符。请统一写法，或[[设置 decimalMark|指定小数点]]。',
  ],
  'decimal-point-assumed': [
    'The point in {cell:quote} was read as a decimal point. If it groups thousands, [[set the program\'s decimalMark to ","|choose the comma as decimal mark]].',
    '{cell:quote}中的点已按小数点读取。如它是千位分隔符，请[[将监测项目的 decimalMark 设为 ","|将小数点指定为逗号]]。',
  ],
  'reason-in-column': ['{column}: {reason}', '{column}：{reason}'],
  'other-row-rejected': ['Another row of this sample has an error.', '该样品的另一行有错误。'],

  'json-invalid': ['The file is not valid JSON[[: {cause}]].', '文件不是有效的 JSON[[：{cause}]]。'],
  'json-line-invalid': ['This line is not valid JSON[[: {cause}]].', '该行不是有效的 JSON[[：{cause}]]。'],
  'json-has-comments': ['JSON has no comments.', 'JSON 中不能有注释。'],
  'json-last-comma': ['JSON allows no comma after the last item.', 'JSON 的最后一项之后不能有逗号。'],
  'json-may-be-table': [
    'If it is a table, [[send it as text/csv|save it as CSV]].',
    '如为表格，请[[以 text/csv 类型发送|另存为 CSV]]。',
  ],
  'json-wrong-shape': [
    'The JSON must be an object with a list under {list:quote}.',
    'JSON 须是一个对象，其中的{list:quote}须是列表。',
  ],
  'json-no-samples': ['The list of samples is empty.', '样品列表为空。'],
  'json-item-not-object': ['This must be an object.', '此处须是对象。'],
  'json-needs-object': ['{member:quote} must be an object.', '{member:quote}须是对象。'],
  'json-needs-list': ['{member:quote} must be a list.', '{member:quote}须是列表。'],
  'json-needs-text': ['{member:quote} must be text or a number.', '{member:quote}须是文本或数值。'],
  'json-text-too-long': [
    '{member:quote} has more than {most:count} characters.',
    '{member:quote}超过了 {most:count} 个字符。',
  ],
  'json-unknown-field': [
    '{member:quote} is not a field here. The nearest is {nearest:quote}.',
    '此处没有字段{member:quote}。最接近的是{nearest:quote}。',
  ],
  'json-use-attributes': [
    'Whatever describes the sample belongs in "attributes".',
    '描述样品的内容应放在“attributes”中。',
  ],
  'json-id-too-long': [
    'This id has too many digits for a JSON number. Send it as text.',
    '该编号位数过多，不能写成 JSON 数值。请改用文本。',
  ],
  'json-no-id': ['A sample needs an id.', '样品须有编号。'],
  'json-no-analyte': ['A result needs an analyte.', '检验结果须有检验项目。'],
  'json-attribute-name': ["An attribute's name has 1 to 200 characters.", '属性名称须为 1 至 200 个字符。'],

  'known-id': [
    'Sample {id:quote} is already stored with the date {date:day}. If this is another sample, give it another id; to correct the stored one, [[send it with mode=replace|choose to replace what earlier files said]].',
    '样品{id:quote}已存在，其日期为 {date:day}。如这是另一个样品，请更换编号；如要更正已有样品，请[[使用 mode=replace 发送|选择替换此前的记录]]。',
  ],
  'future-date': [
    'Sample {id:quote} is dated {date:day}, which is in the future.[[ To correct that, send it with mode=replace.]]',
    '样品{id:quote}的日期为 {date:day}，晚于今天。[[如需更正，请使用 mode=replace 发送。]]',
  ],
  'stated-failure-stands': [
    'No result of sample {id:quote} fails any more, but an earlier batch stated that the sample fails. To change that, send its [[sample_verdict|verdict too]].',
    '样品{id:quote}已没有不合格结果，但此前的批次判定该样品不合格。如需更改，请同时提供其[[ sample_verdict|样品判定]]。',
  ],
  'too-many-attributes': [
    'The program would have {count} attributes, and {most} is the limit.',
    '监测项目将有 {count} 个属性，而上限为 {most} 个。',
  ],
  'repeats-failures-only': [
    "Among new samples, this batch repeats {count} that are stored as failures-only. If it is the full list, [[give defaults.strategy=routine|choose the strategy “Routine”]], so that they enter the rates; otherwise name each sample's strategy.",
    '除新样品外，此批次还包含 {count} 个已按“仅公布不合格”保存的样品。如这是完整名单，请[[给出 defaults.strategy=routine|将抽样方式选为“常规抽检”]]，使其计入不合格率；否则请注明各样品的抽样方式。',
  ],
  'all-samples-fail': [
    'All {count} samples fail, so name their strategy: [[defaults.strategy=failures-only|“Failures only”]] if the passes are not published, or [[defaults.strategy=routine|“Routine”]] if they come in another batch.',
    '{count} 个样品全部不合格，请指定抽样方式：如合格样品不公布，请用[[ defaults.strategy=failures-only|“仅公布不合格”]]；如合格样品另批导入，请用[[ defaults.strategy=routine|“常规抽检”]]。',
  ],
  'idempotency-key-reused': [
    'This Idempotency-Key came earlier with other records. Use a new one.',
    '该 Idempotency-Key 此前已用于其他记录，请换用新的。',
  ],
  'upload-expired': [
    'The upload waited so long that it was cleared away. Send it again.',
    '上传的文件等待过久，已被清理。请重新上传。',
  ],
  'no-batch': ['There is no batch {id}.', '没有批次 {id}。'],
  'no-rejected-rows': [
    'There are no rejected rows {id}. They are kept for {days} days.',
    '没有编号为 {id} 的被略过行。这些行只保留 {days} 天。',
  ],
} as const satisfies Sentences;
