import type { Sentences } from '../template.ts';

export const http = {
  sentences: ['{sentences:sentences}', '{sentences:sentences}'],
  'file-refused': ['The file was refused.', '文件未被接受。'],
  'more-errors': ['There are more errors.', '还有其他错误。'],
  'no-route': ['There is no such route.[[ See /docs.]]', '没有这个地址。[[请查阅 /docs。]]'],
  'body-too-large': [
    'The [[body|upload]] is over the limit of {megabytes} MB.',
    '发送的内容超过了 {megabytes} MB 的上限。',
  ],
  'wrong-content-type': [
    'Check the Content-Type header: JSON is application/json.',
    '请检查 Content-Type 请求头：JSON 应为 application/json。',
  ],
  'disk-full': [
    'The database’s disk is full. Try again when room has been made.',
    '数据库磁盘已满，请腾出空间后重试。',
  ],
  'database-unreachable': ['The database is out of reach. Try again shortly.', '暂时无法连接数据库，请稍后重试。'],
  'request-failed': [
    'Something went wrong. The log has the cause, under request {id}.',
    '服务出错。原因已记入日志，请求编号为 {id}。',
  ],
  quoted: ['{text:quote}', '{text:quote}'],
} as const satisfies Sentences;
