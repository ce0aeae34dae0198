import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { expireCorrections } from '../../dist/features/corrections/service.js';
import { eventually } from '../support/client.ts';
import { startReceiver } from '../support/receiver.ts';
import { cadmium, lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';

const api = useService({ TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' });

async function watchedProgram(settings = {}) {
  const program = await api.newProgram(settings);
  const receiver = await startReceiver();
  const hook = await api.ok('POST', '/v1/webhooks', { url: receiver.url, programs: [program.name] });
  const scan = async () => api.done((await program.ok('POST', '/alerts/scan')).job);
  const deliveries = async () => (await api.ok('GET', `/v1/webhooks/${hook.id}/deliveries`)).items;
  const alerts = async (query = '') => (await program.get(`/alerts?${query}`)).items;
  return {
    ...program,
    receiver,
    events: () => receiver.received.map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers)),
    scan,
    alerts,
    async load(samples, query?) {
      const { id } = await program.post(samples, query);
      await scan();
      return id;
    },
    async withdraw(batch) {
      await program.ok('DELETE', `/batches/${batch}`);
      await scan();
    },
    deliveries,
    notices: async () => (await deliveries()).map(({ type }) => type).reverse(),
  };
}

const on = (days, attributes) => ({ sampledOn: day(days), attributes });
/** Two samples a day, of four foods from two origins. Every hundredth fails. */
const quiet = times(800, (index) =>
  sample(
    `Q${index}`,
    [lead(index % 100 === 1 ? 0.6 : 0.05)],
    on(index >> 1, { food: ['ham', 'eel', 'tea', 'rice'][index % 4], origin: index % 8 < 4 ? 'Esk' : 'Brill' }),
  ),
);
/** A sample of ham from Esk each day, of which two in three fail. */
const rise = (first, count) =>
  times(count, (index) => first + index).map((days) =>
    sample(`R${days}`, [lead(days % 3 > 0 ? 0.9 : 0.05)], on(days, { food: 'ham', origin: 'Esk' })),
  );

test('a rise is one alert, which grows, keeps its state, and leads to its samples', async () => {
  const program = await watchedProgram();
  await program.load(quiet);
  expect(await program.alerts()).toEqual([]);
  await program.load(rise(400, 8));
  const [alert, ...others] = await program.alerts();
  expect(others).toEqual([]);
  expect(alert).toMatchObject({
    kind: 'failures',
    state: 'open',
    segment: { food: 'ham', origin: 'Esk' },
    since: day(400),
    raisedOn: day(403),
    observed: 6,
    samples: 8,
    message: expect.stringContaining(`6 of 8 samples have failed since ${day(400)}`),
  });
  expect((await program.all(`alert=${alert.id}&verdict=fail`)).map(({ id }) => id).sort()).toEqual(alert.sampleIds);
  const { series } = await program.get(`/alerts/${alert.id}`);
  const crossed = series.filter(({ statistic, threshold }) => statistic >= threshold).map(({ date }) => date);
  expect([crossed[0] >= alert.since, crossed.includes(alert.raisedOn), series[0].date < alert.since]).not.toContain(
    false,
  );
  await eventually(() => expect(program.receiver.received).toHaveLength(1));
  expect(JSON.parse(program.receiver.received[0].body).data).toMatchObject({ id: alert.id, program: program.name });

  await program.ok('POST', `/alerts/${alert.id}/acknowledge`);
  await program.load(rise(408, 9));
  expect(await program.alerts()).toMatchObject([{ id: alert.id, state: 'acknowledged', observed: 12, samples: 17 }]);
  await program.ok('POST', `/alerts/${alert.id}/close`, { reason: 'Recalled.' });
  await program.load(rise(417, 30));
  expect(await program.alerts()).toMatchObject([{ id: alert.id, state: 'closed', reason: 'Recalled.' }]);
  expect(await program.notices()).toEqual(['alert.raised']);
  expect((await program.send('POST', `/alerts/${alert.id}/acknowledge`)).status).toBe(409);
  expect((await program.get('/audit?action=alert.closed')).items).toMatchObject([
    { subject: alert.id, reason: 'Recalled.' },
  ]);
});

test('a withdrawal retracts an alert, and the same samples bring it back', async () => {
  const program = await watchedProgram();
  await program.load(quiet);
  const batch = await program.load(rise(400, 8));
  const [{ id }] = await program.alerts();
  await program.withdraw(batch);
  expect(await program.alerts()).toEqual([]);
  expect(await program.alerts('state=retracted')).toMatchObject([{ id, retraction: 'withdrawn' }]);
  await program.load(rise(400, 8));
  expect(await program.alerts()).toMatchObject([{ id, state: 'open', retraction: null }]);
  expect(await program.notices()).toEqual(['alert.raised', 'alert.retracted', 'alert.raised']);
});

test('a batch starts a scan, a late result is news, and a retest retracts it', async () => {
  const program = await watchedProgram();
  await program.load(quiet);
  await program.post([sample('late', [lead(7)], on(330, { food: 'eel' }))]);
  const [alert] = await eventually(async () => {
    const found = await program.alerts();
    expect(found).toMatchObject([{ kind: 'result', state: 'open', observed: 14, sampleIds: ['late'] }]);
    return found;
  });
  await program.ok('POST', `/alerts/${alert.id}/acknowledge`);
  await program.load([sample('late', [lead(0.1)], on(330, { food: 'eel' }))]);
  expect(await program.get(`/alerts/${alert.id}`)).toMatchObject({ state: 'retracted', retraction: 'revised' });
  expect(await program.notices()).toEqual(['alert.raised', 'alert.retracted']);
});

test('a batch and its withdrawal reach their own program’s webhook, signed, with no scan asked for', async () => {
  const [program, other] = [await watchedProgram(), await watchedProgram()];
  const batch = await program.post([sample('bad', [lead(7)])]);
  await eventually(() => expect(program.events()).toHaveLength(1));
  await program.ok('DELETE', `/batches/${batch.id}`);
  await eventually(() => expect(program.events()).toHaveLength(2));
  const [{ id }] = await program.alerts('state=retracted');
  expect(program.events()).toMatchObject([
    { type: 'alert.raised', data: { id, program: program.name, state: 'open', sampleIds: ['bad'] } },
    { type: 'alert.retracted', data: { id, state: 'retracted', retraction: 'withdrawn' } },
  ]);
  expect([await other.notices(), other.events()]).toEqual([[], []]);
  expect((await program.deliveries()).map(({ payload }) => payload).reverse()).toEqual(program.events());
});

test('a closed alert opens again if its sample fails on more, or its id is used again', async () => {
  const program = await watchedProgram();
  await program.load([sample('A', [lead(7)])]);
  const [{ id }] = await program.alerts();
  async function afterClosing(revised, query?) {
    await program.ok('POST', `/alerts/${id}/close`);
    await program.load([revised], query);
    return [(await program.get(`/alerts/${id}`)).state, (await program.notices()).length];
  }
  expect(await afterClosing(sample('A', [lead(8), cadmium(0.01)]))).toEqual(['closed', 1]);
  expect(await afterClosing(sample('A', [cadmium(5)]))).toEqual(['open', 2]);
  expect(await afterClosing(sample('A', [lead(7)], { sampledOn: '2025-03-01' }), '?mode=replace')).toEqual(['open', 3]);
});

test('a corrected severity raises an alert by itself, until it is revoked or expires', async () => {
  const program = await watchedProgram();
  await program.load(quiet.slice(0, 20));
  await program.train();
  const raised = (count) => eventually(async () => expect(await program.alerts()).toHaveLength(count));
  const correction = { reason: 'For infants.', changes: [{ analyte: 'lead', severity: 5 }] };
  await raised(0);
  const { id } = await program.ok('POST', '/corrections', correction);
  await raised(1);
  await program.ok('DELETE', `/corrections/${id}`);
  await raised(0);

  await program.ok('POST', '/corrections', correction);
  await raised(1);
  const { db } = api.services();
  await db
    .updateTable('corrections')
    .set({ expiresAt: new Date(0) })
    .execute();
  await expireCorrections(api.services());
  await raised(0);
});

test('a change of rules rescans, and leaves what someone has taken up', async () => {
  const program = await watchedProgram();
  await program.load([sample('A', [lead(6)]), sample('B', [lead(7)]), sample('C', [lead(20)])]);
  const taken = (await program.alerts()).find(({ sampleIds }) => sampleIds[0] === 'A');
  await program.ok('POST', `/alerts/${taken.id}/acknowledge`);
  await program.ok('PUT', '', { alerts: { rules: { exceedance: { exceedance: 30 } } } });
  await eventually(async () =>
    expect(await program.alerts('state=retracted')).toMatchObject([{ sampleIds: ['B'], retraction: 'recalculated' }]),
  );
  expect(await program.alerts()).toHaveLength(2);
  expect((await program.send('PUT', '', { alerts: { falseAlertsPerYear: 0 } })).body.detail).toMatch(/falseAlerts/);
});

test('history in many files gives the alerts of one file, and asks for little attention', async () => {
  const records = meatProducts(3000, 1, { warnings: true });
  const [whole, pieces] = [await watchedProgram(), await watchedProgram()];
  await whole.load(records);
  for (let start = 0; start < records.length; start += 300) await pieces.load(records.slice(start, start + 300));

  const outline = async (program) =>
    (await program.alerts()).map(({ raisedOn, state, message }) => `${raisedOn} ${state} ${message}`).sort();
  expect(await outline(pieces)).toEqual(await outline(whole));
  const open = await whole.alerts('state=open');
  expect(open).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'result', rules: expect.arrayContaining(['severe']) }),
      expect.objectContaining({
        kind: 'failures',
        segment: expect.objectContaining({ food: 'ham', origin: 'Shandong' }),
      }),
      expect.objectContaining({ kind: 'levels', segment: { food: 'dried meat', analyte: 'cadmium' } }),
    ]),
  );
  expect((await whole.alerts('state=historic')).length).toBeGreaterThan(open.length);
  expect(await whole.notices()).toHaveLength(3);
  const sent = (await pieces.notices()).length;
  expect(sent).toBeLessThanOrEqual(9);

  await pieces.load([sample('new', [lead(9)], { sampledOn: '2025-07-01' })]);
  expect(await pieces.notices()).toHaveLength(sent + 1);
});

