// The little of PostgreSQL's wire protocol that sharing one backend needs.
// After the start-up message, each message is a type byte, a length that counts itself, and a body.

export function typeOf(message: Buffer): string {
  return String.fromCharCode(message[0]!);
}

export function* splitMessages(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

export function simpleQuery(sql: string): Buffer {
  const message = Buffer.from(`Q\0\0\0\0${sql}\0`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** ReadyForQuery, with no transaction open. */
export function saysIdle(message: Buffer): boolean {
  return typeOf(message) === 'Z' && message.toString('latin1', 5) === 'I';
}

/** The text of an ErrorResponse after which a backend must not go on. Its fields are a type byte and a string each. */
export function fatalErrorIn(message: Buffer): string | undefined {
  if (typeOf(message) !== 'E') return undefined;
  const fields = message.toString('utf8', 5).split('\0');
  if (!fields.includes('VPANIC') && !fields.includes('VFATAL')) return undefined;
  return fields.find((field) => field.startsWith('M'))!.slice(1);
}

export function isListen(message: Buffer): boolean {
  return typeOf(message) === 'Q' && /^listen\s/im.test(message.toString('utf8', 5, 1000));
}

export function searchPathOf(startup: Buffer): string {
  return /search_path=([\w"]+)/.exec(startup.toString())?.[1] ?? 'public';
}

/** By the application name that a background thread gives its connection. */
export function isBackground(startup: Buffer): boolean {
  return startup.includes('application_name\0tierwatch background\0');
}

/** Whether it is the CommandComplete of a statement that may have changed what others read. */
export function endsWrite(message: Buffer): boolean {
  return typeOf(message) === 'C' && !/^(SELECT|SET|BEGIN)\b/.test(message.toString('latin1', 5));
}
