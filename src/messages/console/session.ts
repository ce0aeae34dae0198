import { defineMessages } from './define.ts';

export const messages = defineMessages({
  en: {
    tagline: 'Food-safety early warning from laboratory inspection records',
    signIn: 'Sign in',
    withProvider: 'Sign in with your organisation',
    orKey: 'or with a key',
    failures: {
      unreachable: 'Your organisation’s sign-in service can’t be reached. Try again shortly.',
      failed: 'The sign-in did not succeed, or took too long. Try again.',
      'no-role': 'Your account has no role in Tierwatch. Ask your administrator for one.',
      ended: 'Your sign-in has ended. Sign in again.',
    },
    key: 'Access key',
    keyHint: 'Your administrator makes keys. The first one is printed when the service first starts.',
    remember: 'Stay signed in on this device',
    refused: 'This key is unknown, expired or revoked. Check it, or ask your administrator for a new one.',
  },
  zh: {
    tagline: '基于实验室检验记录的食品安全风险预警',
    signIn: '登录',
    withProvider: '使用单位账号登录',
    orKey: '或使用密钥',
    failures: {
      unreachable: '暂时无法连接单位的登录服务，请稍后重试。',
      failed: '登录未成功或已超时，请重试。',
      'no-role': '您的账号在 Tierwatch 中没有角色，请联系管理员。',
      ended: '登录已失效，请重新登录。',
    },
    key: '访问密钥',
    keyHint: '密钥由管理员创建。第一个密钥在服务首次启动时显示。',
    remember: '在此设备上保持登录',
    refused: '密钥不存在、已过期或已吊销。请核对，或向管理员申请新密钥。',
  },
});