test('the list is filtered, paged, exported and polled', async () => {
  const program = await watchedProgram();
  await program.load(times(5, (index) => sample(`S${index}`, [lead(9)], on(index, { food: '=ham' }))));
  const dates = (items) => items.map(({ raisedOn }) => raisedOn);
  expect(dates(await program.alerts(`from=${day(1)}&to=${day(2)}&kind=result`))).toEqual([day(2), day(1)]);
  expect(await program.alerts('kind=failures,levels')).toEqual([]);
  const { items, next } = await program.get('/alerts?limit=3');
  expect(dates([...items, ...(await program.alerts(`cursor=${next}`))])).toEqual([4, 3, 2, 1, 0].map(day));
  const csv = await program.ok('GET', '/alerts', undefined, { accept: 'text/csv' });
  expect(csv.trim().split('\n')).toHaveLength(6);
  expect(csv).not.toContain(',=ham');

  const etag = (await program.send('GET', '/alerts')).headers.get('etag');
  const poll = async () => (await program.send('GET', '/alerts', undefined, { 'if-none-match': etag })).status;
  expect(await poll()).toBe(304);
  await program.ok('POST', `/alerts/${items[0].id}/close`);
  expect(await poll()).toBe(200);

  const other = await api.newProgram();
  for (const path of [`/alerts/${items[0].id}`, `/samples?alert=${items[0].id}`]) {
    expect((await other.send('GET', path)).status).toBe(404);
  }
  expect(await api.done((await other.ok('POST', '/alerts/scan')).job)).toEqual({
    found: 0,
    announced: 0,
    retracted: 0,
  });
});
