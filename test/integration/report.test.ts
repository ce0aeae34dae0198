import { read, utils } from '@e965/xlsx';
import AdmZip from 'adm-zip';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { scanned } from '../support/incident.ts';
import { meatProducts } from '../support/records.ts';
import { DOSES } from '../support/reference.ts';
import { useService } from '../support/service.ts';
import { numbered, result, times } from '../support/synthetic.ts';

const api = useService();
type Program = Awaited<ReturnType<typeof api.newProgram>>;

describe('the report', () => {
  const YEAR = 'from=2023-01-01&to=2023-12-31';
  const FOOD = '=Ham & <eggs>';
  const of = (results: object[], more = {}) => ({
    sampledOn: '2023-05-01',
    attributes: { food: FOOD },
    results,
    ...more,
  });
  const lead = (value, more = {}) => ({ ...result('lead', value, '1'), ...more });
  let program: Program;

  beforeAll(async () => {
    program = await api.newProgram();
    await program.post(
      numbered([
        of([lead('ND')]),
        of([lead(1), result('tin', 0.2, '1')]),
        of([lead(2)]),
        of([lead(2.1)], { attributes: { food: 'rice' }, sampledOn: '2023-12-31' }),
        of([lead(1.5, { uncertainty: '10%' })], { strategy: 'targeted' }),
        of([lead(1.5, { verdict: 'fail' })]),
        of([lead(1.5, { verdict: 'pass' })]),
        of([], { verdict: 'unjudged' }),
        of([lead(9)], { sampledOn: '2022-12-31' }),
      ]),
    );
  });

  test('counts each sample once, and rests its rates on routine samples', async () => {
    const { totals, byFood, hazards, changes } = await program.get(`/report?${YEAR}`);
    expect(totals).toMatchObject({ samples: 8, nothingFound: 1, withinLimits: 1, aboveLimit: 5, unjudged: 1 });
    expect(totals).toMatchObject({ nonCompliant: 4, multipleResidues: 1, routineSamples: 6, aboveLimitRate: 4 / 6 });
    expect(byFood.map(({ name, samples }) => [name, samples])).toEqual([
      [FOOD, 7],
      ['rice', 1],
    ]);
    expect(hazards[0]).toMatchObject({ analyte: 'lead', found: 6, aboveLimit: 5, nonCompliant: 4, highestRatio: 2.1 });
    expect(changes).toMatchObject({ againstFrom: '2022-01-01', againstTo: '2022-12-31', overall: { againstRate: 1 } });
  });

  test.each(['50%25', '50', '0.5'])(
    'with uncertainty=%s, spares neither a stated failure nor a surer result',
    async (text) => {
      const { totals, hazards, uncertainty } = await program.get(`/report?${YEAR}&uncertainty=${text}`);
      expect([uncertainty, totals.aboveLimit, totals.nonCompliant, hazards[0].nonCompliant]).toEqual(['50%', 5, 3, 3]);
    },
  );

  test.each(['uncertainty=100', 'uncertainty=half', 'from=2023-02-01&to=2023-01-01', `${YEAR}&againstTo=2022-01-01`])(
    'refuses %s',
    async (query) => expect((await program.send('GET', `/report?${query}`)).status).toBe(422),
  );

  test('keeps users’ text as text in both files', async () => {
    const workbook = read((await program.send('GET', `/report?${YEAR}&format=xlsx`)).bytes);
    const rows = utils.sheet_to_json<unknown[]>(workbook.Sheets['By food']!, { header: 1 });
    expect(rows[3]!.slice(0, 5)).toEqual([FOOD, 7, 1, 1, 4]);
    const document = new AdmZip((await program.send('GET', `/report?${YEAR}&format=docx&language=zh`)).bytes);
    expect(document.readAsText('word/document.xml')).toMatch(/本期共抽检样品 8 个.*=Ham &amp; &lt;eggs&gt;/s);
    expect(document.getEntries().some(({ entryName }) => /charts\/chart.*\.xml$/.test(entryName))).toBe(true);
  });

  test('reads the same once issued, whatever changes', async () => {
    const issue = () => program.ok('POST', '/reports', { from: '2023-01-01', to: '2023-12-31' });
    const both = await Promise.all([issue(), issue()]);
    expect(both.map(({ number }) => number).sort()).toEqual([1, 2]);
    const editions = ['format=json', 'format=xlsx&language=zh', 'format=docx'];
    const files = () =>
      Promise.all(
        editions.map(async (edition) => (await program.send('GET', `/reports/${both[0].id}?${edition}`)).bytes),
      );
    const before = await files();
    await program.post([{ id: 'late', ...of([lead(7)]) }]);
    expect((await program.get(`/report?${YEAR}`)).totals.samples).toBe(9);
    expect(await files()).toEqual(before);
    expect(JSON.parse(before[0])).toMatchObject({ version: both[0].version, totals: { samples: 8 } });
    expect((await program.get('/reports')).items).toHaveLength(2);
  });
});

