import type { Sentences } from '../template.ts';

export const webhooks = {
  'no-webhook': ['There is no webhook {id}.', '没有 Webhook {id}。'],
  'no-delivery': ['There is no delivery {id}.', '没有推送记录 {id}。'],
  'webhook-off': ['This webhook is switched off.', '该 Webhook 已停用。'],
  'too-many-webhooks': ['There are {most} webhooks, which is the limit.', 'Webhook 已有 {most} 个，达到上限。'],
  'url-not-http': [
    '[["url"|It]] must be an http:// or https:// address.',
    '地址[[（url）]]必须以 http:// 或 https:// 开头。',
  ],
  'url-with-password': [
    '[["url"|The address]] may not hold a password. Check the signature instead.',
    '地址[[（url）]]中不能含有密码。请改为校验签名。',
  ],
  'private-address': [
    '{host} is a loopback, private or link-local address. The operator can allow its network in TIERWATCH_WEBHOOK_NETWORKS.',
    '{host} 是本机、内网或链路本地地址。运维人员可在 TIERWATCH_WEBHOOK_NETWORKS 中放行其所在网段。',
  ],
  'receiver-answered': ['The receiver answered {status}.', '接收方返回了 {status}。'],
  'receiver-gone': ['The receiver answered 410.', '接收方返回了 410。'],
  'no-redirects': ['Redirects are not followed.', '不会跟随重定向。'],
  'receiver-silent': ['There was no answer within {seconds} seconds.', '{seconds} 秒内没有收到响应。'],
  'receiver-unreachable': [
    '[[{cause}|The receiver could not be reached ({code}).]]',
    '无法连接接收方（[[{cause}|{code}]]）。',
  ],
} as const satisfies Sentences;
