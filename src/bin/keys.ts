import type { Config } from '../config.ts';
import { Client } from './client.ts';

export async function createKey(
  config: Config,
  name: string,
  options: { role: string; program?: string[]; expires?: string },
) {
  const request = { name, role: options.role, programs: options.program, expiresAt: options.expires };
  const { id, key } = await new Client(config).call<{ id: string; key: string }>('POST', '/v1/keys', request);
  console.error(`Made key ${id}. It is shown this once:`);
  console.log(key);
}

export async function listKeys(config: Config): Promise<void> {
  const client = new Client(config);
  const keys: object[] = [];
  for (let cursor: string | null = '0'; cursor !== null; ) {
    const page: { items: object[]; next: string | null } = await client.call('GET', `/v1/keys?cursor=${cursor}`);
    keys.push(...page.items);
    cursor = page.next;
  }
  console.table(keys, ['id', 'name', 'role', 'programs', 'signIn', 'expiresAt', 'revokedAt']);
}

export async function revokeKey(config: Config, id: string): Promise<void> {
  await new Client(config).call('DELETE', `/v1/keys/${encodeURIComponent(id)}`);
  console.log(`Revoked key ${id}.`);
}