test('a report says what weakens it, and has the cases that its alerts led to', async () => {
  const program = await api.newProgram();
  const onDay = (sampledOn: string, food: string, results: object[]) => ({ sampledOn, attributes: { food }, results });
  await program.post(
    numbered([
      ...times(40, () => ({ ...onDay('2023-01-05', 'ham', []), verdict: 'pass' })),
      ...times(5, (index) => onDay('2023-03-09', `food ${index}`, [result('lead', 50, '1')])),
      onDay('2023-01-05', 'soy sauce', [{ ...result('nitrogen', 0.01, '0.4'), verdict: 'fail' }]),
    ]),
  );
  await api.ok('PUT', '/v1/reference/doses', DOSES);
  await scanned(api, program);
  const [alert] = (await program.get('/alerts?kind=result')).items;
  await program.ok('POST', '/cases', { title: 'Lead', alerts: [alert.id] });
  await program.ok('POST', '/cases', { title: 'Unrelated' });

  const year = '/report?from=2023-01-01&to=2023-12-31';
  const { summary, cases, hazards } = await program.get(year);
  for (const sentence of [
    'The samples cover only part of the period: 2023-01-05 to 2023-03-09.',
    'of 0 findings, puts 0 samples at or above the acute reference dose. The harm of 6 findings is unknown',
    'only failures seem to have been published: 5 in this period, and 0 in the one',
  ]) {
    expect(summary.join(' ')).toContain(sentence);
  }
  expect(cases).toMatchObject([{ title: 'Lead' }]);
  expect(hazards.map(({ highestRatio }) => highestRatio)).toEqual([50, null]);
  expect((await program.get('/report?from=2023-01-01&to=2023-03-31')).partCovered).toBeNull();
  const { Sheets } = read((await program.send('GET', `${year}&format=xlsx`)).bytes);
  expect(utils.sheet_to_csv(Sheets['By food']!)).toContain(
    'Samples,Within limits,Above the limit,Non-compliant,Routine',
  );
});

test('a sample can be read as it stood, at a time or under a generation', async () => {
  const program = await api.newProgram();
  const own = { sampledOn: '2024-06-01', attributes: { food: 'ham' } };
  const measured = { id: 'measured', ...own, results: [{ analyte: 'tin', value: 3, unit: 'mg/kg' }] };
  await program.post([...meatProducts(150), measured, { id: 'clean', ...own, verdict: 'pass' }]);
  await program.ok('PUT', '/limits', 'analyte,limit,unit\ntin,5,mg/kg\n');
  await program.train({ params: { trees: 30, learningRate: 0.3 } });
  const then = await program.sample('measured');

  await program.ok('PUT', '/limits', 'analyte,limit,unit\ntin,2,mg/kg\n');
  const changes = [{ attribute: 'food', value: 'ham', weight: 15 }];
  await api.done((await program.ok('POST', '/corrections', { reason: 'A recall', changes })).job);
  const late = await program.post([{ ...measured, id: 'late' }]);

  expect(await program.sample('measured')).toMatchObject({ verdict: 'fail', summary: 'This sample fails on tin.' });
  expect(await program.get(`/samples/measured?asOf=${then.versionBeganAt}`)).toEqual(then);
  expect(await program.get('/samples/measured?generation=1')).toMatchObject({
    verdict: 'pass',
    risk: then.risk,
    results: [{ limit: '5' }],
    evidence: { corrections: [] },
  });
  const clean = await program.sample('clean');
  expect(clean.summary).toMatch(
    /^Nothing was detected in this sample\. Its level is \w+ only because of samples like it: food "ham"/,
  );
  expect(clean.evidence.corrections).toMatchObject([{ reason: 'A recall', learned: true, inForce: true }]);
  expect(Object.values<number>(clean.evidence.parts).reduce((sum, part) => sum + part)).toBeCloseTo(clean.risk, 5);

  const arrived = await program.get('/samples/late?generation=1');
  expect(arrived).toMatchObject({ generation: 1, verdict: 'fail', evidence: { corrections: [{ learned: false }] } });
  await program.ok('DELETE', `/batches/${late.id}`);
  const statusOf = async (query) => (await program.send('GET', `/samples/late?${query}`)).status;
  const queries = ['', `asOf=${arrived.versionBeganAt}`, 'asOf=2020-01-01', 'asOf=2020-02-31', 'generation=9'];
  expect(await Promise.all(queries.map(statusOf))).toEqual([404, 200, 404, 422, 404]);
});

