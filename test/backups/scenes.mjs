// What a kept backup holds, all of it synthetic. Each scene stores something through the API, and gives the questions
// whose answers must last: a path to GET, or [path, body] to POST. None may depend on today's date.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { meatProducts } from '../../dist/bin/demo/meat-products.js';
import { meatSpectra, SPOILAGE_CUTS } from '../../dist/bin/demo/spectra.js';

const PROGRAM = '/v1/programs/meat';
/** Enough failures for a forecast that is a model, and not base rates. */
const RECORDS = meatProducts(1500);
const NEW_RECORDS = { samples: meatProducts(5, 2) };
const inProgram = (...paths) => paths.map((path) => PROGRAM + path);

async function reference({ call }) {
  await call('PUT', '/v1/reference/doses', 'substance,status,adi,arfd\ndemothrin,Approved,0.002,0.005\n');
  await call('PUT', '/v1/reference/portions', 'food,population,body_weight_kg,large_portion_g\nham,children,16,110\n');
  await call('PUT', '/v1/reference/foods', 'code,name,parent\nM2,Preserved meats,\nM24,ham,M2\n');
  return ['/v1/reference/doses', '/v1/reference/foods'];
}

async function records({ call }) {
  await call('PUT', PROGRAM, { autoTrain: false });
  await call('PUT', `${PROGRAM}/limits`, 'analyte,limit,unit\nlead,0.5,mg/kg\n');
  await call('POST', `${PROGRAM}/batches`, { samples: RECORDS }, { 'idempotency-key': 'first' });
  const table = 'sample_id,sampled_on,food,analyte,value,unit\n甲-1,2024-03-14,腊肉,铅(以Pb计),0.8,mg/kg\n';
  await call('POST', `${PROGRAM}/batches?onError=skip`, `${table}甲-2,2024-03-14,腊肉,lead,lots,mg/kg\n`);
  const { id } = await call('POST', `${PROGRAM}/batches`, { samples: meatProducts(10, 3) });
  await call('DELETE', `${PROGRAM}/batches/${id}`);
  const samples = [`/samples/${encodeURIComponent('甲-1')}`, '/samples?sort=-risk&limit=5'];
  return inProgram('', '/limits', '/batches', '/summary', '/risk?by=food', ...samples);
}

async function panels({ call }) {
  const rows = ['demothrin,1.6', 'mockazole,<0.01'].map((result) => `P-1,2024-05-02,M24,${result},mg/kg,2\n`);
  await call('POST', `${PROGRAM}/batches`, `sample_id,sampled_on,food,analyte,value,unit,limit\n${rows.join('')}`);
  return inProgram('/samples/P-1');
}

async function generations({ call, finish }) {
  const { job } = await call('POST', `${PROGRAM}/generations`, { params: { trees: 30, learningRate: 0.3 } });
  await finish({ job });
  const changes = [{ attribute: 'food', value: 'cured meat', weight: 3 }];
  await finish(await call('POST', `${PROGRAM}/corrections`, { reason: 'Two recalls.', changes }));
  return [
    ...inProgram('/generations/1', '/generations/2/trees/0', '/corrections', '/weights?attribute=food'),
    `/v1/jobs/${job}`,
    [`${PROGRAM}/score`, NEW_RECORDS],
    [`${PROGRAM}/forecast`, NEW_RECORDS],
  ];
}

async function spectra({ call, finish }) {
  const { id: dataset } = await call('POST', '/v1/spectral/datasets', meatSpectra(40));
  const unseen = meatSpectra(3, { seed: 2 });
  const questions = [`/v1/spectral/datasets/${dataset}`];
  const recipe = (name) => ({ steps: [{ name: 'snv' }], model: { name } });
  for (const request of [
    { target: 'fat', recipe: recipe('plsr') },
    { target: 'class', recipe: recipe('pls-da') },
    { task: 'authenticity' },
    { indicators: SPOILAGE_CUTS, recipe: recipe('plsr') },
  ]) {
    const { model } = await finish(await call('POST', '/v1/spectral/models', { dataset, ...request }));
    questions.push([`/v1/spectral/models/${model}/predict`, unseen]);
    if (request.target === 'class')
      await call('POST', `${PROGRAM}/screenings?model=${model}&expectedClass=beef`, unseen);
  }
  return [...questions, `${PROGRAM}/screenings`];
}

async function alerts({ call, finish }) {
  await finish(await call('POST', `${PROGRAM}/alerts/scan`, {}));
  const [{ id }] = (await call('GET', `${PROGRAM}/alerts`)).items;
  await call('POST', `${PROGRAM}/alerts/${id}/acknowledge`, { reason: 'An inspector is on the way.' });
  return inProgram('/alerts?limit=5', `/alerts/${id}`);
}

async function cases({ call }) {
  const { id } = await call('POST', `${PROGRAM}/cases`, { title: 'Demothrin in ham', samples: ['P-1'] });
  await call('POST', `${PROGRAM}/cases/${id}/notes`, { text: 'Rang the firm.' });
  await call('POST', `${PROGRAM}/cases/${id}/actions`, { code: 'S', takenOn: '2024-05-20' });
  await call('POST', `${PROGRAM}/cases/${id}/close`, { outcome: 'resolved' });
  return inProgram(`/cases/${id}`);
}

async function reportsAndPlans({ call }) {
  const { id } = await call('POST', `${PROGRAM}/reports`, { from: '2024-01-01', to: '2024-12-31' });
  await call('POST', `${PROGRAM}/plans`, { name: '2026', budget: 100, by: ['food'], date: '2026-01-01' });
  return inProgram(`/reports/${id}`, '/plans/2026');
}

/** It is left switched off, so that a restored service calls nobody. */
async function webhooks({ call }) {
  const receiver = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  const { id } = await call('POST', '/v1/webhooks', { url: `http://127.0.0.1:${receiver.address().port}/` });
  await call('POST', `/v1/webhooks/${id}/test`, {});
  const isPending = async () => (await call('GET', `/v1/webhooks/${id}/deliveries`)).items[0].state === 'pending';
  while (await isPending()) await setTimeout(100);
  await call('PATCH', `/v1/webhooks/${id}`, { enabled: false });
  receiver.close();
  return ['/v1/webhooks'];
}

async function keys({ call }) {
  await call('POST', '/v1/keys', { name: 'dashboard', role: 'viewer', programs: ['meat'] });
  return ['/v1/keys', '/v1/audit'];
}

export const SCENES = [
  reference,
  records,
  panels,
  generations,
  spectra,
  alerts,
  cases,
  reportsAndPlans,
  webhooks,
  keys,
];
