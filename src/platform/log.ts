import { destination, type Logger, pino } from 'pino';

const MOST_UNWRITTEN_BYTES = 2 ** 20;
const REPEAT_MS = 60_000;
const OWN_SECRETS = 'tw_[\\w-]{43}|stop_[\\da-f]{32}|whsec_[\\w+/=%]+';

/** Matches ASCII text as it is, and however a URL or a JSON string writes it. */
function anySpellingOf(text: string): string {
  const spellings = (character: string) => {
    const code = character.charCodeAt(0).toString(16);
    const backslash = '"\\'.includes(character) ? '\\\\' : '';
    return `(?:${backslash}\\x${code}|%${code}${character === ' ' ? '|\\+' : ''})`;
  };
  return [...text].map(spellings).join('');
}

/** JSON lines on standard output. If that is a file on a full disk, lines wait, later ones are dropped, and work goes on. */
export function createLog(level: string, adminKey?: string): Logger {
  const output = destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES });
  output.on('error', () => {});
  // The stream retries its buffered lines only when it is written to.
  output.on('drop', () => output.write(''));
  // A caller may put a key in a URL, and a database's error may quote a row.
  const secrets = new RegExp(OWN_SECRETS + (adminKey ? `|${anySpellingOf(adminKey)}` : ''), 'gi');
  return pino({ level, hooks: { streamWrite: (line) => line.replace(secrets, '[secret]') } }, output);
}

/** Logs the same failure once a minute at most: in an outage, every try fails alike. */
export function failureLog(log: Logger, message: string): (error: unknown) => void {
  let last = { text: '', at: Number.NEGATIVE_INFINITY };
  return (error) => {
    const next = { text: String(error), at: performance.now() };
    if (next.text === last.text && next.at - last.at < REPEAT_MS) return;
    last = next;
    log.warn({ err: error }, message);
  };
}
