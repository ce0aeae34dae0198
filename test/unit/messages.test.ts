import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/messages/catalogue.ts';
import { ENGLISH, recognised, say, together, word, wordAll } from '../../src/messages/index.ts';
import { ADVICE, PARAMETER } from '../../src/messages/template.ts';

const CHINESE = { language: 'zh', inConsole: false } as const;

test('advice for API callers is kept from the console', () => {
  expect(word(say('no-route'), ENGLISH)).toBe('There is no such route. See /docs.');
  expect(word(say('no-route'), { language: 'en', inConsole: true })).toBe('There is no such route.');
  expect(word(say('body-too-large', { megabytes: 1 }), { language: 'en', inConsole: true })).toMatch(/^The upload is/);
});

test('a list has one "and"', () => {
  const message = say('evidence-harm', { analytes: ['a', 'b', 'c'] });
  expect(word(message, ENGLISH)).toMatch(/ a, b and c\.$/);
  expect(word(message, CHINESE)).toContain('a、b、c');
});

test('a derived attribute has its API name for programs, and words for people', () => {
  const message = say('named-value', { name: 'sampling_quarter', value: 'Q3' });
  expect(word(message, ENGLISH)).toBe('sampling_quarter "Q3"');
  expect(word(message, { language: 'en', inConsole: true })).toBe('sampling quarter "Q3"');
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

const entries = Object.entries(CATALOGUE);
const parametersIn = (template) => new Set([...template.matchAll(PARAMETER)].map(([, name]) => name));
const forConsole = (template) => template.replace(ADVICE, (_, _api, other = '') => other);

test('every area is in the catalogue, and no two share a code', () => {
  const areas = Object.values(import.meta.glob('../../src/messages/service/*.ts', { eager: true }));
  const codes = areas.flatMap((area) => Object.values(area).flatMap(Object.keys));
  expect(codes.sort()).toEqual(Object.keys(CATALOGUE).sort());
});

test('each Chinese sentence is in Chinese, and uses the parameters of the English', () => {
  for (const [code, [english, chinese]] of entries) {
    const hasWords = /[a-z]{2}/i.test(forConsole(english).replace(PARAMETER, ''));
    if (hasWords) expect(forConsole(chinese), code).toMatch(/\p{Script=Han}/u);
    expect(parametersIn(chinese), code).toEqual(parametersIn(english));
  }
});

test('no sentence shows a console user a pointer, a query parameter or a member’s name', () => {
  const API_TALK = /\?\w+=|\w=\w|\/v1\b|\b[a-z]+[A-Z]\w+|\b[a-z]+_[a-z]+\b|\b[a-z]{2,}\.[a-z]{2,}\b|\[\[|\]\]/;
  const shown = entries.flatMap(([, templates]) => templates.map((one) => forConsole(one).replace(PARAMETER, '')));
  expect(shown.filter((text) => API_TALK.test(text))).toEqual([]);
});
