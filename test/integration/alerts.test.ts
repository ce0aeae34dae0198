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
  await program.load([sample('fine', [lead(0.05)], on(417, { food: 'ham', origin: 'Esk' }))]);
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
  expect(await program.alerts('state=retracted')).toMatchObject([{ id, retraction: 'withdrawn', sampleIds: [] }]);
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

test('new evidence opens a closed alert, and so can a person', async () => {
  const program = await watchedProgram();
  const rice = (first, count, failing, origin, failure) =>
    times(count, (index) =>
      sample(
        `${origin}${index}`,
        [index % 20 < failing ? failure : lead(0.05)],
        on(first + (index >> 2), { food: 'rice', origin }),
      ),
    );
  await program.load(quiet);
  await program.load(rice(400, 40, 7, 'Hunan', { ...cadmium(0.3), limit: '0.2' }));
  const [{ id, hazard }] = await program.alerts('kind=failures');
  expect(hazard).toEqual({ analyte: 'cadmium', failures: 14 });
  await program.ok('POST', `/alerts/${id}/close`, { reason: 'Recalled.' });
  await program.load(rice(480, 100, 12, 'Jiangxi', lead(0.9)));
  expect(await program.alerts('state=open&kind=failures')).toContainEqual(
    expect.objectContaining({ hazard: { analyte: 'lead', failures: 60 } }),
  );
  expect((await program.notices()).length).toBeGreaterThan(1);

  await program.ok('POST', `/alerts/${id}/close`, { reason: 'Recalled again.' });
  expect((await program.send('POST', `/alerts/${id}/reopen`, {})).status).toBe(422);
  expect(await program.ok('POST', `/alerts/${id}/reopen`, { reason: 'Still on sale.' })).toMatchObject({
    state: 'open',
  });
  expect((await program.get(`/alerts/${id}`)).handlings).toMatchObject([
    { action: 'closed', reason: 'Recalled.' },
    { action: 'reopened', by: 'tierwatch', reason: 'There is new evidence.' },
    { action: 'closed', reason: 'Recalled again.' },
    { action: 'reopened', reason: 'Still on sale.' },
  ]);
});

test('of a long history only the last 30 days open, and a later sample takes none off the list', async () => {
  const program = await watchedProgram();
  await program.load(meatProducts(3000, 1, { warnings: true }));
  const open = await program.alerts('state=open');
  expect(new Set(open.map(({ kind }) => kind))).toEqual(new Set(['result', 'failures', 'levels']));
  expect((await program.alerts('state=historic')).length).toBeGreaterThan(open.length);
  expect(await program.notices()).toHaveLength(open.length);

  const batch = await program.load([sample('later', [lead(0.01)], { sampledOn: '2026-07-01' })]);
  expect(await program.alerts('state=open')).toEqual(open);
  await program.withdraw(batch);
  expect(await program.alerts('state=open')).toEqual(open);
});

test('a batch’s own word on history holds, also where batches share a scan', async () => {
  const program = await watchedProgram();
  const severe = (id, days) => sample(id, [lead(9)], on(days, {}));
  await program.post([...quiet, severe('old', 10)]);
  await program.post([severe('wanted', 20)], '?history=false');
  await program.load([severe('unwanted', 399)], '?history=true');
  await program.load([severe('late', 30)]);
  const states = (await program.alerts()).map(({ sampleIds, state }) => [sampleIds[0], state]);
  expect(Object.fromEntries(states)).toEqual({ old: 'historic', wanted: 'open', unwanted: 'historic', late: 'open' });
  expect(await program.notices()).toHaveLength(2);
});

test('a limit that the table is about to lower says what would fail', async () => {
  const program = await watchedProgram();
  const found = (index) => ({ analyte: 'buprofezin', value: index % 4 ? '2' : '30', unit: 'µg/kg' });
  const limit = { analyte: 'buprofezin', food: 'rice', limit: '500', unit: 'µg/kg' };
  await program.ok('PUT', '/limits', { limits: [limit] });
  await program.load(times(20, (index) => sample(`S${index}`, [found(index)], on(index, { food: 'rice' }))));
  await program.ok('PUT', '/limits', { limits: [limit, { ...limit, limit: '10', from: day(60) }] });
  await program.scan();
  const [alert] = await program.alerts();
  expect(alert).toMatchObject({ kind: 'limit', state: 'open', raisedOn: day(60), observed: 0.25 });
  expect(alert.message).toMatch(/"buprofezin".*from 500 µg\/kg to 10 µg\/kg.*25% of recent samples would fail/);
  await program.ok('PUT', '/limits', { limits: [limit] });
  await program.scan();
  expect(await program.get(`/alerts/${alert.id}`)).toMatchObject({ retraction: 'recalculated' });
});

test('alerts are found by what they are about, and handled together', async () => {
  const program = await watchedProgram();
  await program.load([
    sample('A', [lead(9)], on(1, { food: 'Ham', origin: 'Esk', producer: 'Acme' })),
    sample('B', [cadmium(9), lead(8)], on(2, { food: 'Tea', origin: 'Esk', producer: 'Brew' })),
    sample('C', [cadmium(9)], on(3, { food: 'Eel', origin: 'Brill' })),
  ]);
  const about = async (query) => (await program.alerts(query)).map(({ sampleIds }) => sampleIds).join('');
  const queries = [
    'food=ham&food=eel',
    'origin=esk',
    'analyte=Lead',
    'producer=brew',
    'origin=Esk&analyte=cadmium',
    'food=rice',
  ];
  expect(await Promise.all(queries.map(about))).toEqual(['CA', 'BA', 'BA', 'B', 'B', '']);

  const [c, b, a] = (await program.alerts()).map(({ id }) => id);
  await program.ok('POST', '/alerts/close', { ids: [a] });
  expect((await program.send('POST', '/alerts/acknowledge', { ids: [a, b] })).status).toBe(409);
  expect(await about('state=open')).toBe('CB');
  for (const reason of ['Mine.', 'Mine.', 'The firm has been called.'])
    await program.ok('POST', '/alerts/acknowledge', { ids: [b, c], reason });
  expect((await program.get(`/alerts/${b}`)).handlings.map(({ reason }) => reason)).toEqual([
    'Mine.',
    'The firm has been called.',
  ]);
});

test('a rule with a misspelt analyte is refused, and one that matches nothing yet is warned of', async () => {
  const program = await watchedProgram();
  await program.load([sample('A', [cadmium(0.01)])]);
  const save = (analyte) => program.send('PUT', '', { alerts: { rules: { own: { analytes: [analyte] } } } });
  expect(await save('cadmuim')).toMatchObject({ status: 422, body: { detail: expect.stringContaining('"cadmium"') } });
  expect((await save('ethylene oxide')).body.warnings).toEqual([expect.stringContaining('no sample has yet')]);
  expect((await save('Cadmium')).body.warnings).toEqual([]);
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

test('an import warns of a day of only failures', async () => {
  const program = await api.newProgram();
  const published = times(4, (index) => sample(`F${index}`, [lead(0.9)], on(3, { food: 'ham', regulator: 'North' })));
  const { warnings } = await program.post([...quiet.slice(0, 10), ...published]);
  expect(warnings).toMatchObject([
    { code: 'only-failures', value: day(3), message: expect.stringContaining('"North"') },
  ]);
});
