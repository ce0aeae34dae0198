import type { Sentences } from '../template.ts';

export const programs = {
  'no-program': [
    'There is no program {name:quote}.[[ PUT {} to /v1/programs/{name} to create it.]]',
    '没有监测项目{name:quote}。[[可向 /v1/programs/{name:plain} 发送 PUT {} 来创建。]]',
  ],
  'program-name-taken': [
    'There is already a program named {taken:quote}. Names must differ by more than letter case and spacing.',
    '已有名为{taken:quote}的监测项目。名称不能仅在大小写或空格上不同。',
  ],
  'too-many-words': ['A search can have at most {most} words.', '搜索词最多 {most} 个。'],
  'too-many-methods': ['A scope can have at most {most} methods.', '检测范围最多可包含 {most} 个方法。'],
  'method-without-analytes': ['The method {method:quote} needs its analytes.', '方法{method:quote}缺少检验项目。'],
  'method-ends-first': [
    'The method {method:quote} ends before it begins.',
    '方法{method:quote}的结束日期早于开始日期。',
  ],
  'no-key': ['There is no key {id}.', '没有密钥 {id}。'],
  'no-job': ['There is no job {id}.', '没有任务 {id}。'],
  'job-interrupted': ['The job was interrupted {crashes} times. See the log.', '任务已中断 {crashes} 次，请查看日志。'],
  'job-failed': [
    'Something went wrong. The log has the cause, under job {id}.',
    '任务出错。原因已记入日志，任务编号为 {id}。',
  ],
  'too-many-jobs': ['{most} such jobs are waiting, which is the limit.', '已有 {most} 个同类任务在排队，达到上限。'],
  'too-many-backups': ['{most} backups are being read, which is the limit.', '已有 {most} 个备份正在下载，达到上限。'],
  'console-not-built': [
    'The console is not built. Run `npm run build`, or see /docs for the API.',
    '控制台尚未构建。请运行 `npm run build`，或在 /docs 查阅 API。',
  ],
  'no-sample': ['There is no sample {id:quote}.', '没有样品{id:quote}。'],
  'workbook-too-long': [
    'The workbook would have {rows} rows, and {most} is the limit. Filter, or ask for CSV.',
    '工作簿将有 {rows} 行，而上限为 {most} 行。请先筛选，或改用 CSV。',
  ],
  'too-many-to-explain': [
    '[[With explain or features, the|The]] limit is {most} samples, and there are {count}.',
    '[[使用 explain 或 features 时，]]一次最多处理 {most} 个样品，现有 {count} 个。',
  ],
  'no-attribute': ['There is no attribute {name:quote}.', '没有属性{name:quote}。'],
  'no-analyte': ['There is no analyte {name:quote}.', '没有检验项目{name:quote}。'],
  'no-value': ['There is no {attribute:attribute} value {name:quote}.', '{attribute:attribute}没有取值{name:quote}。'],
  'no-tier': ['There is no {attribute:attribute} tier {name:quote}.', '{attribute:attribute}没有档位{name:quote}。'],
  'nearest-names': ['Nearest: {nearest:quote}.', '最接近的是：{nearest:quote}。'],
  'no-effect': ['It has no effect.', '它不影响结果。'],
} as const satisfies Sentences;
