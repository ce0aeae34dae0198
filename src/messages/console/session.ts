import { defineMessages } from './define.ts';

export const messages = defineMessages({
  en: {
    tagline: 'Food-safety early warning from laboratory inspection records',
    signIn: 'Sign in',
    key: 'Access key',
    keyHint: 'Your administrator makes keys. The first one is printed when the service first starts.',
    remember: 'Stay signed in on this device',
    refused: 'This key is unknown, expired or revoked. Check it, or ask your administrator for a new one.',
  },
  zh: {
    tagline: '基于实验室检验记录的食品安全风险预警',
    signIn: '登录',
    key: '访问密钥',
    keyHint: '密钥由管理员创建。第一个密钥在服务首次启动时显示。',
    remember: '在此设备上保持登录',
    refused: '密钥不存在、已过期或已吊销。请核对，或向管理员申请新密钥。',
  },
});
