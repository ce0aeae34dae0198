import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { type IncomingHttpHeaders, request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { inEnglish, type Message, say } from '../messages/index.ts';

export class RefusedTarget extends Error {
  constructor(readonly sentence: Message) {
    super(inEnglish(sentence));
  }
}

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Public addresses, and those in the networks (CIDR) that the operator allows. */
export function mayCall(address: string, allowedNetworks: readonly string[]): boolean {
  const parsed = ipaddr.process(address);
  const within = (network: ReturnType<typeof ipaddr.parseCIDR>) =>
    network[0].kind() === parsed.kind() && parsed.match(network);
  if (allowedNetworks.some((network) => within(ipaddr.parseCIDR(network)))) return true;
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || within(GLOBAL_IPV6));
}

/** The addresses of the URL's host. Throws if any of them may not be called. */
export async function resolveTarget(url: URL, allowedNetworks: readonly string[]): Promise<LookupAddress[]> {
  const addresses = await lookup(url.hostname.replace(/^\[|\]$/g, ''), { all: true });
  if (addresses.every(({ address }) => mayCall(address, allowedNetworks))) return addresses;
  throw new RefusedTarget(say('private-address', { host: url.hostname }));
}

interface Post {
  headers: Record<string, string>;
  body: string;
  allowedNetworks: readonly string[];
  signal: AbortSignal;
}

interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
}

/** It follows no redirect, and reads no body. */
export async function postTo(url: URL, { headers, body, allowedNetworks, signal }: Post): Promise<Answer> {
  const addresses = await resolveTarget(url, allowedNetworks);
  // Connects only to the addresses that were checked, which prevents DNS rebinding.
  const checked: LookupFunction = (_host, { all }, done) =>
    all ? done(null, addresses) : done(null, addresses[0]!.address, addresses[0]!.family);
  const request = url.protocol === 'https:' ? requestHttps : requestHttp;
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers, signal, lookup: checked, agent: false }, (response) => {
      resolve({ status: response.statusCode!, headers: response.headers });
      response.destroy();
    })
      .on('error', reject)
      .on('close', () => reject(new Error('The connection was closed without an answer')))
      .end(body);
  });
}
