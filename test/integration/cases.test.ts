import { expect, test } from 'vitest';
import { ham, report, scanned } from '../support/incident.ts';
import { useService } from '../support/service.ts';

const api = useService();
const ACME = { producer: 'Acme', lot: 'L1' };

/** A case on one alert: lead in ham of Acme's lot L1. */
async function openCase(others = []) {
  const program = await api.newProgram();
  const { alerts, batch } = await report(api, program, [ham('H1', ACME), ...others]);
  const opened = await program.ok('POST', '/cases', { title: 'Lead in ham', alerts: [alerts.H1] });
  const path = `/cases/${opened.id}`;
  const close = () => program.ok('POST', `${path}/close`, { outcome: 'resolved', reason: 'Recalled' });
  return { program, alerts, batch, opened, path, close, read: () => program.get(path) };
}

test('a case goes from its first alert to its outcome, and all of it is audited', async () => {
  const { program, opened, path, close, read } = await openCase();
  expect(opened).toMatchObject({
    number: 1,
    state: 'open',
    owner: opened.createdBy,
    firm: 'Acme',
    lot: 'L1',
    alerts: [{ state: 'acknowledged' }],
  });
  await program.ok('PATCH', path, { reference: '2027.0012', lot: 'L1' });
  await program.ok('POST', `${path}/notes`, { text: 'Rang the firm.' });
  await program.ok('POST', `${path}/actions`, { code: 'S', takenOn: '2027-01-02' });
  const slip = await program.ok('POST', `${path}/actions`, { code: 'Y' });
  await program.ok('DELETE', `${path}/actions/${slip.id}?reason=Wrong+case`);
  await program.ok('POST', `${path}/samples`, { samples: ['F1'], followUp: true });
  const samples = async () => (await program.get(`${path}/samples`)).items;
  expect(await samples()).toMatchObject([
    { id: 'H1', relation: 'alert', results: [{ analyte: 'lead', value: '50', limit: '0.5' }] },
    { id: 'F1', relation: 'follow-up', verdict: null },
  ]);
  await report(api, program, [ham('F1', {}, 0.1), ham('F2', { producer: 'Acme' }, 0.2, { strategy: 'follow-up' })]);
  expect((await samples()).filter(({ relation }) => relation === 'follow-up')).toMatchObject([
    { id: 'F1', verdict: 'pass', added: true, results: [{ value: '0.1' }] },
    { id: 'F2', verdict: 'pass', added: false },
  ]);

  expect(await close()).toMatchObject({
    state: 'closed',
    outcome: 'resolved',
    conclusion: 'Recalled',
    actionCodes: ['S'],
    notes: [{ text: 'Rang the firm.' }],
    alerts: [{ state: 'closed' }],
  });
  const { history } = await read();
  expect(history.map(({ action }) => action.slice(5)).join(' ')).toBe(
    'opened linked changed noted action-recorded action-recorded action-removed linked closed',
  );
  expect(history[2].details).toEqual({
    name: 'Lead in ham',
    from: { reference: null },
    to: { reference: '2027.0012' },
  });
  expect((await program.send('PATCH', path, { title: 'Other' })).body.type).toBe('urn:tierwatch:case-closed');
  expect(await program.ok('POST', `${path}/reopen`, { reason: 'Appeal' })).toMatchObject({
    state: 'open',
    outcome: null,
  });
});

test('it suggests the alerts that share its lot, firm or hazard, most alike first', async () => {
  const { program, alerts, path } = await openCase([
    ham('hazard', { producer: 'Bell', lot: 'L1' }),
    ham('firm', { producer: 'ACME', food: 'rice' }),
    ham('lot', ACME),
    ham('unrelated', { producer: 'Bell', food: 'rice' }),
  ]);
  const suggested = async () =>
    (await program.get(`${path}/suggestions`)).items
      .filter(({ kind }) => kind === 'result')
      .map(({ sampleIds, shares }) => [sampleIds[0], ...shares]);
  expect(await suggested()).toEqual([
    ['lot', 'lot', 'firm', 'hazard'],
    ['firm', 'firm'],
    ['hazard', 'hazard'],
  ]);
  await program.ok('POST', `${path}/alerts`, { alerts: [alerts.lot] });
  await program.ok('POST', `/alerts/${alerts.firm}/close`, {});
  expect(await suggested()).toEqual([['hazard', 'hazard']]);
});

