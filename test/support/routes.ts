import { lead, meatProducts, sample } from './records.ts';
import { meatSpectra, PLSR } from './spectra.ts';

const SPECTRA = meatSpectra(30);
const RECORDS = { samples: [sample('new', [lead(0.1)])] };

/** Every operation of the running service's OpenAPI document. */
export async function routesOf(client) {
  const { paths } = await client.ok('GET', '/openapi.json');
  return Object.entries(paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), template, operation })),
  );
}

/** A program with one of everything, on a service that has a mail server. Each id is under the path segment that comes before it in a URL. */
export async function furnishedProgram(api) {
  const program = await api.newProgram();
  const resultOf = async (asking) => {
    const { job } = await asking;
    return { job, ...(await api.done(job)) };
  };
  const batch = await program.post(
    [
      ...meatProducts(150),
      sample('far-over', [lead(50)], { sampledOn: '2025-06-01', attributes: { food: 'far-over ham' } }),
      sample('bad', [lead(-1)]),
    ],
    '?onError=skip',
  );
  await program.ok('PUT', '/limits', 'analyte,limit,unit\nlead,0.5,mg/kg\n');
  const changes = [{ attribute: 'food', value: 'ham', weight: 3 }];
  const training = await resultOf(program.ok('POST', '/generations', { params: { trees: 20, learningRate: 0.3 } }));
  const correction = await program.ok('POST', '/corrections', { reason: 'A recall', changes });
  await api.done(correction.job);
  await program.ok('PUT', '', { requireApproval: true });
  const proposal = await program.ok('POST', '/corrections', { reason: 'A recall', changes });
  await program.ok('PUT', '', { requireApproval: null });
  await resultOf(program.ok('POST', '/alerts/scan'));
  for (const name of ['next-year', 'unwanted']) await program.ok('POST', '/plans', { name, budget: 10, by: 'food' });

  const { id: dataset } = await api.ok('POST', `/v1/spectral/datasets?program=${program.name}`, SPECTRA);
  const { model } = await resultOf(api.ok('POST', '/v1/spectral/models', { dataset, recipe: PLSR, target: 'fat' }));
  const selection = await resultOf(api.ok('POST', '/v1/spectral/selections', { dataset, method: 'random', count: 3 }));
  const screening = await program.ok('POST', `/screenings?above=1&model=${model}`, meatSpectra(3, { seed: 2 }));
  const { id: caseId } = await program.ok('POST', '/cases', { title: 'Lead', samples: ['far-over'] });
  const { id: subscription } = await program.ok('POST', '/subscriptions', { email: 'chief@example.org' });
  const ids = {
    subscriptions: subscription,
    deliveries: (await program.ok('POST', `/subscriptions/${subscription}/test`)).delivery,
    cases: caseId,
    reports: (await program.ok('POST', '/reports', {})).id,
    actions: (await program.ok('POST', `/cases/${caseId}/actions`, { code: 'S' })).id,
    programs: program.name,
    batches: batch.id,
    rejected: JSON.stringify(batch).match(/rejected\/([\da-f-]{36})/)[1],
    samples: 'far-over',
    suppliers: 'far-over ham',
    plans: 'next-year',
    corrections: correction.id,
    proposal: proposal.id,
    alerts: (await program.get('/alerts')).items[0].id,
    screenings: screening.upload,
    jobs: training.job,
    datasets: dataset,
    models: model,
    selections: selection.job,
  };
  return { ids, exported: await api.ok('GET', `/v1/spectral/models/${model}/export`) };
}

const NO_SUCH_ID = '00000000-0000-4000-8000-000000000000';
const USUAL_VALUES = { generation: 1, tree: 1, other: 1, kind: 'foods' };

export function pathOf(template, ids) {
  return template.replace(/([\w-]+)\/\{(\w+)\}/g, (_, before, name) => {
    return `${before}/${ids[before] ?? USUAL_VALUES[name] ?? NO_SUCH_ID}`;
  });
}

