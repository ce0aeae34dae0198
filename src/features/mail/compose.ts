import { type Announcement, EVENT_TYPES } from '../../core/deliveries/announce.ts';
import type { MailSchedule } from '../../core/deliveries/schedule.ts';
import { type Message, type Reader, say, word } from '../../messages/index.ts';
import { escaped, htmlDocument } from './html.ts';

export const TEST_EVENT = 'mail.test';

interface Subscriber extends Pick<MailSchedule, 'frequency'>, Pick<Reader, 'language'> {
  program: string;
  token: string;
  createdBy: string;
}

/** A delivery's payload. */
export interface MailEvent {
  type: Announcement['type'] | typeof TEST_EVENT;
  data: { id?: string; coded?: { message: Message } };
}

interface Paragraph {
  text: string;
  isHeading?: boolean;
  link?: string;
}

const MOST_LISTED = 50;
const SUBJECT_LENGTH = 160;

const SECTIONS = {
  'case.reopened': { heading: 'mail-reopened', page: '/cases' },
  'alert.raised': { heading: 'mail-raised', page: '/alerts' },
  'alert.retracted': { heading: 'mail-retracted', page: '/alerts' },
} as const satisfies Record<Announcement['type'], object>;

/** A line break in a user's text could pass for a line of ours, and a mark of direction could reorder one. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > SUBJECT_LENGTH ? `${characters.slice(0, SUBJECT_LENGTH - 1).join('')}…` : text;
}

function asHtml({ text, isHeading, link }: Paragraph): string {
  if (isHeading) return `<h2>${escaped(text)}</h2>`;
  return `<p>${escaped(text)}${link ? `<br><a href="${escaped(link)}">${escaped(link)}</a>` : ''}</p>`;
}

/** One mail for these events, which are oldest first. Without `publicUrl` it has no links. */
export function composeMail(subscriber: Subscriber, events: MailEvent[], publicUrl?: string) {
  const { program, language, frequency, token, createdBy } = subscriber;
  const worded = (message: Message) => oneLine(word(message, { language, inConsole: true }));
  const linkTo = (page: string, id?: string) =>
    publicUrl && `${publicUrl}${page}?${new URLSearchParams({ program, ...(id && { id }) })}`;
  const stopLink = publicUrl && `${publicUrl}/unsubscribe/${token}`;

  // An alert that was raised and then retracted is told as it now stands.
  const latest = [...new Map(events.map((event) => [event.data.id, event])).values()];
  const sections = EVENT_TYPES.map((type) => ({
    ...SECTIONS[type],
    items: latest.filter((event) => event.type === type).map(({ data }) => data),
  })).filter(({ items }) => items.length > 0);
  const headings = sections.map(({ heading, items }) => say(heading, { count: items.length }));

  const paragraphs = sections.flatMap(({ page, items }, place): Paragraph[] => {
    const count = items.length - MOST_LISTED;
    return [
      { text: worded(headings[place]!), isHeading: true },
      ...items.slice(0, MOST_LISTED).map(({ id, coded }) => ({ text: worded(coded!.message), link: linkTo(page, id) })),
      ...(count > 0 ? [{ text: worded(say('mail-more', { count })), link: linkTo(page) }] : []),
    ];
  });
  if (sections.length === 0) paragraphs.push({ text: worded(say('mail-test')), link: linkTo('/alerts') });
  paragraphs.push(
    { text: worded(say('mail-why', { createdBy, program })) },
    { text: worded(say(stopLink ? 'mail-stop' : 'mail-stop-by-asking')), link: stopLink },
  );

  const [first, second] = sections.flatMap(({ items }) => items);
  const topic = !first
    ? say('mail-test-subject')
    : frequency === 'daily'
      ? say('mail-digest', { headings })
      : second
        ? say('mail-several', { headings })
        : say('mail-one', { heading: headings[0]!, message: first.coded!.message });
  const subject = shortened(`[${program}] ${worded(topic)}`);
  return {
    subject,
    text: `${paragraphs.map(({ text, link }) => (link ? `${text}\n${link}` : text)).join('\n\n')}\n`,
    html: htmlDocument(language, subject, paragraphs.map(asHtml).join('\n')),
    headers: {
      'Auto-Submitted': 'auto-generated',
      'Content-Language': language,
      ...(stopLink && {
        'List-Unsubscribe': { prepared: true, value: `<${stopLink}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