test.each([
  ['a failing follow-up', ham('F1', { food: 'bacon' }, 0.6, { strategy: 'follow-up' })],
  ['another failure in its lot', ham('N', { ...ACME, food: 'bacon' }, 0.6)],
  ['the same hazard at its firm', ham('N', { producer: 'Acme' }, 0.6)],
])('a closed case reopens on %s, and on nothing unrelated', async (_, evidence) => {
  const { program, path, close, read } = await openCase([ham('known', ACME, 0.6)]);
  await program.ok('POST', `${path}/samples`, { samples: ['F1'], followUp: true });
  await close();
  await report(api, program, [
    ham('passing', ACME, 0.1),
    ham('other-firm', { producer: 'Bell', lot: 'L1' }),
    ham('other-food', { producer: 'Acme', food: 'rice' }),
    ham('older', { producer: 'Acme' }, 0.6, { sampledOn: '2016-01-01' }),
  ]);
  expect((await read()).state).toBe('closed');

  await report(api, program, [evidence]);
  const { state, history } = await read();
  expect([state, history.at(-1)]).toMatchObject([
    'open',
    { action: 'case.reopened', actor: 'tierwatch', details: { samples: [evidence.id] } },
  ]);
  await close();
  await report(api, program, [ham('later', ACME, 0.1)]);
  expect((await read()).state).toBe('closed');
});

test('a firm whose alert has joined a case can reopen it too', async () => {
  const { program, alerts, path, close, read } = await openCase([ham('B1', { producer: 'Bell' })]);
  await program.ok('POST', `${path}/alerts`, { alerts: [alerts.B1] });
  await close();
  await report(api, program, [ham('B2', { producer: 'Bell' }, 0.6)]);
  expect((await read()).state).toBe('open');
});

test('an alert closes with the last case that holds it, and reopening it reopens them', async () => {
  const { program, alerts, close, read } = await openCase();
  const second = await program.ok('POST', '/cases', { title: 'Acme', alerts: [alerts.H1] });
  expect((await close()).alerts).toMatchObject([{ state: 'acknowledged' }]);
  const closed = await program.ok('POST', `/cases/${second.id}/close`, { outcome: 'duplicate' });
  expect(closed.alerts).toMatchObject([{ state: 'closed' }]);
  await program.ok('POST', `/alerts/${alerts.H1}/reopen`, { reason: 'Still on sale' });
  expect((await read()).history.at(-1)).toMatchObject({ action: 'case.reopened', actor: second.createdBy });
  expect((await program.get('/cases?state=open')).items).toHaveLength(2);
});

test('a case outlasts the withdrawal of its samples', async () => {
  const { program, batch, close, read } = await openCase();
  await program.ok('DELETE', `/batches/${batch}`);
  await scanned(api, program);
  expect(await read()).toMatchObject({ state: 'open', alerts: [{ state: 'retracted' }] });
  expect((await close()).state).toBe('closed');
});

test('cases are listed by owner, lateness, firm, alert and period', async () => {
  const { program, alerts } = await openCase();
  await program.ok('PUT', '', { attributes: { producer: { aliases: { 'Acme Ltd': 'Acme' } } } });
  const ana = (await api.withKey({ name: 'Ana', role: 'inspector' })).program(program.name);
  await program.ok('POST', '/cases', { title: 'Late', owner: 'ana', due: '2020-01-01' });
  await ana.ok('POST', '/cases', { title: 'In time', due: '2999-01-01' });
  const numbers = async (query) => (await ana.get(`/cases?${query}`)).items.map(({ number }) => number);
  expect(
    await Promise.all(
      [
        'mine=true',
        'overdue=true',
        'overdue=false',
        'firm=acme+ltd',
        `alert=${alerts.H1}`,
        'from=2020-01-01',
        'to=2020-01-01',
      ].map(numbers),
    ),
  ).toEqual([[3, 2], [2], [3, 1], [1], [1], [3, 2, 1], []]);
});

test('a case that names another program’s alert or an unknown sample is refused whole', async () => {
  const [{ alerts }, program] = [await openCase(), await api.newProgram()];
  for (const [wrong, pointer] of [
    [{ alerts: [alerts.H1] }, '/alerts/0'],
    [{ samples: ['H1'] }, '/samples/0'],
    [{ title: ' ' }, '/title'],
  ]) {
    expect((await program.send('POST', '/cases', { title: 'Lead', ...wrong })).body).toMatchObject({
      status: 422,
      errors: [{ pointer }],
    });
  }
  expect((await program.get('/cases')).items).toEqual([]);
});
