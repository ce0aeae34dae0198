import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it } from 'vitest';
import { mayCall, postTo, RefusedTarget } from '../../src/platform/outbound.ts';

// These are only ever given to the address check, which opens no connection.
const NOT_PUBLIC = `127.0.0.1 127.255.0.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.7.7 100.64.0.1
  198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1
  ::7f00:1 64:ff9b::a00:1 2002:a00:1::`.split(/\s+/);

it.each(NOT_PUBLIC)('refuses %s', (address) => expect(mayCall(address, [])).toBe(false));

it.each(['172.32.0.1', '11.0.0.1', '2a00::1', '::ffff:11.0.0.1'])('allows %s', (address) =>
  expect(mayCall(address, [])).toBe(true),
);

it('allows only the networks that the operator lists', () => {
  const allowed = ['10.20.0.0/16', 'fd00::/8'];
  const addresses = ['10.20.3.4', '::ffff:10.20.3.4', 'fd00::1', '10.21.0.1', '127.0.0.1', '::1'];
  expect(addresses.filter((address) => mayCall(address, allowed))).toEqual(addresses.slice(0, 3));
});

it('checks a host after resolving it, however it is written', async () => {
  let calls = 0;
  const receiver = createServer((_request, response) => response.writeHead(204).end(void calls++));
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const post = (host, allowedNetworks) =>
    postTo(new URL(`http://${host}:${receiver.address().port}/`), {
      headers: {},
      body: '',
      allowedNetworks,
      signal: AbortSignal.timeout(60_000),
    });
  try {
    for (const host of ['localhost', '127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      await expect(post(host, [])).rejects.toThrow(RefusedTarget);
    }
    expect(calls).toBe(0);
    expect(await post('127.0.0.1', ['127.0.0.0/8'])).toMatchObject({ status: 204 });
    expect(calls).toBe(1);
  } finally {
    receiver.close();
  }
});