/** A query and a body that the route accepts. */
export function soundRequest(
  { method, template },
  { ids, exported },
): { query?: object; body?: unknown; path?: object } {
  const { programs: program, datasets: dataset, models: model } = ids;
  const requests = {
    'PUT ': { body: {} },
    'POST /batches': { body: RECORDS },
    'PUT /limits': { body: { limits: [{ analyte: 'lead', limit: '0.5', unit: 'mg/kg' }] } },
    'PUT /v1/reference/{kind}': { body: 'code,name,parent\nF1,Fruit,\n' },
    'GET /risk': { query: { by: 'food' } },
    'GET /compare': {
      query: { from: '2024-07-01', to: '2025-12-31', againstFrom: '2020-01-01', againstTo: '2024-06-30' },
    },
    'GET /suppliers': { query: { attribute: 'food' } },
    'GET /suppliers/{supplier}': { query: { attribute: 'food' } },
    'GET /funnel': { query: { attribute: 'food' } },
    'POST /score': { body: RECORDS },
    'POST /forecast': { body: RECORDS },
    'POST /corrections': { body: { reason: 'A recall', changes: [{ analyte: 'lead', severity: 2 }] } },
    'POST /corrections/{id}/approve': { body: {}, path: { corrections: ids.proposal } },
    'POST /generations': { body: { params: { trees: 20, learningRate: 0.3 } } },
    'POST /plans': { body: { budget: 10, by: ['food'] } },
    'PATCH /plans/{plan}': { body: { reason: 'A recall', items: [{ segment: { food: 'ham' }, samples: 7 }] } },
    'POST /plans/{plan}/replan': { body: {} },
    'POST /plans/{plan}/approve': { body: {} },
    'DELETE /plans/{plan}': { path: { plans: 'unwanted' } },
    'POST /plans/from-file': { query: { budget: 1 }, body: RECORDS },
    'POST /alerts/{id}/acknowledge': { body: { reason: 'Seen' } },
    'POST /alerts/{id}/close': { body: { reason: 'Dealt with' } },
    'POST /alerts/{id}/reopen': { body: { reason: 'Not dealt with' } },
    'POST /alerts/acknowledge': { body: { ids: [ids.alerts] } },
    'POST /alerts/close': { body: { ids: [ids.alerts] } },
    'POST /alerts/reopen': { body: { ids: [ids.alerts], reason: 'Not dealt with' } },
    'POST /cases': { body: { title: 'A recall' } },
    'PATCH /cases/{id}': { body: { reference: '2027.0012' } },
    'POST /cases/{id}/alerts': { body: { alerts: [ids.alerts] } },
    'POST /cases/{id}/samples': { body: { samples: [ids.samples] } },
    'POST /cases/{id}/notes': { body: { text: 'Rang the firm.' } },
    'POST /cases/{id}/actions': { body: { code: 'S' } },
    'POST /cases/{id}/close': { body: { outcome: 'resolved' } },
    'POST /cases/{id}/reopen': { body: { reason: 'An appeal' } },
    'POST /reports': { body: { uncertainty: '50%' } },
    'POST /subscriptions': { body: { email: 'duty@example.org' } },
    'PATCH /subscriptions/{id}': { body: { frequency: 'daily' } },
    'POST /screenings': { query: { model, above: 1 }, body: SPECTRA },
    'POST /v1/spectral/read': { body: SPECTRA },
    'POST /v1/spectral/datasets': { query: { program }, body: SPECTRA },
    'POST /v1/spectral/models': { body: { dataset, recipe: PLSR, target: 'fat' } },
    'POST /v1/spectral/models/{id}/predict': { body: SPECTRA },
    'POST /v1/spectral/models/{id}/transfers': { body: { dataset } },
    'PUT /models/{id}/check': { body: { unit: '%' } },
    'POST /models/{id}/updates': { body: {} },
    'POST /v1/spectral/models/import': { query: { program }, body: exported },
    'POST /v1/spectral/selections': { body: { dataset, method: 'random', count: 3 } },
    'POST /v1/keys': { body: { name: 'dashboard', role: 'viewer' } },
  };
  return requests[`${method} ${template.replace('/v1/programs/{name}', '')}`] ?? {};
}
