import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { clientFor } from '../support/client.ts';
import { useMailServer } from '../support/mail-server.ts';
import { furnishedProgram, pathOf, routesOf, soundRequest } from '../support/routes.ts';
import { useService } from '../support/service.ts';

const api = useService(useMailServer().settings);
const anonymous = clientFor(api.url, null);
const ROLES = ['viewer', 'inspector', 'expert', 'admin'];
const OPEN = ['/healthz', '/readyz'];

// These are written apart from the routes' own declarations, so that loosening one fails here.
const ADMINISTRATION = /^\/v1\/(keys|audit|webhooks|backup)/;
const LOADS = /^(PUT|DELETE) \/v1\/reference/;
const READS = /^GET |^POST .*\/(score|forecast|plans|plans\/from-file|spectral\/read|predict)$/;
const INSPECTIONS = /\/(batches|cases|alerts|screenings)|^POST \/v1\/spectral\/(datasets|selections)$/;
/** They are about no one program, and a list among them shows each key its own. */
const FOR_ANY_PROGRAM =
  /^GET \/v1\/(me|programs|reference.*|spectral\/(datasets|models|jobs|presets))$|^POST \/v1\/spectral\/read$/;

function leastRole({ method, template }) {
  if (ADMINISTRATION.test(template) || LOADS.test(`${method} ${template}`)) return 'admin';
  if (/\/(rejected\/|subscriptions)/.test(template)) return 'inspector';
  if (READS.test(`${method} ${template}`)) return 'viewer';
  return INSPECTIONS.test(`${method} ${template}`) ? 'inspector' : 'expert';
}

describe('every route', () => {
  let routes: Awaited<ReturnType<typeof routesOf>>;
  let theirs: Awaited<ReturnType<typeof furnishedProgram>>;
  beforeAll(async () => {
    const guarded = (await routesOf(anonymous)).filter(({ template }) => !OPEN.includes(template));
    // Deletions come last, so that the other routes find their objects. Going back sets corrections aside.
    const turnOf = ({ method, template }) =>
      template.endsWith('/activate') ? 2 : method !== 'DELETE' ? 0 : template.includes('/corrections') ? 1 : 3;
    routes = guarded.toSorted((a, b) => turnOf(a) - turnOf(b));
    theirs = await furnishedProgram(api);
  }, 300_000);

  function call(client, route, ids = theirs.ids) {
    const { query, body, path } = soundRequest(route, theirs);
    return client.send(
      route.method,
      `${pathOf(route.template, { ...ids, ...path })}?${new URLSearchParams(query)}`,
      body,
    );
  }

  test('needs a key of its role', async () => {
    const holders = await Promise.all(ROLES.map((role) => api.withKey({ role })));
    for (const route of routes) {
      const statusFor = async (client) =>
        (await client.send(route.method, `${pathOf(route.template, {})}?stop`)).status;
      const least = ROLES.indexOf(leastRole(route));
      // Who gets past the guard is stopped by the unknown parameter, so nothing changes.
      expect(await Promise.all([anonymous, ...holders].map(statusFor)), `${route.method} ${route.template}`).toEqual([
        401,
        ...ROLES.map((_, rank) => (rank < least ? 403 : 422)),
      ]);
    }
  });

  test('keeps what a program has from an admin key that is held to another', async () => {
    const own = await api.newProgram();
    const outsider = await api.withKey({ role: 'admin', programs: [own.name] });
    const secrets = new RegExp(Object.values(theirs.ids).join('|'));
    for (const route of routes) {
      const name = `${route.method} ${route.template}`;
      const { status, bytes } = await call(outsider, route);
      if (FOR_ANY_PROGRAM.test(name)) {
        expect(status, name).toBe(200);
        expect(String(bytes), name).not.toMatch(secrets);
      } else expect([403, 404], name).toContain(status);

      if (route.method === 'GET' && route.operation.parameters?.some(({ name }) => name === 'program')) {
        expect((await outsider.send('GET', `${route.template}?program=${theirs.ids.programs}`)).status, name).toBe(403);
      }
      if (!route.template.includes('{name}')) continue;
      const underOwnName = await call(outsider, route, { ...theirs.ids, programs: own.name });
      if (/\{name\}.*\{(?!kind)|^POST .*(screenings|alerts\/(acknowledge|close|reopen))/.test(name))
        // Its own program has no generation, which an approval asks for first.
        expect(underOwnName.status, name).toBe(name.endsWith('corrections/{id}/approve') ? 409 : 404);
      else expect(String(underOwnName.bytes), name).not.toMatch(secrets);
    }
    const byAlert = `/v1/programs/${own.name}/samples?alert=${theirs.ids.alerts}`;
    expect((await outsider.send('GET', byAlert)).status).toBe(404);
  }, 300_000);

  test('answers the same requests from a key of the least role that is held to the program', async () => {
    const programs = [theirs.ids.programs];
    const holders = await Promise.all(ROLES.map((role) => api.withKey({ role, programs })));
    // An update needs analysed spectra, so spectra-in-the-field.test.ts has it.
    const apart = (route) => leastRole(route) === 'admin' || /^\/metrics$|\/updates$/.test(route.template);
    for (const route of routes.filter((route) => !apart(route))) {
      const { status, body } = await call(holders[ROLES.indexOf(leastRole(route))], route);
      expect.soft(status, `${route.method} ${route.template}: ${body.detail}`).toBeLessThan(300);
    }
  }, 300_000);
});

describe('keys', () => {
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
