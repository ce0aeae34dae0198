import { destination, type Logger, pino } from 'pino';

const MOST_UNWRITTEN_BYTES = 2 ** 20;
const REPEAT_MS = 60_000;

/** JSON lines on standard output. If that is a file on a full disk, lines wait, later ones are dropped, and work goes on. */
export function createLog(level: string): Logger {
  const output = destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES });
  output.on('error', () => {});
  // Only a write makes it try the waiting lines again.
  output.on('drop', () => output.write(''));
  return pino({ level }, output);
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
