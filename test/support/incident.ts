import { lead, sample } from './records.ts';

const today = () => new Date().toISOString().slice(0, 10);

/** A sample of today's. At the default of 100 times the limit, it raises an alert. */
export const ham = (id, attributes = {}, value = 50, more = {}) =>
  sample(id, [lead(value)], { sampledOn: today(), attributes: { food: 'ham', ...attributes }, ...more });

export async function scanned(api, program) {
  await api.done((await program.ok('POST', '/alerts/scan')).job);
}

/** Posts samples and waits for their scan. Gives the batch, and the alert of each sample by its id. */
export async function report(api, program, samples) {
  const batch = await program.post(samples);
  await scanned(api, program);
  const { items } = await program.get('/alerts?kind=result');
  return { batch: batch.id, alerts: Object.fromEntries(items.map(({ id, sampleIds }) => [sampleIds[0], id])) };
}
