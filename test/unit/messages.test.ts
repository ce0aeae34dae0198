import { expect, test } from 'vitest';
import { ENGLISH, recognised, say, together, word, wordAll } from '../../src/messages/index.ts';

const CHINESE = { language: 'zh', inConsole: false } as const;

test('advice for API callers is kept from the console', () => {
  expect(word(say('no-route'), ENGLISH)).toBe('There is no such route. See /docs.');
  expect(word(say('no-route'), { language: 'en', inConsole: true })).toBe('There is no such route.');
  expect(word(say('body-too-large', { megabytes: 1 }), { language: 'en', inConsole: true })).toMatch(/^The upload is/);
});

test('a parameter is never read as a template, and can be stored', () => {
  const message = say('request-failed', { id: '{id} [[a|b]] $& \0\ud800' });
  expect(word(message, ENGLISH)).toContain('request {id} [[a|b]] $& .');
});

test('an answer is worded at any depth, with its codes beside the words', () => {
  const notes = [together(say('disk-full'), false, say('no-route')), 'Stored prose.'];
  expect(wordAll({ items: [{ code: 'kept', notes }] }, CHINESE)).toEqual({
    items: [
      {
        code: 'kept',
        notes: ['数据库磁盘已满，请腾出空间后重试。没有这个地址。请查阅 /docs。', 'Stored prose.'],
        coded: { notes },
      },
    ],
  });
});

test('stored English is recognised only when it is a whole fixed sentence', () => {
  expect(recognised(word(say('disk-full'), ENGLISH))).toEqual(say('disk-full'));
  expect(recognised('The disk is full.')).toBe('The disk is full.');
});
