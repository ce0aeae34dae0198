import type { MessagePort } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { transferable } from './port-socket.ts';
import {
  endsWrite,
  fatalErrorIn,
  isBackground,
  isListen,
  saysIdle,
  searchPathOf,
  simpleQuery,
  splitMessages,
  typeOf,
} from './wire.ts';

interface Session {
  port: MessagePort;
  searchPath: string;
  background: boolean;
}

/** Null ends the session. */
type Request = { session: Session; bytes: Buffer | null };

/** Query, Sync and Flush: the messages after which a client waits for an answer. */
const ENDS_REQUEST = 'QSH';
/** A request's statements follow each other closely. Background work starts only after a pause this long. */
const PAUSE_MS = 5;
/** Or after this long, so that a busy server still does its background work. */
const LONGEST_WAIT_MS = 100;

/** Lets many connections take turns on PGlite's one backend. A turn lasts until no transaction is open. */
export class SharedBackend {
  readonly #requests: Request[] = [];
  readonly #listeners = new Set<Session>();
  #turn: Session | undefined;
  #searchPath = 'public';
  #serving = false;
  #pause: NodeJS.Timeout | undefined;
  #lastBackground = 0;

  constructor(
    private readonly database: PGlite,
    private readonly onWrite: () => void,
  ) {}

  accept(port: MessagePort): void {
    let session: Session | undefined;
    let unanswered: Buffer[] = [];
    // `pg` writes whole messages, so none spans two posts.
    port.on('message', (posted: Uint8Array) => {
      const bytes = Buffer.from(posted.buffer, posted.byteOffset, posted.length);
      if (!session) {
        session = { port, searchPath: searchPathOf(bytes), background: isBackground(bytes) };
        return this.#submit({ session, bytes });
      }
      for (const message of splitMessages(bytes)) {
        if (typeOf(message) === 'X') return port.close();
        if (isListen(message)) this.#listeners.add(session);
        unanswered.push(message);
        if (ENDS_REQUEST.includes(typeOf(message))) {
          this.#submit({ session, bytes: Buffer.concat(unanswered) });
          unanswered = [];
        }
      }
    });
    port.on('close', () => session && this.#submit({ session, bytes: null }));
  }

  #submit(request: Request): void {
    this.#requests.push(request);
    // A failure here is PGlite's own crash. Left unhandled it ends the thread, which is then started again.
    if (!this.#serving) void this.#serve();
  }

  /** The place of the request to answer next, or -1. */
  #next(): number {
    const first = (test: (session: Session) => boolean) => this.#requests.findIndex(({ session }) => test(session));
    if (this.#turn) return first((session) => session === this.#turn);
    const backgroundIsDue = !this.#pause || performance.now() - this.#lastBackground > LONGEST_WAIT_MS;
    return first(({ background }) => !background || backgroundIsDue);
  }

  async #serve(): Promise<void> {
    this.#serving = true;
    for (let next = this.#next(); next >= 0; next = this.#next()) {
      const [{ session, bytes }] = this.#requests.splice(next, 1) as [Request];
      clearTimeout(this.#pause);
      await (bytes ? this.#answer(session, bytes) : this.#end(session));
      if (session.background) this.#lastBackground = performance.now();
      // Even after background work there is a moment's pause, to receive the requests that came during it.
      this.#pause = setTimeout(() => this.#resume(), session.background ? 0 : PAUSE_MS);
    }
    this.#serving = false;
  }

  #resume(): void {
    this.#pause = undefined;
    void this.#serve();
  }

  async #answer(session: Session, request: Buffer): Promise<void> {
    this.#turn = session;
    if (this.#searchPath !== session.searchPath) {
      await this.#execute(simpleQuery(`set search_path to ${session.searchPath}`));
      this.#searchPath = session.searchPath;
    }
    const answer: Buffer[] = [];
    for (const message of await this.#execute(request)) {
      if (typeOf(message) === 'A') for (const { port } of this.#listeners) port.postMessage(...transferable([message]));
      else answer.push(message);
      if (endsWrite(message)) this.onWrite();
      if (saysIdle(message)) this.#turn = undefined;
    }
    session.port.postMessage(...transferable(answer));
  }

  async #end(session: Session): Promise<void> {
    this.#listeners.delete(session);
    if (this.#turn !== session) return;
    await this.#execute(simpleQuery('rollback'));
    this.#turn = undefined;
  }

  async #execute(request: Buffer): Promise<Buffer[]> {
    const pieces: Buffer[] = [];
    await this.database.execProtocolRawStream(request, { onRawData: (piece) => pieces.push(Buffer.from(piece)) });
    const messages = [...splitMessages(Buffer.concat(pieces))];
    // PostgreSQL would end here and recover from its log. PGlite goes on with a broken state, and in the end hangs.
    const fatal = messages.find(fatalErrorIn);
    if (!fatal) return messages;
    this.#turn?.port.postMessage(...transferable([fatal]));
    throw new Error(fatalErrorIn(fatal));
  }
}
