import { seededRandom } from '../../dist/numeric/random.js';
import { mean } from '../../dist/numeric/statistics.js';
import { inspections } from '../data/inspections.mjs';
import { fileOf, samplesIn, toCsv, underNewIds } from '../data/rows.mjs';
import { median, secondsOf } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { inSeconds, paragraph, table, whole } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { sizes } from '../harness/sizes.mjs';
import { CREEP_SAMPLES, plantCreep, plantRise, quietSegments, withShuffledDates } from './planting.mjs';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const PLANTED_IN_A_FILE = 8;
const YEAR_MS = 365.25 * 86_400_000;

const share = (items, holds) => `${Math.round((100 * items.filter(holds).length) / items.length)}%`;

async function scan(service, { name }) {
  await service.follow((await service.call('POST', `/v1/programs/${name}/alerts/scan`)).job);
}

async function trendAlertsOf(service, samples) {
  const program = await createProgram(service);
  await program.upload({ bytes: toCsv(samples.flat()) });
  await scan(service, program);
  return (await program.get('/alerts?kind=failures,levels')).items.reverse();
}

async function falseAlerts(service, label, file, runs, kept) {
  const measured = [];
  for (const seed of seeds(runs)) {
    const samples = withShuffledDates(file, seededRandom(seed), kept);
    const years = (Date.parse(samples.at(-1)[0].sampled_on) - Date.parse(samples[0][0].sampled_on)) / YEAR_MS;
    const alerts = await trendAlertsOf(service, samples);
    const levels = alerts.filter(({ kind }) => kind === 'levels').length / years;
    measured.push({ pace: samples.length / years, all: alerts.length / years, levels });
  }
  const each = (figure) => measured.map((run) => run[figure]);
  const rates = [mean(each('all')), Math.max(...each('all')), mean(each('levels'))].map((rate) => rate.toFixed(1));
  return [label, whole(mean(each('pace'))), runs, ...rates];
}

/** For each change planted: its steps, and the alerts that name its food from its first day on. */
async function planted(service, file, seed) {
  const random = seededRandom(seed);
  const samples = withShuffledDates(file, random);
  const analytes = [...new Set(samples.flat().map(({ analyte }) => analyte))].filter(Boolean);
  const segments = quietSegments(samples, random).slice(0, 2 * PLANTED_IN_A_FILE);
  const changes = segments.map((segment, index) =>
    index % 2 === 0
      ? { ...segment, kind: 'failures', steps: plantRise(segment, analytes, random) }
      : { ...segment, kind: 'levels', steps: plantCreep(segment, analytes[index], random) },
  );
  const alerts = await trendAlertsOf(service, samples);
  return changes.map(({ kind, food, from, steps }) => {
    const own = alerts.filter((alert) => alert.kind === kind && alert.segment.food === food && alert.raisedOn >= from);
    return { kind, steps, alerts: own.length, raisedOn: own[0]?.raisedOn ?? '9999' };
  });
}

function printRises(changes) {
  const rises = changes.filter(({ kind, steps }) => kind === 'failures' && steps.length >= 5);
  const counts = [3, 4, 5];
  paragraph(`Of ${rises.length} rises from under 3% to 30% that reach five failures, the share flagged:`);
  table(
    [...counts.map((count) => `By failure ${count}`), 'At all', 'More than once'],
    [
      [
        ...counts.map((count) => share(rises, ({ steps, raisedOn }) => raisedOn <= steps[count - 1])),
        share(rises, ({ alerts }) => alerts > 0),
        share(rises, ({ alerts }) => alerts > 1),
      ],
    ],
  );
}

function printCreeps(changes) {
  const creeps = changes.filter(({ kind, steps }) => kind === 'levels' && steps.length >= CREEP_SAMPLES);
  const numbers = creeps.map(({ steps, raisedOn }) => steps.filter(({ date }) => date < raisedOn).length + 1);
  const usual = Math.ceil(median(numbers));
  paragraph(`Of ${creeps.length} creeps from 10% to 90% of a limit over ${CREEP_SAMPLES} samples:`);
  table(
    ['Flagged on the way', 'Median sample', 'Share of the limit by then', 'Flagged more than once'],
    [
      [
        share(numbers, (number) => number <= CREEP_SAMPLES),
        usual,
        `${Math.round(100 * creeps[0].steps[Math.min(usual, CREEP_SAMPLES) - 1].level)}%`,
        share(creeps, ({ alerts }) => alerts > 1),
      ],
    ],
  );
}

async function timeScans(service, file) {
  const program = await createProgram(service);
  const scanAfter = async (batch) => {
    await program.upload(batch);
    await program.get('/summary');
    return inSeconds(await secondsOf(() => scan(service, program)));
  };
  const { header, samples } = samplesIn(file.text());
  return [file.label, await scanAfter(file), await scanAfter(underNewIds(fileOf(header, samples.slice(-20)), 'new-'))];
}

export default async function alerts(options) {
  paragraph('## Alerts');
  const [uk, usda, chicago] = ['uk', 'usual', 'chicago'].map(inspections);
  await withService(async (service) => {
    const times = [];
    for (const file of [uk, ...sizes(options).map(inspections)]) if (file) times.push(await timeScans(service, file));
    table(['Seconds to scan', 'The whole file', '20 more samples'], times);

    const rows = [];
    if (uk) rows.push(await falseAlerts(service, uk.label, uk, 8));
    if (uk) rows.push(await falseAlerts(service, 'A twentieth of it', uk, 8, 0.05));
    rows.push(await falseAlerts(service, usda.label, usda, 8));
    if (chicago) rows.push(await falseAlerts(service, chicago.label, chicago, 5));
    if (!options.small) rows.push(await falseAlerts(service, inspections('large').label, inspections('large'), 1));
    paragraph('With dates shuffled, every trend alert is false. The default accepts 4 a year.');
    table(['File', 'Samples a year', 'Shuffles', 'False alerts a year', 'Worst shuffle', 'Of kind `levels`'], rows);

    if (!uk) return;
    const changes = [];
    for (const seed of seeds(10)) changes.push(...(await planted(service, uk, seed)));
    printRises(changes);
    printCreeps(changes);
  });
}
