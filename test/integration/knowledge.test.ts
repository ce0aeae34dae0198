import { expect, test } from 'vitest';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';

const api = useService();

test('an expert corrects a food’s group, and takes it back', async () => {
  const program = await api.newProgram();
  await program.post(
    ['Pears', 'pears', 'Ackee'].map((food, id) => sample(`S${id}`, [lead(0.1)], { attributes: { food } })),
  );
  const groups = async () =>
    (await program.get('/risk?by=food_group&sort=-samples')).items.map(({ segment }) => segment.food_group);
  expect(await groups()).toEqual(['pome fruit', null]);
  expect((await program.get('/foods?ungrouped=true')).items).toMatchObject([
    { food: 'Ackee', samples: 1, group: null },
  ]);

  await program.ok('PUT', '', { foods: { ackee: { group: 'tropical and other fruit' } } });
  expect(await groups()).toEqual(['pome fruit', 'tropical and other fruit']);
  expect((await program.get('/foods?search=ACK')).items).toMatchObject([{ correctedAs: 'ackee', state: null }]);
  await expect(program.ok('PUT', '', { foods: { ackee: { group: 'fruit' } } })).rejects.toThrow(/citrus fruit/);
  await program.ok('PUT', '', { foods: { ackee: null } });
  expect(await groups()).toEqual(['pome fruit', null]);
});

test('a scope gives a rate and a trend where only detections are listed', async () => {
  const program = await api.newProgram();
  const rice = times(100, (index) => {
    const parts = { sampledOn: day(7 * index), attributes: { food: 'Rice' } };
    return index < 90 ? sample(`R${index}`, [], { ...parts, verdict: 'pass' }) : sample(`R${index}`, [lead(9)], parts);
  });
  const tea = times(50, (index) => sample(`T${index}`, [], { verdict: 'pass', attributes: { food: 'Tea' } }));
  await program.post([...rice, ...tea]);
  const ofLead = async () => (await program.get('/risk?by=analyte')).items[0];
  expect(await ofLead()).toMatchObject({ failures: 10, failureRate: null });

  await program.ok('PUT', '', { scope: { Metals: { analytes: ['Pb', 'cadmum'] } } });
  expect((await ofLead()).failureRate).toBeCloseTo(10 / 150);
  await program.ok('PUT', '', { scope: { Metals: { attributes: { food: ['rice', 'Ryce'] } } } });
  expect(await ofLead()).toMatchObject({ failureRate: 0.1, trend: 'rising' });
  expect((await program.get('/scope')).items).toMatchObject([
    { name: 'Metals', samples: 100, unmatchedAnalytes: ['cadmum'], unmatchedValues: ['Ryce'] },
  ]);

  const change = (Metals) => program.ok('PUT', '', { scope: { Metals } });
  await expect(change({ analytes: null })).rejects.toThrow(/needs its analytes/);
  await expect(change({ from: day(9), to: day(1) })).rejects.toThrow(/ends before it begins/);
});
