import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { clientFor } from '../support/client.ts';
import { meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const anonymous = clientFor(api.url, null);
const ROLES = ['viewer', 'inspector', 'expert', 'admin'];

/** Written apart from the routes' own declarations, so that loosening one fails here. */
function leastRole(method, path) {
  if (/^\/v1\/(keys|audit)/.test(path)) return 'admin';
  if (path.includes('/rejected/') || (method !== 'GET' && path.includes('/batches'))) return 'inspector';
  return method === 'GET' || path.endsWith('/score') ? 'viewer' : 'expert';
}

describe('keys', () => {
  test('every /v1 route needs a key, of its role and for its program', async () => {
    const { paths } = await anonymous.ok('GET', '/openapi.json');
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [method.toUpperCase(), path]),
    );
    const guarded = routes.filter(([, path]) => path.startsWith('/v1/'));
    expect(routes.filter((route) => !guarded.includes(route)).map(([, path]) => path)).toEqual(['/healthz', '/readyz']);
    const holders = await Promise.all(ROLES.map((role) => api.withKey({ role })));
    const outsider = await api.withKey({ role: 'admin', programs: ['another'] });

    for (const [method, template] of guarded) {
      const path = template
        .replace('{name}', 'guarded')
        .replace(/\{(id|job)\}/, randomUUID())
        .replace(/\{\w+\}/g, '1');
      const statusFor = async (client) => (await client.send(method, path)).status;
      expect(await statusFor(anonymous), path).toBe(401);
      for (const [rank, holder] of holders.entries()) {
        const status = await statusFor(holder);
        expect(status === 403, `${ROLES[rank]} ${method} ${path}`).toBe(
          rank < ROLES.indexOf(leastRole(method, template)),
        );
        expect(status).toBeLessThan(500);
      }
      if (!/^\/v1\/(programs$|jobs)/.test(template)) expect(await statusFor(outsider), path).toBe(403);
    }
  });

  test('a key for one program sees no other’s jobs or name', async () => {
    const [own, other] = [await api.newProgram(), await api.newProgram()];
    await other.post(meatProducts(30));
    const { job } = await other.ok('POST', '/generations', {});
    const holder = await api.withKey({ role: 'viewer', programs: [own.name] });
    expect((await holder.send('GET', `/v1/jobs/${job}`)).status).toBe(404);
    expect((await holder.ok('GET', '/v1/programs')).items).toMatchObject([{ name: own.name }]);
    await api.done(job);
  });

  test('a key is stored hashed, and stops when it is revoked or expires', async () => {
    const { db } = api.services();
    const [revoked, expired] = await Promise.all(
      [1, 2].map(() => api.ok('POST', '/v1/keys', { name: 'k', role: 'viewer', expiresAt: '2999-01-01' })),
    );
    const statuses = () =>
      Promise.all(
        [revoked, expired].map(async ({ key }) => (await clientFor(api.url, key).send('GET', '/v1/programs')).status),
      );
    expect(await statuses()).toEqual([200, 200]);
    const stored = [
      await sql`select * from keys`.execute(db),
      await api.ok('GET', '/v1/audit'),
      await api.ok('GET', '/v1/keys'),
    ];
    expect(JSON.stringify(stored)).not.toContain(revoked.key.slice(3));

    await api.ok('DELETE', `/v1/keys/${revoked.id}`);
    await sql`update keys set expires_at = now() where id = ${expired.id}`.execute(db);
    expect(await statuses()).toEqual([401, 401]);
    expect((await api.ok('GET', '/v1/audit?action=key.revoked')).items).toMatchObject([{ subject: revoked.id }]);
  });
});

describe('the service', () => {
  test('shows its health and its API without a key', async () => {
    expect(await anonymous.ok('GET', '/healthz')).toEqual({ alive: true });
    expect(await anonymous.ok('GET', '/readyz')).toEqual({
      ready: true,
      database: { kind: process.env.TEST_DATABASE_URL ? 'postgresql' : 'embedded', ready: true },
      queue: { kind: process.env.TEST_REDIS_URL ? 'redis' : 'database', ready: true },
      scoring: 'onnxruntime',
    });
    expect(await anonymous.ok('GET', '/docs')).toContain('swagger-ui');
  });

  test('accepts the examples in its own description', async () => {
    const { paths } = await anonymous.ok('GET', '/openapi.json');
    const program = await api.newProgram();
    for (const [method, path] of [
      ['put', ''],
      ['post', '/batches'],
      ['put', '/limits'],
    ]) {
      const { content } = paths[`/v1/programs/{name}${path}`][method].requestBody;
      const examples = Object.values(content).flatMap(
        ({ example, schema }) => example ?? schema.examples ?? schema.example ?? [],
      );
      expect(examples.length).toBeGreaterThan(0);
      for (const example of examples) await program.ok(method.toUpperCase(), path, example);
    }
  });

  test('takes a program’s name in any script', async () => {
    expect((await api.program('肉制品 2024').ok('PUT', '', {})).name).toBe('肉制品 2024');
  });

  test('changes the settings given, and keeps the rest', async () => {
    const program = await api.newProgram({
      analyteAliases: { Pb: 'lead', Cd: 'cadmium' },
      attributes: { zip: { type: 'category' } },
    });
    const { settings } = await program.ok('PUT', '', {
      analyteAliases: { Cd: null },
      attributes: { zip: { role: 'origin' } },
    });
    expect(settings).toEqual({
      autoTrain: false,
      analyteAliases: { Pb: 'lead' },
      attributes: { zip: { type: 'category', role: 'origin' } },
    });
    expect((await program.ok('PUT', '', {})).settings).toEqual(settings);
  });

  test.each([
    ['PUT', '/v1/programs/bad', { autotrain: false }, 422, /"autoTrain"/],
    ['PUT', '/v1/programs/bad', { autoTrain: 'no' }, 422, /autoTrain.*boolean/],
    ['PUT', '/v1/programs/bad', { columns: { a: 'sampel_id' } }, 422, /columns\/a.*sample_id/],
    ['PUT', '/v1/programs/bad', { uncertainty: 'lots' }, 422, /uncertainty/],
    ['PUT', '/v1/programs/bad', { analyteAliases: { a: 'b\0' } }, 400, /NUL/],
    ['PUT', '/v1/programs/bad', 'a,b', 415, /Content-Type/],
    ['PUT', '/v1/programs/a%2Fb', {}, 422, /letters/],
    ['GET', '/v1/programs/bad/summary', undefined, 404, /no program "bad"/],
    ['GET', '/v1/programs/bad/samples?limit=1001', undefined, 422, /limit.*1000/],
    ['GET', '/v1/programs/bad/samples?level=severe', undefined, 422, /low, medium/],
    ['GET', '/v1/programs/%zz', undefined, 400, /url/i],
    ['GET', '/v1/audit?limit=Infinity', undefined, 422, /limit/],
    ['POST', '/v1/programs/bad/generations?dryRun=true', {}, 422, /dryRun/],
    ['GET', '/v1/nothing', undefined, 404, /docs/],
  ])('%s %s with %j names its fault', async (method, path, body, status, detail) => {
    const response = await api.send(method, path, body);
    expect(response.body).toMatchObject({
      status,
      type: expect.stringMatching(/^urn:tierwatch:/),
      detail: expect.stringMatching(detail),
    });
    expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  });
});
