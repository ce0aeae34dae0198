import type { Sentences } from '../template.ts';

export const files = {
  'too-large': [
    '{subject:term} has more than {most:count} {things:term}, which is the most that is read.',
    '{subject:term}超过了 {most:count} {things:term}的读取上限。',
  ],
  'too-many-for-memory': [
    'The file has over {most:count} samples and different results, which is all that {megabytes} MB of memory can read. Split it, or [[start Tierwatch with a higher --max-old-space-size in NODE_OPTIONS|ask the operator for more memory]].',
    '文件中的样品与各不相同的结果合计超过 {most:count} 条，{megabytes} MB 内存无法读取。请拆分文件[[，或在 NODE_OPTIONS 中调高 --max-old-space-size 后重启 Tierwatch|，或请运维人员增加内存]]。',
  ],
  'too-many-samples': [
    'The file has more than {most:count} samples, which is the most that is read. A sample counts again for each row that says something new of it. Split the file.',
    '文件中的样品超过了 {most:count} 个的读取上限。某一行对样品有新的描述时，该样品会再计数一次。请拆分文件。',
  ],
  'too-large-unless-delimited': [
    'A workbook or a JSON file may have {megabytes} MB. Split it, or save it as CSV, which may be much larger.',
    '工作簿或 JSON 文件最大为 {megabytes} MB。请拆分文件，或另存为 CSV（CSV 文件可以大得多）。',
  ],
  'unpacked-too-large': [
    'Unpacked, the file is over the limit of {megabytes} MB.',
    '文件解压后超过了 {megabytes} MB 的上限。',
  ],
  'packed-too-tightly': [
    'Unpacked, the file is over {megabytes} MB and over {times} times its own size. If it holds records, send it unpacked.',
    '文件解压后超过 {megabytes} MB，且超过自身大小的 {times} 倍。如确为检验记录，请解压后再上传。',
  ],
  'damaged-gzip': ['The gzip data is damaged: {cause}.', 'gzip 数据已损坏[[：{cause}]]。'],
  'binary-file': [
    'The file holds binary data or control characters, so it is neither text nor a workbook. Send CSV, JSON, NDJSON, XLSX, XLS or ODS. If it is text, [[name its encoding with charset, such as charset=utf-8|save it as UTF-8]].',
    '文件含有二进制数据或控制字符，既不是文本，也不是工作簿。请发送 CSV、JSON、NDJSON、XLSX、XLS 或 ODS 文件。如果它是文本，请[[用 charset 指明编码，如 charset=utf-8|另存为 UTF-8]]。',
  ],
  'unknown-charset': [
    "The encoding {charset:quote} can't be read. Save the file as UTF-8[[, or name its encoding with charset]].",
    '无法读取编码{charset:quote}。请将文件另存为 UTF-8[[，或用 charset 指明编码]]。',
  ],
  'unclosed-quote': [
    'A quoted cell in this row is not closed. Close it, and double any quotation mark inside it.',
    '该行有一个单元格的引号未闭合。请补上引号；单元格内的引号须连写两个。',
  ],
  'zip-not-workbook': [
    'This ZIP archive is not a workbook. Send the table by itself.',
    '该 ZIP 压缩包不是工作簿。请直接发送表格文件。',
  ],
  'damaged-sheet': ['This sheet is damaged. Save the file again.', '该工作表已损坏，请重新保存文件。'],
  'slow-workbook': [
    'The workbook takes over {seconds} seconds to open, the limit for its size. Save it as CSV.',
    '打开该工作簿的时间超过了同等大小文件的 {seconds} 秒上限。请另存为 CSV。',
  ],
  'protected-workbook': [
    'The workbook is protected by a password. Save a copy without one.',
    '该工作簿有密码保护。请另存一份不带密码的副本。',
  ],
  'damaged-workbook': [
    'The file is damaged, cut short or not a workbook. Save it again as XLSX.',
    '文件已损坏、不完整，或不是工作簿。请重新另存为 XLSX。',
  ],
} as const satisfies Sentences;
