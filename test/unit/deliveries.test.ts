import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/config.ts';
import { nextDigest, readRetryAfter, retrySeconds, withJitter } from '../../src/core/deliveries/schedule.ts';
import { composeMail } from '../../src/features/mail/compose.ts';
import { say } from '../../src/messages/index.ts';

test.each([
  ['120', 120],
  ['Mon, 04 Jan 2027 12:10:00 GMT', 600],
  ['Monday, 04-Jan-27 12:10:00 GMT', 600],
  ['Mon Jan  4 12:10:00 2027', 600],
  ['9'.repeat(400), 86_400],
  ['Mon, 04 Jan 2027 11:00:00 GMT', undefined],
  ['0', undefined],
  ['-5', undefined],
  ['soon', undefined],
  [undefined, undefined],
])('Retry-After: %s', (header, seconds) => {
  expect(readRetryAfter(header, new Date('2027-01-04T12:00Z'))).toBe(seconds);
});

test('a receiver can lengthen a wait, but not shorten it or earn more attempts', () => {
  expect([retrySeconds(1), retrySeconds(1, 60), retrySeconds(2, 60), retrySeconds(10, 60)]).toEqual([
    5,
    60,
    300,
    undefined,
  ]);
  expect([withJitter(100, 0), withJitter(100, 1)]).toEqual([100, 120]);
});

test.each([
  [7, 'UTC', '2027-01-04T06:59:59Z', '2027-01-04T07:00Z'],
  [7, 'UTC', '2027-01-04T07:00Z', '2027-01-05T07:00Z'],
  [0, 'Asia/Shanghai', '2027-01-04T12:00Z', '2027-01-04T16:00Z'],
  [7, 'Asia/Kathmandu', '2027-01-04T00:00Z', '2027-01-04T01:15Z'],
  // The clocks skip this hour, and then repeat it.
  [1, 'Europe/London', '2027-03-27T12:00Z', '2027-03-28T01:00Z'],
  [1, 'Europe/London', '2027-10-31T00:30Z', '2027-11-01T01:00Z'],
])('the digest for %i:00 in %s after %s', (hour, timeZone, now, due) => {
  expect(nextDigest({ hour, timeZone }, new Date(now))).toEqual(new Date(due));
});

const subscriber = { program: 'meat', language: 'en', frequency: 'daily', token: 'stop_1', createdBy: 'Ana' };
const event = (id, text = id, type = 'alert.raised') => ({
  type,
  data: { id, coded: { message: say('quoted', { text }) } },
});

test('a long mail counts all its alerts, lists fifty, and tells each as it now stands', () => {
  const events = [...Array.from({ length: 53 }, (_, id) => event(`a${id}`)), event('a0', 'a0', 'alert.retracted')];
  const { subject, text } = composeMail(subscriber, events, 'https://example.org');
  expect(subject).toBe('[meat] Daily digest: 52 new alerts, 1 alert retracted');
  expect(text.match(/&id=/g)).toHaveLength(51);
  expect(text).toContain('And 2 more');
});

test('without a public address, mail has no links and still says how to stop it', () => {
  const { text, html, headers } = composeMail(subscriber, [event('a')]);
  expect(text + html + JSON.stringify(headers)).not.toMatch(/http|undefined|stop_1/);
  expect(text).toContain('end the subscription');
});

test('no text of a user’s adds a line or a tag', () => {
  const shapeOf = (text) => {
    const mail = composeMail(
      { ...subscriber, frequency: 'immediate', createdBy: text },
      [event('a', text)],
      'https://example.org',
    );
    return [
      mail.subject.split(/[\r\n\u2028]/).length,
      mail.text.split(/[\r\n\u2028]/).length,
      mail.html.match(/[<>"]/g),
    ];
  };
  const unit = fc.constantFrom('\r', '\n', '\u2028', '<', '>', '"', 'a', '&');
  fc.assert(fc.property(fc.string({ unit }), (text) => void expect(shapeOf(text)).toEqual(shapeOf('plain'))));
});

test.each([
  [{ SMTP_URL: 'smtp://127.0.0.1' }, /TIERWATCH_MAIL_FROM/],
  [{ SMTP_URL: 'smtp://127.0.0.1', TIERWATCH_MAIL_FROM: 'Duty desk' }, /TIERWATCH_MAIL_FROM/],
  [{ SMTP_URL: '127.0.0.1:25' }, /smtp:\/\//],
  [{ SMTP_URL: 'smtp://user:a/b@127.0.0.1' }, /percent-encoded/],
  [{ TIERWATCH_PUBLIC_URL: 'https://example.org/tierwatch' }, /no path/],
])('the settings %j stop the start', (settings, cause) => {
  expect(() => readConfig(settings)).toThrow(cause);
});
