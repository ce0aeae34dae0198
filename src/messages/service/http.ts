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
  'caller-gone': ['The caller hung up before the answer was ready.', '调用方在得到应答之前已断开连接。'],
  'too-many-heavy-reads': [
    'This key has {most} exports or other heavy reads in progress, which is the limit. Try again shortly.',
    '此密钥已有 {most} 个导出或其他大量读取正在进行，达到上限。请稍后重试。',
  ],
  'disk-full': [
    'The database’s disk is full. Try again when room has been made.',
    '数据库磁盘已满，请腾出空间后重试。',
  ],
  'no-room-for-upload': [
    'The server has no room on its disk for this upload. Try again when room has been made.',
    '服务器磁盘没有足够空间接收此次上传，请腾出空间后重试。',
  ],
  'database-unreachable': ['The database is out of reach. Try again shortly.', '暂时无法连接数据库，请稍后重试。'],
  'request-failed': [
    'Something went wrong. The log has the cause, under request {id}.',
    '服务出错。原因已记入日志，请求编号为 {id}。',
  ],
  quoted: ['{text:quote}', '{text:quote}'],
  'key-is-held': ['This needs a key that is not held to particular programs.', '此操作需要不限定监测项目的密钥。'],
  'unknown-key': ['This key is unknown, expired or revoked.', '该密钥无效、已过期或已被吊销。'],
  'key-missing': [
    'Send a key[[, as "Authorization: Bearer KEY"]].',
    '请提供密钥[[，格式为“Authorization: Bearer KEY”]]。',
  ],
  'cross-site-request': [
    'This request came from another site, so your sign-in does not count for it.',
    '此请求来自其他网站，不能使用您的登录状态。',
  ],
  'role-needed': [
    "This needs the role {needed:term}, and the key's role is {role:term}.",
    '此操作需要{needed:term}角色，而该密钥的角色是{role:term}。',
  ],
  'key-for-other-program': [
    'This key is not for the program {program:quote}.',
    '该密钥无权访问监测项目{program:quote}。',
  ],
  'bad-expiry': [
    '[["expiresAt"|The expiry date]] must be in the future[[, and written like 2030-01-01 or 2030-01-01T09:00:00+08:00]].',
    '到期时间[[（expiresAt）]]必须晚于当前时间[[，格式如 2030-01-01 或 2030-01-01T09:00:00+08:00]]。',
  ],
  'bad-cursor': [
    '[[The cursor is not the `next` of a page of this list.|This list has no such page. Go back to the first.]]',
    '[[cursor 不是此列表某一页的 next。|此列表没有这一页，请回到第一页。]]',
  ],
  'rate-limit-of-key': [
    'The limit is {most} requests a minute for each key. Try again in {seconds} seconds.',
    '每个密钥每分钟最多请求 {most} 次。请在 {seconds} 秒后重试。',
  ],
  'rate-limit-of-address': [
    'The limit is {most} requests a minute without a valid key, for each address. Try again in {seconds} seconds.',
    '没有有效密钥时，每个地址每分钟最多请求 {most} 次。请在 {seconds} 秒后重试。',
  ],
  'too-many-uploads': [
    'Uploads in progress hold {megabytes} MB, which is the limit. Try again shortly.',
    '正在处理的上传已达 {megabytes} MB 的上限，请稍后重试。',
  ],
  'too-many-files': ['An upload may hold {most:count} files.', '一次最多上传 {most:count} 个文件。'],
  'damaged-upload': ['The multipart upload is damaged: {cause}.', '上传的内容已损坏[[：{cause}]]。'],
  'upload-without-file': ['The multipart upload holds no file.', '上传的内容中没有文件。'],
  'one-file-only': [
    'Send one file[[ and no other field ({field:quote}). Options go in the URL]].',
    '请只发送一个文件[[，不要附带其他字段（{field:quote}）。选项应写在 URL 中]]。',
  ],
  'unknown-content-encoding': [
    'The Content-Encoding {encoding:quote} is not read. Use gzip or none.',
    '不支持 Content-Encoding{encoding:quote}。请使用 gzip，或不压缩。',
  ],
  'upload-cut-short': ['The upload was cut short.', '上传中断了。'],
  'unstorable-text': [
    'Text may not hold a NUL character or a lone surrogate.',
    '文本中不能含有空字符（NUL）或残缺的代理对字符。',
  ],
  'out-of-memory': [
    'This needs more than the {megabytes} MB of memory that a thread has. Send less at once, or [[start Tierwatch with a higher --max-old-space-size in NODE_OPTIONS|ask the operator for more memory]].',
    '所需内存超过了单个线程的 {megabytes} MB。请分批发送[[，或在 NODE_OPTIONS 中调高 --max-old-space-size 后重启 Tierwatch|，或请运维人员增加内存]]。',
  ],
  'bad-request': ['[[{cause}|The request could not be read.]]', '无法读取该请求[[：{cause}]]。'],
} as const satisfies Sentences;
