import { expect, test } from 'vitest';
import { serve } from '../support/command.ts';
import { lead, meatProducts } from '../support/records.ts';
import { listed, newStorage } from './support/installation.ts';
import { randomNumbers, rounds } from './support/workload.ts';

const RECORDS = meatProducts(2200);
const TRAINING = { params: { trees: 40, learningRate: 0.3 } };

const [USERS, STEPS] = [6, 6];

async function trainedProgram(server) {
  const program = await server.newProgram();
  await program.post(RECORDS.slice(0, 100));
  await program.train(TRAINING);
  return program;
}

/** Each step is a function of the program and of the ids that its batches and corrections have there. */
function stepMaker(random) {
  const below = (count) => Math.floor(random() * count);
  return (own) => {
    const choice = random();
    if (choice < 0.3 && own.length > 0) {
      const [{ path, label }] = own.splice(below(own.length), 1);
      return { request: (ids) => ['DELETE', `${path}/${ids.get(label)}`] };
    }
    if (choice < 0.55) {
      const changes = [{ attribute: 'food', value: RECORDS[below(3)].attributes.food, weight: 1 + below(9) }];
      return { path: '/corrections', request: () => ['POST', '/corrections', { reason: 'A recall.', changes }] };
    }
    // Batches overlap, and a few are large enough to be compared again outside the lock.
    const [from, count] = [below(150), random() < 0.15 ? 2050 : 1 + below(80)];
    const samples = RECORDS.slice(from, from + count).map((record) => ({ ...record, results: [lead(random() ** 4)] }));
    const mode = random() < 0.3 ? 'replace' : 'merge';
    return { path: '/batches', request: () => ['POST', `/batches?mode=${mode}`, { samples }] };
  };
}

async function perform(program, step, ids) {
  const [method, path, body] = step.request(ids);
  const answer = await program.ok(method, path, body);
  if (method === 'POST') ids.set(step.label, answer.id);
  const { samples, noLongerFailing } = answer;
  return { event: `${method} ${answer.id ?? path.split('/').at(-1)}`, effect: { samples, noLongerFailing } };
}

async function stateOf(program) {
  await program.train(TRAINING);
  const batches = await listed(program, '/batches');
  const corrections = await listed(program, '/corrections');
  return {
    samples: (await program.all()).map(({ generation: _, ...sample }) => sample),
    weights: (await program.get('/weights?attribute=food')).items.map(({ value, weight }) => [value, weight]),
    batches: batches.map(({ state, added, revised }) => [state, added, revised]),
    corrections: corrections.map(({ state, changes }) => [state, changes[0].value, changes[0].weight]),
  };
}

test('concurrent batches, corrections and withdrawals end as they do one by one, in the audit trail’s order', async () => {
  const { settings, postgres } = await newStorage();
  // On PostgreSQL, two servers that start at once on an empty database.
  const servers = await Promise.all(postgres ? [serve(settings), serve(settings)] : [serve(settings)]);
  const nextStep = stepMaker(randomNumbers());

  for (let round = 0; round < rounds(1); round++) {
    const [together, inTurn] = [await trainedProgram(servers[0]), await trainedProgram(servers[0])];
    const [ids, performed] = [new Map(), new Map()];
    const scripts = Array.from({ length: USERS }, (_, user) => {
      const own = [];
      return Array.from({ length: STEPS }, (_, index) => {
        const step = { ...nextStep(own), label: `${user}.${index}` };
        if (step.path) own.push(step);
        return step;
      });
    });
    const users = scripts.map(async (script, user) => {
      const program = servers[user % servers.length].program(together.name);
      for (const step of script) {
        const { event, effect } = await perform(program, step, ids);
        performed.set(event, { step, effect });
      }
    });
    await Promise.all(users);

    const order = (await listed(together, '/audit'))
      .toReversed()
      .map(({ action, subject }) => performed.get(`${action.endsWith('.posted') ? 'POST' : 'DELETE'} ${subject}`))
      .filter(Boolean);
    expect(order).toHaveLength(USERS * STEPS);
    const replayedIds = new Map();
    for (const { step, effect } of order) expect((await perform(inTurn, step, replayedIds)).effect).toEqual(effect);
    expect(await stateOf(together)).toEqual(await stateOf(inTurn));
  }
});