describe('SSD2', () => {
  const rowsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
  const exported = async (program: Program) => rowsOf(await program.get('/samples?format=ssd2&sort=sampledOn'));
  const HEADER =
    'sampId,sampY,sampM,sampD,sampStrategy,resId,paramCode,resType,resVal,resLOQ,resUnit,evalLowLimit,evalCode,actTakenCode';

  test('goes out as it came, and follows a later batch', async () => {
    const program = await api.newProgram();
    const lines = [
      'A,2024,3,4,ST21A,r1,RF-1,VAL,0.80,0.01,G061A,0.5,J003A,R$S',
      'B,2024,3,5,ST60A,r3,RF-2,LOQ,,0.01,G061A,0.5,J002A,',
      'A,2024,3,4,ST21A,r2,RF-2,LOQ,,0.01,G061A,0.5,J002A,N',
    ];
    const file = [`${HEADER},labId`, ...lines.map((line) => `${line},L1`)].join('\n');
    await program.post(file);
    const [r1, r3, r2] = rowsOf(file);
    expect(await exported(program)).toMatchObject([r1, r2, r3]);
    expect(
      (await program.post(`${file}\nC,2024,3,6,ST10A,r4,RF-2,LOQ,,0.01,G061A,0.5,J002A,,L1`)).samples,
    ).toMatchObject({ unchanged: 2 });

    const retest = `${HEADER}\nA,2024,3,4,ST21A,r9,RF-1,VAL,0.4,0.01,G061A,0.5,J002A,N`;
    await program.post(retest);
    expect((await exported(program)).slice(0, 2)).toMatchObject([{ ...rowsOf(retest)[0], labId: '' }, r2]);
  });

  test('gives a limit as it was written, whatever the value', async () => {
    const program = await api.newProgram();
    const lines = [0.0146, 0.0088, 0.000_16, 200].map((value, id) => `${id},2024-03-04,lead,${value},mg/kg,0.15`);
    await program.post(['sample_id,sampled_on,analyte,value,unit,limit', ...lines].join('\n'));
    expect((await exported(program)).map(({ evalLowLimit }) => evalLowLimit)).toEqual(Array(4).fill('0.15'));
  });

  test('gives other records the loaded codes, lists what they lack, and can be read back', async () => {
    const program = await api.newProgram();
    await api.ok('PUT', '/v1/reference/analytes', 'code,name\nRF-9-CHE,Lead\n');
    await program.post(
      [
        'sample_id,sampled_on,food,origin,sampCountry,strategy,analyte,value,unit,limit,uncertainty',
        'S,2024-03-04,rice,Spain,IE,follow-up,lead,120,µg/kg,0.1 mg/kg,50%',
        'S,2024-03-04,rice,Spain,IE,follow-up,tin,<0.01,ppm,5,',
        'T,2024-03-05,rice,Atlantis,IE,,Salmonella,Detected,/25g,Absent,',
      ].join('\n'),
    );
    expect(await exported(program)).toMatchObject([
      {
        sampStrategy: 'ST30A',
        sampCountry: 'IE',
        origCountry: 'ES',
        paramCode: 'RF-9-CHE',
        resUnit: 'G050A',
        resVal: '120',
      },
      {
        paramText: 'tin',
        resType: 'LOQ',
        resLOQ: '0.01',
        resUnit: 'G061A',
        tierwatch_missing: 'sampMatCode paramCode',
      },
      { sampStrategy: 'STXXA', resType: 'BIN', resQualValue: 'POS', evalLimitType: 'W012A', evalCode: 'J041A' },
    ]);
    expect((await exported(program))[0]).toMatchObject({ evalLowLimit: '100', resValUncert: '60', evalCode: 'J031A' });
    expect((await program.get('/ssd2-gaps')).items).toEqual([
      { element: 'sampMatCode', value: 'rice', rows: 3 },
      { element: 'paramCode', value: 'tin', rows: 1 },
      { element: 'origCountry', value: 'Atlantis', rows: 1 },
      { element: 'paramCode', value: 'Salmonella', rows: 1 },
    ]);
    const again = await api.newProgram();
    await again.post(await program.get('/samples?format=ssd2'));
    expect((await again.all('sort=sampledOn')).map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
    await api.ok('DELETE', '/v1/reference/analytes');
  });
});
