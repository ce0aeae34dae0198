import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { lead, meanOf, meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const records = meatProducts(1500).map((one, index) => ({
  ...one,
  attributes: {
    food: one.attributes.food,
    origin: index % 150 === 7 ? 'Hainan' : one.attributes.origin,
    sales: one.attributes.annualSales,
  },
}));
const hainan = (weight, more = {}) => ({ attribute: 'origin', value: 'Hainan', weight, ...more });

async function trainedProgram() {
  const program = await api.newProgram();
  await program.post(records);
  await program.train();
  const post = (...changes) => program.ok('POST', '/corrections', { reason: 'Seen in the field', changes });
  const correct = async (...changes) => api.done((await post(...changes)).job);
  const weightOf = async (attribute, value) =>
    (await program.get(`/weights?attribute=${attribute}`)).items.find((item) => item.value === value);
  return { ...program, postCorrection: post, correct, weightOf };
}

test('a correction to ten samples shows in risk, carries on, and can be revoked', async () => {
  const program = await trainedProgram();
  const touched = () => program.all('attributes.origin=Hainan');
  const [before, { weight }] = [await touched(), await program.weightOf('origin', 'Hainan')];
  expect(before).toHaveLength(10);

  const { id, job, changes } = await program.postCorrection(hainan(weight * 5, { value: 'hainan', expected: weight }));
  expect(changes).toEqual([hainan(weight * 5, { previous: weight })]);
  expect(await api.done(job)).toEqual({ generation: 2 });
  const after = await touched();
  expect(meanOf(after, 'prior') - meanOf(before, 'prior')).toBeGreaterThan(0.05);
  expect(Math.abs(meanOf(after, 'risk') - meanOf(after, 'prior'))).toBeLessThan(0.03);

  await program.train();
  expect(await program.weightOf('origin', 'Hainan')).toMatchObject({
    weight: weight * 5,
    learnedWeight: weight,
    corrected: true,
  });
  expect((await program.get('/generations/1/compare/3')).corrections.added).toMatchObject([{ id }]);

  await api.done((await program.ok('DELETE', `/corrections/${id}`)).job);
  expect(await touched()).toEqual(before.map((one) => ({ ...one, generation: 4 })));
  expect((await program.send('DELETE', `/corrections/${id}`)).status).toBe(409);
});

test('tiers, severities, numeric tiers and single samples can be corrected', async () => {
  const program = await trainedProgram();
  const [failing] = await program.all('verdict=fail');
  const [passing] = await program.all('level=low');
  const tier = (await program.get('/weights?attribute=sales')).items[1].value;
  await program.correct(
    { analyte: 'Lead', tier: 2, weight: 60 },
    { analyte: 'nitrite', severity: 0.01 },
    { attribute: 'sales', value: tier, weight: 4 },
    { sample: passing.id, risk: 0.79 },
    { sample: failing.id, risk: 0.8 },
  );
  expect((await program.get('/weights?analyte=lead')).items.map(({ weight }) => weight)).toEqual([1, 60, 60, 60]);
  expect((await program.get('/weights?analyte=nitrite')).items[0]).toMatchObject({
    severity: 0.01,
    defaultSeverity: 1,
    corrected: true,
  });
  expect(await program.weightOf('sales', tier)).toMatchObject({ weight: 4, corrected: true });
  expect(await program.sample(passing.id)).toMatchObject({ risk: 0.79, level: 'high' });
  for (const { level, risk } of await program.all('verdict=fail'))
    expect([level, risk >= 0.8]).toEqual(['critical', true]);
});

test('a wrong change is refused with its cause and the nearest names', async () => {
  const program = await trainedProgram();
  const [failing] = await program.all('verdict=fail');
  for (const [change, detail] of [
    [hainan(2, { attribute: 'orign' }), /Nearest: "origin"/],
    [hainan(2, { value: 'Hainam' }), /Nearest: "Hainan"/],
    [{ analyte: 'nitrit', severity: 2 }, /Nearest: "nitrite"/],
    [{ analyte: 'lead', tier: 1, weight: 2 }, /Tier 1/],
    [{ analyte: 'lead', weight: 2 }, /A change is/],
    [{ sample: failing.id, risk: 0.1 }, /fails/],
    [{ sample: 'nobody', risk: 0.1 }, /no sample/],
    [hainan(-1), /weight/],
  ]) {
    const { body } = await program.send('POST', '/corrections', { reason: 'x', changes: [change] });
    expect(body).toMatchObject({ status: 422, detail: expect.stringMatching(detail) });
  }
  expect((await program.send('POST', '/corrections', { changes: [hainan(2)] })).body.detail).toMatch(/reason/);
  expect((await program.get('/corrections')).items).toEqual([]);
});

const preview = (program, ...changes) => program.ok('POST', '/corrections?dryRun=true', { changes });
const statesOf = async (program) => (await program.get('/corrections')).items.map(({ state }) => state);

test('a preview gives the generation that follows, with new data apart, and stores nothing', async () => {
  const program = await trainedProgram();
  await program.post(records.slice(0, 100).map((one) => ({ ...one, id: `new ${one.id}` })));
  const { version } = await program.get('');
  const { causes, levelChanges, transitions, movers } = await preview(program, hainan(30));
  expect((await program.get('')).version).toBe(version);
  expect(causes.newData.levelChanges).toBeGreaterThan(10);
  expect(causes.correction.movers).toHaveLength(11);
  expect(causes.otherCorrections).toMatchObject({ levelChanges: 0, added: [], removed: [] });

  await program.correct(hainan(30));
  expect(await program.get('/generations/1/compare/2')).toMatchObject({ levelChanges, transitions, movers });
  const [{ id, after }] = causes.correction.movers;
  const { risk, reasons } = await program.sample(id);
  const { scores } = await program.ok('POST', '/score', { samples: [records.find((one) => id.endsWith(one.id))] });
  expect([risk, scores[0].risk]).toEqual([after.score, after.score]);
  expect(reasons.map(({ kind }) => kind)).not.toContain('band');
});

test('going back sets corrections aside, and only their own generation brings them back', async () => {
  const program = await trainedProgram();
  const { id, job } = await program.postCorrection(hainan(8));
  await api.done(job);
  const planned = await program.ok('POST', '/generations/1/activate?dryRun=true', {});
  expect([planned.setAside[0].id, await statesOf(program)]).toEqual([id, ['active']]);
  expect(await program.ok('POST', '/generations/1/activate')).toEqual(planned);

  await program.correct({ attribute: 'food', value: 'ham', weight: 3 });
  expect(await statesOf(program)).toEqual(['active', 'set-aside']);
  expect((await program.weightOf('origin', 'Hainan')).corrected).toBe(false);
  expect((await program.get('/generations/3')).previous).toBe(1);

  expect((await program.ok('POST', '/generations/2/activate')).restored).toMatchObject([{ id }]);
  expect(await statesOf(program)).toEqual(['set-aside', 'active']);
  await program.ok('POST', '/generations/3/activate');
  expect(await statesOf(program)).toEqual(['active', 'set-aside']);
});

test('renaming an alias’s target keeps its correction, before and after training', async () => {
  const program = await trainedProgram();
  const name = (origin, lead) =>
    program.ok('PUT', '', { attributes: { origin: { aliases: { Hainan: origin } } }, analyteAliases: { lead } });
  await name('Qiong', 'first metal');
  await program.train();
  await program.correct(hainan(6, { value: 'Qiong' }), { analyte: 'first metal', severity: 9 });
  const priors = async () => (await program.all('attributes.origin=Hainan')).map(({ prior }) => prior);
  const before = await priors();
  await name('Qiongzhou', 'second metal');
  expect(await priors()).toEqual(before);
  await program.train();
  expect((await program.weightOf('origin', 'Qiongzhou')).weight).toBe(6);
  expect((await program.get('/weights?analyte=second metal')).items[0].severity).toBe(9);
});

test('a program can require a second expert, for corrections and plans', async () => {
  const program = await trainedProgram();
  const expert = async (name) => (await api.withKey({ name, role: 'expert' })).program(program.name);
  const [author, second] = [await expert('author'), await expert('second')];
  await author.ok('PUT', '', { requireApproval: true });
  expect((await author.send('PUT', '', { requireApproval: null })).status).toBe(403);
  const propose = (weight) => author.ok('POST', '/corrections', { reason: 'A recall', changes: [hainan(weight)] });
  const [first, rival] = [await propose(8), await propose(9)];
  expect(first).toMatchObject({ state: 'proposed', job: null });
  await program.train();
  expect((await program.weightOf('origin', 'Hainan')).corrected).toBe(false);

  const approve = (by, { id }, query = '') => by.send('POST', `/corrections/${id}/approve${query}`, {});
  expect((await approve(author, first)).status).toBe(403);
  expect((await approve(second, first, '?dryRun=true')).body.movers).toHaveLength(10);
  await api.done((await approve(second, first)).body.job);
  expect((await program.weightOf('origin', 'Hainan')).weight).toBe(8);
  expect([(await approve(second, first)).status, (await approve(second, rival)).status]).toEqual([409, 409]);
  expect(await second.ok('DELETE', `/corrections/${rival.id}`)).toEqual({ job: null });
  expect((await program.get('/audit?action=correction.approved')).items).toMatchObject([{ actor: 'second' }]);

  await author.ok('POST', '/plans', { name: 'next', budget: 10, by: 'food' });
  expect((await author.send('POST', '/plans/next/approve', {})).status).toBe(403);
  await second.ok('POST', '/plans/next/approve', {});
});

test('a correction posted during a training is not lost', async () => {
  const program = await trainedProgram();
  const { job } = await program.ok('POST', '/generations', { params: { trees: 3000, learningRate: 0.01 } });
  await eventually(async () => expect((await api.ok('GET', `/v1/jobs/${job}`)).state).not.toBe('queued'));
  const first = await program.postCorrection(hainan(5));
  const second = await program.postCorrection({ attribute: 'food', value: 'ham', weight: 3 });
  await Promise.all([api.done(first.job), api.done(second.job)]);
  expect([(await program.weightOf('origin', 'Hainan')).weight, (await program.weightOf('food', 'ham')).weight]).toEqual(
    [5, 3],
  );
});

test('two experts do not overwrite each other unawares', async () => {
  const program = await trainedProgram();
  const { weight } = await program.weightOf('origin', 'Hainan');
  const experts = await Promise.all(['one', 'other'].map((name) => api.withKey({ name, role: 'expert' })));
  const post = (expert, change) =>
    experts[expert].program(program.name).send('POST', '/corrections', { reason: 'x', changes: [change] });

  const answers = await Promise.all([0, 1].map((expert) => post(expert, hainan(5 + expert, { expected: weight }))));
  expect(answers.map(({ status }) => status).sort()).toEqual([202, 409]);
  const loser = answers.findIndex(({ status }) => status === 409);
  const [{ current }] = answers[loser].body.errors;
  expect(current).toBe(6 - loser);
  expect((await post(loser, hainan(9))).status).toBe(409);
  await api.done((await post(loser, hainan(9, { expected: current }))).body.job);
  expect((await program.weightOf('origin', 'Hainan')).weight).toBe(9);
});

test('an expired correction leaves the next generation, even without autoTrain', async () => {
  const program = await trainedProgram();
  const correction = { reason: 'For the season', changes: [hainan(5)] };
  expect((await program.send('POST', '/corrections', { ...correction, expiresAt: '2020-01-01' })).status).toBe(422);
  const { id, job } = await program.ok('POST', '/corrections', { ...correction, expiresAt: '2999-01-01' });
  await api.done(job);
  await sql`update corrections set expires_at = now() where id = ${id}`.execute(api.services().db);
  await eventually(async () => expect((await program.weightOf('origin', 'Hainan')).corrected).toBe(false));
  expect((await program.get('/corrections')).items).toMatchObject([{ id, state: 'expired' }]);
});

test('going back restores the scores exactly, and the audit trail tells the story', async () => {
  const program = await trainedProgram();
  const original = await program.all();
  const expert = (await api.withKey({ name: 'the expert', role: 'expert' })).program(program.name);
  const { id, job } = await expert.ok('POST', '/corrections', { reason: 'Two recalls', changes: [hainan(8)] });
  await api.done(job);
  expect(await program.all()).not.toEqual(original);
  await api.done((await expert.ok('DELETE', `/corrections/${id}?reason=Wrong province`)).job);
  await expert.ok('POST', '/generations/1/activate', { reason: 'As audited' });
  expect(await program.all()).toEqual(original);

  const { items } = await program.get('/audit');
  expect(items.reverse().map(({ actor, action, reason }) => [actor, action, reason])).toEqual([
    ['admin', 'program.created', null],
    ['admin', 'settings.changed', null],
    ['admin', 'batch.posted', null],
    ['admin', 'generation.trained', 'It was asked for.'],
    ['the expert', 'correction.posted', 'Two recalls'],
    ['the expert', 'generation.trained', 'The corrections changed.'],
    ['the expert', 'correction.revoked', 'Wrong province'],
    ['the expert', 'generation.trained', 'The corrections changed.'],
    ['the expert', 'generation.activated', 'As audited'],
  ]);
  for (const statement of ['delete from audit', "update audit set actor = 'nobody'"]) {
    await expect(sql.raw(statement).execute(api.services().db)).rejects.toThrow(/append-only/);
  }
});

test('going back overrules a training that was asked for before it', async () => {
  const program = await trainedProgram();
  await program.train();
  const { job } = await program.ok('POST', '/generations', { params: { trees: 3000, learningRate: 0.01 } });
  await program.ok('POST', '/generations/1/activate');
  await api.done(job);
  expect(await program.get('')).toMatchObject({ generation: 1, pinned: true });
});

test('an alias orphans neither a correction nor a generation’s weights', async () => {
  const program = await trainedProgram();
  await program.correct(hainan(6), { analyte: 'lead', severity: 9 });
  const risks = async () => (await program.all()).map(({ risk }) => risk);
  const before = await risks();
  await program.ok('PUT', '', {
    attributes: { origin: { aliases: { Hainan: '海南' } } },
    analyteAliases: { lead: 'plomb' },
  });
  expect(await risks()).toEqual(before);

  await program.train();
  expect((await program.weightOf('origin', '海南')).weight).toBe(6);
  expect((await program.get('/weights?analyte=plomb')).items[0].severity).toBe(9);
  expect((await program.get('/generations/3')).corrections[0].changes).toMatchObject([
    { applied: true },
    { applied: true },
  ]);
});

test('a sample’s correction gives way to worse results, another verdict or another date', async () => {
  const program = await trainedProgram();
  const [{ id, sampledOn }] = await program.all('level=low');
  await program.correct({ sample: id, risk: 0.01 });
  const retest = (value) => ({ id, sampledOn, results: [lead(value)] });
  const { scores } = await program.ok('POST', '/score', { samples: [{ ...retest('ND'), sampledOn: '2026-01-05' }] });
  expect(scores[0].risk).toBeGreaterThan(0.1);

  await program.post([retest('ND')]);
  expect((await program.sample(id)).risk).toBe(0.01);
  await program.post([retest(0.499)]);
  expect((await program.sample(id)).risk).toBeGreaterThan(0.5);
  await program.post([retest(500)]);
  const { risk } = await program.sample(id);
  expect(risk).toBeGreaterThan(0.9);
  await program.correct({ sample: id, risk: 0.81, expected: risk });
  await program.post([{ ...retest(0.6), results: [lead(0.6), lead(0.9, { analyte: 'aflatoxin' })] }]);
  expect((await program.sample(id)).risk).toBeGreaterThan(0.85);
});

test('a tier is not pushed aside unawares', async () => {
  const program = await trainedProgram();
  const [second, third] = [
    { analyte: 'lead', tier: 2, weight: 80 },
    { analyte: 'lead', tier: 3, weight: 2 },
  ];
  const other = (await api.withKey({ role: 'expert' })).program(program.name);
  const statusOf = async (...changes) => (await other.send('POST', '/corrections?dryRun=true', { changes })).status;
  expect(await statusOf(second, third)).toBe(422);
  await program.correct(second);
  expect([await statusOf(third), await statusOf({ ...third, expected: 80 })]).toEqual([409, 200]);
});

test('a sample’s correction moves no other sample', async () => {
  const program = await trainedProgram();
  const [{ id }] = await program.all('verdict=pass&sort=-risk');
  const others = async () => (await program.all()).filter((one) => one.id !== id).map(({ risk }) => risk);
  const before = await others();
  await program.correct({ sample: id, risk: 0.05 });
  expect(await others()).toEqual(before);
});
