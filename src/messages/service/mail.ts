import type { Sentences } from '../template.ts';

export const mail = {
  'mail-off': [
    'This service sends no mail. Its operator can name a mail server in SMTP_URL.',
    '本服务未启用邮件。运维人员可在 SMTP_URL 中设置邮件服务器。',
  ],
  'no-subscription': ['There is no subscription {id}.', '没有订阅 {id}。'],
  'already-subscribed': ['{email} already gets this program’s alerts.', '{email} 已订阅该监测项目的预警。'],
  'too-many-subscriptions': [
    'The program has {most} subscriptions, which is the limit.',
    '该监测项目已有 {most} 个订阅，达到上限。',
  ],
  'unknown-time-zone': [
    '{timeZone:quote} is not a time zone. Name one such as Europe/London.',
    '{timeZone:quote}不是有效的时区。请填写如 Asia/Shanghai 的时区名称。',
  ],
  'mail-refused': ['The mail server answered {status}. {message}', '邮件服务器返回了 {status}。[[{message}]]'],
  'mail-server-unreachable': [
    'The mail server could not be reached ({code}). {message}',
    '无法连接邮件服务器（{code}）。[[{message}]]',
  ],
  'mail-raised': ['{count:count} new alert{count:s}', '{count:count} 条新预警'],
  'mail-retracted': ['{count:count} alert{count:s} retracted', '{count:count} 条预警已撤回'],
  'mail-reopened': ['{count:count} case{count:s} reopened', '{count:count} 个案件已重新开启'],
  'mail-one': ['{heading}: {message}', '{heading}：{message}'],
  'mail-several': ['{headings}', '{headings}'],
  'mail-digest': ['Daily digest: {headings}', '每日摘要：{headings}'],
  'mail-more': ['And {count:count} more, in the console.', '另有 {count:count} 条，请在控制台查看。'],
  'mail-test-subject': ['A test from Tierwatch', 'Tierwatch 测试邮件'],
  'mail-test': ['This is a test. Alerts will reach you at this address.', '这是一封测试邮件。预警将发送到此地址。'],
  'mail-why': [
    '{createdBy:quote} subscribed this address to the alerts of {program:quote} in Tierwatch.',
    '{createdBy:quote}在 Tierwatch 中为此地址订阅了监测项目{program:quote}的预警。',
  ],
  'mail-stop': ['To stop this mail:', '如需退订：'],
  'mail-stop-by-asking': [
    'To stop this mail, ask them, or end the subscription in the console’s Settings.',
    '如需退订，请联系订阅人，或在控制台的“设置”中取消订阅。',
  ],
  'stop-question': [
    'Stop mailing the alerts of {program:quote} to {email}?',
    '是否停止向 {email} 发送监测项目{program:quote}的预警？',
  ],
  'stop-button': ['Stop this mail', '退订'],
  'stop-done': [
    'The alerts of {program:quote} are no longer mailed to {email}.',
    '已停止向 {email} 发送监测项目{program:quote}的预警。',
  ],
  'stop-link-unknown': [
    'This subscription has already ended, or the link is incomplete.',
    '该订阅已取消，或链接不完整。',
  ],
} as const satisfies Sentences;
