import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FUZZ_TIMEOUT, ODD_TEXTS, runs } from '../support/fuzz.ts';
import { useMailServer } from '../support/mail-server.ts';
import { furnishedProgram, pathOf, routesOf, soundRequest } from '../support/routes.ts';
import { useService } from '../support/service.ts';

const api = useService(useMailServer().settings);
const CASES_A_ROUTE = 8;
const CASES_A_ROUTE_WITH_BODY = 25;
const NAMES = ['food', 'origin', 'lead', 'ham', 'month', 'analyte', 'far-over', 'fat', 'class'];

const text = fc.oneof(fc.constantFrom(...NAMES), fc.constantFrom(...ODD_TEXTS, 'x'.repeat(3000)));
const wrong = fc.oneof(
  text,
  fc.constantFrom(null, true, 0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308, 5e-324, [], {}, [[]], [null]),
);
const entries = (pairs) => fc.array(pairs, { minLength: 1, maxLength: 2 }).map(Object.fromEntries);

/** Mostly values at the edge of what the schema allows, since those get past validation. */
function valuesOf(schema) {
  return fc.oneof({ weight: 6, arbitrary: allowedBy(schema) }, { weight: 1, arbitrary: wrong });
}

function allowedBy(schema) {
  const forms = schema.anyOf ?? schema.oneOf;
  const [type] = [schema.type].flat();
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (forms) return fc.oneof(...forms.map((form) => allowedBy({ type, ...form })));
  if (type === 'boolean') return fc.boolean();
  if (type === 'array') return fc.array(valuesOf(schema.items ?? {}), { maxLength: 3 });
  if (type === 'number' || type === 'integer') {
    const least = schema.minimum ?? (schema.exclusiveMinimum ?? -1e308) + 5e-324;
    return fc.constantFrom(least, schema.maximum ?? 1e308, 1, 2);
  }
  if (schema.format?.startsWith('date')) return fc.constantFrom(...ODD_TEXTS.filter((odd) => /^\d{4}-/.test(odd)));
  if (type !== 'object') return text;
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => [name, valuesOf(member)]);
  if (members.length === 0) {
    const [member = {}] = [...Object.values(schema.patternProperties ?? {}), schema.additionalProperties];
    return entries(fc.tuple(text, valuesOf(member)));
  }
  const required = fc.record(Object.fromEntries(members.filter(([name]) => schema.required?.includes(name))));
  return fc.tuple(required, someOf(members)).map(([needed, more]) => ({ ...needed, ...more }));
}

const someOf = (members) => entries(fc.oneof(...members.map(([name, values]) => fc.tuple(fc.constant(name), values))));

/** A sound request, with odd values in one of its parts. */
function oddRequests({ template, operation }, { query = {}, body }, path) {
  const sound = { path, query, body, headers: {} };
  const parameters = (place) =>
    (operation.parameters ?? []).filter((one) => one.in === place).map(({ name, schema }) => [name, valuesOf(schema)]);
  const prefixed = fc
    .tuple(fc.constantFrom('attributes.', 'defaults.', 'segment.'), text)
    .map((parts) => parts.join(''));
  const accept = fc.constantFrom('application/json', 'text/csv');
  const changes = [entries(fc.tuple(prefixed, text)).map((odd) => ({ query: { ...query, ...odd } }))];

  if (template.includes('{')) {
    const at = template.split('/').findLastIndex((segment) => segment.startsWith('{'));
    changes.push(
      text.map((odd) => ({ path: path.split('/').with(at, encodeURIComponent(odd.toWellFormed())).join('/') })),
    );
  }
  if (parameters('query').length > 0) {
    const queries = someOf(parameters('query')).map((odd) => ({ query: { ...query, ...odd } }));
    changes.push(queries, queries, queries);
  }
  const schema = operation.requestBody?.content['application/json']?.schema;
  if (schema?.properties) {
    const members = Object.entries(schema.properties).map(([name, member]) => [name, valuesOf(member)]);
    const bodies = someOf(members).map((odd) => ({ body: { ...(typeof body === 'object' && body), ...odd } }));
    changes.push(
      ...Array(6).fill(bodies),
      wrong.map((odd) => ({ body: odd })),
    );
  }
  return fc
    .tuple(fc.oneof(...changes), accept)
    .map(([change, accept]) => ({ ...sound, ...change, headers: { accept } }));
}

test('no odd request, and no job that one starts, ends in a fault of the service', FUZZ_TIMEOUT, async () => {
  const furnished = await furnishedProgram(api);
  const routes = (await routesOf(api))
    // A webhook with an odd address would be called.
    .filter(({ method, template }) => `${method} ${template}` !== 'POST /v1/webhooks')
    .toSorted((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
  const faults = [];
  const tried = { requests: 0, accepted: 0 };

  for (const route of routes) {
    const requests = oddRequests(route, soundRequest(route, furnished), pathOf(route.template, furnished.ids));
    const count = runs(route.operation.requestBody ? CASES_A_ROUTE_WITH_BODY : CASES_A_ROUTE);
    for (const { path, query, body, headers } of fc.sample(fc.noBias(requests), count)) {
      const url = `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, `${value}`]))}`;
      const answer = await api.send(route.method, url, body, headers);
      const failure = answer.status === 202 && answer.body.job ? (await api.ended(answer.body.job)).error : answer.body;
      if (answer.status >= 500 || failure?.status >= 500) {
        faults.push(
          `${route.method} ${url.slice(0, 300)} ${JSON.stringify(body)
            ?.replace(/x{100,}/g, 'x…')
            .slice(0, 400)}`,
        );
      }
      tried.requests++;
      if (answer.status < 300) tried.accepted++;
    }
  }
  expect(faults).toEqual([]);
  // Were nearly all refused by their schemas, the routes themselves would go untested.
  expect(tried.accepted / tried.requests).toBeGreaterThan(0.1);
  expect((await api.ok('GET', '/readyz')).ready).toBe(true);
});
