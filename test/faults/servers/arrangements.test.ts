// PostgreSQL and Redis as agencies run them.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../../support/client.ts';
import { serve, start } from '../../support/command.ts';
import { meatProducts } from '../../support/records.ts';
import { restartable, sharedFolder } from '../support/installation.ts';
import { startPgBouncer, startPostgres, startRedis } from '../support/servers.ts';

async function expectJobsToRun(service) {
  const program = await service.newProgram();
  await program.post(meatProducts(50));
  expect(await program.train()).toBe(1);
  expect((await program.get('/summary')).samples).toBe(50);
}

async function command(url, ...words) {
  const client = new Redis(url);
  return client.call(...words).finally(() => client.disconnect());
}

test('behind PgBouncer, or with options in the URL, a role with few rights and other date styles, all works', async () => {
  const folder = sharedFolder();
  const postgres = await startPostgres(folder);
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  await admin.query(`
    create role agency login; grant create on schema public to agency; create schema own authorization agency;
    alter role agency set datestyle = 'SQL, DMY'; alter role agency set timezone = 'Asia/Shanghai'`);
  await admin.end();
  const pooled = (await startPgBouncer(folder, postgres.url, 'agency')).url;
  const withOptions = `${postgres.url.replace('//postgres@', '//agency@')}?options=-c%20search_path%3Down`;

  for (const DATABASE_URL of [pooled, withOptions]) {
    const [server, worker] = [await serve({ DATABASE_URL }, '--no-worker'), start(['worker'], { DATABASE_URL })];
    await expectJobsToRun(server);
    const expiresAt = '2099-03-04T05:06:07.000Z';
    await server.ok('POST', '/v1/keys', { name: 'brief', role: 'viewer', expiresAt });
    expect((await server.ok('GET', '/v1/keys')).items).toMatchObject([{ expiresAt }]);
    const polls = await Promise.all(Array.from({ length: 40 }, () => server.send('GET', '/v1/programs')));
    expect(new Set(polls.map(({ status }) => status))).toEqual(new Set([200]));
    await Promise.all([server.stop('SIGTERM'), worker.stop('SIGTERM')]);
  }
});

test('on a Redis Cluster, jobs run although another node holds the keys', async () => {
  const folder = sharedFolder();
  const node = (name) => startRedis(folder, { cluster: name });
  const [postgres, named, holder] = await Promise.all([startPostgres(folder), node('named'), node('holder')]);
  await command(holder.url, 'cluster', 'addslotsrange', 0, 16_383);
  await command(named.url, 'cluster', 'meet', '127.0.0.1', holder.port, holder.busPort);
  for (const { url } of [named, holder]) {
    await eventually(async () => expect(await command(url, 'cluster', 'info')).toContain('cluster_state:ok'));
  }
  const service = await restartable({ DATABASE_URL: postgres.url, REDIS_URL: named.url });
  await service.reports(200);
  await expectJobsToRun(service);
  expect(await service.process().stop('SIGTERM')).toMatchObject({ code: 0 });
});

test('a Redis that has become a replica is not ready, and jobs run once its address leads to the new primary', async () => {
  const folder = sharedFolder();
  const [postgres, old, successor] = await Promise.all([startPostgres(folder), startRedis(folder), startRedis(folder)]);
  // Like a name in DNS: connections that are open stay where they are.
  let primary = old;
  const address = createServer((socket) => {
    const onward = connect(primary.port, '127.0.0.1');
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await once(address.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void address.close());
  const service = await restartable({
    DATABASE_URL: postgres.url,
    REDIS_URL: `redis://127.0.0.1:${address.address().port}`,
  });
  await service.reports(200);

  await command(old.url, 'replicaof', '127.0.0.1', successor.port);
  await service.reports(503, { queue: { ready: false } });
  primary = successor;
  await service.reports(200);
  await expectJobsToRun(service);
});
