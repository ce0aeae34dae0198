// Models in use: another instrument, and authenticity. Each learns from training rows, and is scored on test rows.
import { mean } from '../../dist/numeric/statistics.js';
import { paragraph, table } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { textOf } from './sets.mjs';

const [DATASETS, MODELS] = ['/v1/spectral/datasets', '/v1/spectral/models'];
const STANDARDS = 10;
const GENUINE = {
  oregano: 'oregano',
  strawberry: '1',
  meat: '1',
  coffee: '0',
  grapes: 'crg',
  mayonnaise: '1',
  'myrtle-rust': 'healthy',
  wine: '1',
};

const figure = (value) => value?.toFixed(3);
const linesOf = (name) => textOf({ name }).trim().split(/\r?\n/);

function clientOf({ send, call, follow }) {
  return {
    store: async (lines) =>
      JSON.parse((await send('POST', DATASETS, lines.join('\n'), { 'content-type': 'text/csv' })).bytes).id,
    async make(path, body) {
      const { model } = await follow((await call('POST', path, body)).job);
      return call('GET', `${MODELS}/${model}`);
    },
  };
}

export async function transfer() {
  paragraph(`Corn's protein, from m5 with ${STANDARDS} standards.`);
  const rows = [];
  await withService(async (service) => {
    const { store, make } = clientOf(service);
    const source = await make(MODELS, { dataset: await store(linesOf('corn')), target: 'protein' });
    const suggested = (await service.call('GET', `${MODELS}/${source.id}/standards?count=${STANDARDS}`)).items.map(
      ({ id }) => id,
    );
    for (const instrument of ['mp5', 'mp6']) {
      const [header, ...lines] = linesOf(`corn-${instrument}`);
      const [training, test] = ['train', 'test'].map((split) => lines.filter((line) => line.split(',')[1] === split));
      const choices = {
        'The first training rows': training.slice(0, STANDARDS),
        Suggested: training.filter((line) => suggested.includes(line.split(',')[0])),
        'The first, by reference values': training.slice(0, STANDARDS).map((line) => `new ${line}`),
      };
      for (const [name, standards] of Object.entries(choices)) {
        const { report } = await make(`${MODELS}/${source.id}/transfers`, {
          dataset: await store([header, ...standards, ...test]),
        });
        const { rmse, intervalCoverage } = report.metrics;
        const kept = report.transfer.methods.filter(({ weight }) => weight > 0).map(({ method }) => method);
        rows.push([
          instrument,
          name,
          figure(rmse),
          figure(intervalCoverage),
          `${report.rows.outliers} of ${report.rows.judged}`,
          kept.join(', '),
        ]);
      }
    }
  });
  table(['Instrument', 'Standards', 'RMSEP', 'In the interval', 'Outliers', 'Methods'], rows);
}

export async function authenticity() {
  const rows = [];
  await withService(async (service) => {
    const { store, make } = clientOf(service);
    for (const [name, genuine] of Object.entries(GENUINE)) {
      // Oregano's suspect rows have no known answer.
      const dataset = await store(linesOf(name).filter((line) => !line.includes(',suspect,')));
      const { genuineAccepted, othersRejected } = (await make(MODELS, { dataset, task: 'authenticity', genuine }))
        .metrics;
      rows.push([
        name,
        genuine,
        ...[genuineAccepted, othersRejected, mean([genuineAccepted, othersRejected])].map(figure),
      ]);
    }
  });
  table(['Set', 'Genuine class', 'Genuine accepted', 'Others rejected', 'Mean'], rows);
}
