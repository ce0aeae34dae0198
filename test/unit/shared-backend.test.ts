import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedBackend } from '../../src/platform/embedded/shared-backend.ts';
import { simpleQuery } from '../../src/platform/embedded/wire.ts';

const READY = Buffer.from('Z\0\0\0\x05I');

/** A foreground and a background connection, on a fake clock. `served` lists their statements in order. */
async function twoConnections() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const served = [];
  async function execProtocolRawStream(request, { onRawData }) {
    if (request[0] === 'Q'.charCodeAt(0)) served.push(request.toString('utf8', 5, request.length - 1));
    onRawData(READY);
  }
  const backend = new SharedBackend({ execProtocolRawStream }, () => {});
  const [foreground, background] = ['foreground', 'background'].map((priority) => {
    const port = Object.assign(new EventEmitter(), { postMessage() {} });
    backend.accept(port);
    port.emit('message', Buffer.from(`application_name\0tierwatch ${priority}\0`));
    return (statement) => port.emit('message', simpleQuery(statement));
  });
  await vi.advanceTimersByTimeAsync(10);
  async function sendInARow(count) {
    for (let sent = 0; sent < count; sent++) {
      foreground('quick');
      if (sent === 0) background('heavy');
      await vi.advanceTimersByTimeAsync(2);
    }
    await vi.runAllTimersAsync();
  }
  return { served, sendInARow };
}

test('a background statement waits for a request’s statements to pause', async () => {
  const { served, sendInARow } = await twoConnections();
  await sendInARow(20);
  expect(served).toEqual([...Array(20).fill('quick'), 'heavy']);
});

test('a background statement is served even if they never pause', async () => {
  const { served, sendInARow } = await twoConnections();
  await sendInARow(200);
  expect(served.slice(0, 100)).toContain('heavy');
});
