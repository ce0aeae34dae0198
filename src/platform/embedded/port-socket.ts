import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort } from 'node:worker_threads';

/** The part of a network socket that `pg` uses, carried by a message port to the embedded database's thread. */
export class PortSocket extends Duplex {
  readonly #port: MessagePort;

  constructor(open: (connection: MessagePort) => void) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.on('message', (bytes: Uint8Array) => this.push(bytes));
    port1.on('close', () => this.destroy());
    open(port2);
  }

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    this.#port.postMessage(...transferable(writes.map((write) => write.chunk)));
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#port.close();
    done(error);
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
}

/** Joins bytes in memory of their own: posting a slice of Node's buffer pool would copy the whole pool. */
export function transferable(pieces: Uint8Array[]): [Uint8Array, ArrayBuffer[]] {
  const joined = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return [joined, [joined.buffer]];
}
