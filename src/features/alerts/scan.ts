import { changesIn, correctionsInForce } from '../../core/corrections.ts';
import { announce } from '../../core/deliveries/announce.ts';
import { type Claim, completeJob } from '../../core/jobs/repository.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import { arrivalOf, chooseAnnouncements, monthsOf } from '../../domain/alerts/attention.ts';
import { type AlertCandidate, TRENDS } from '../../domain/alerts/candidate.ts';
import { findResults } from '../../domain/alerts/results.ts';
import { facetsOf } from '../../domain/alerts/segments.ts';
import { FALSE_ALERTS_PER_YEAR } from '../../domain/alerts/settings.ts';
import { findTrends } from '../../domain/alerts/trends.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { ENGLISH, wordAll } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { digestOf, inDays, reconcile } from './reconcile.ts';
import { raiseRevision, readAlerts } from './repository.ts';
import { knownAlerts, readMemory, storeAlerts, storeMemory, storeRetractions } from './store.ts';

interface Input {
  job: Claim;
  program: Program;
  dataset: Dataset;
}

async function announceAll(tx: Database, program: Program, type: 'alert.raised' | 'alert.retracted', ids: string[]) {
  for (const data of (await readAlerts(tx, program.id, ids)).reverse())
    await announce(tx, { type, program, data: wordAll(data, ENGLISH) });
}

/** Recomputes the alerts over the program's whole history, and updates the stored ones to match. */
export default async function scan({ db, report }: TaskContext, { job, program, dataset }: Input): Promise<void> {
  const last = await readMemory(db, program.id);
  if (last.version === program.version) return completeJob(db, job, { found: 0, announced: 0, retracted: 0 });

  const rules = await readRules(db, program);
  const { alerts: settings = {} } = rules.settings;
  const severities = changesIn(await correctionsInForce(db, program, rules)).filter((change) => 'severity' in change);
  const facets = facetsOf(dataset, rules);
  const accepted = settings.falseAlertsPerYear ?? FALSE_ALERTS_PER_YEAR;
  const trends = TRENDS.map((trend) => findTrends(dataset, facets, trend, accepted, last.calibrations));
  const candidates: AlertCandidate[] = [
    ...findResults(dataset, rules, settings, severities),
    ...trends.flatMap(({ candidates }) => candidates),
  ];
  report(0.8);

  const now = inDays(new Date());
  const rulesDigest = digestOf([program.rulesVersion, settings, severities]);
  const arrival = arrivalOf(dataset.table, last, last.months.length > 0 && rulesDigest !== last.rulesDigest, now);
  await db.transaction().execute(async (tx) => {
    await raiseRevision(tx, program.id);
    const known = await knownAlerts(tx, program.id);
    const { changed, retracted } = reconcile(candidates, known, dataset.table, arrival);
    const opened = changed.filter(({ isNews }) => isNews);
    const { news, announcedAt } = chooseAnnouncements(
      opened.map(({ candidate }) => candidate),
      arrival,
      last,
      now,
    );
    const chosen = new Set(news);
    const announced = opened.filter(({ candidate }) => chosen.has(candidate));
    for (const alert of announced) alert.announced = true;

    await storeAlerts(tx, program.id, changed);
    await storeRetractions(tx, retracted);
    await storeMemory(tx, program.id, {
      version: program.version,
      rulesDigest,
      calibrations: trends.flatMap(({ calibrations }) => calibrations),
      months: monthsOf(dataset.table),
      loadedAt: arrival.isLoad ? now : last.loadedAt,
      announcedAt,
    });
    const idsOf = (alerts: { id: string }[]) => alerts.map(({ id }) => id);
    await announceAll(tx, program, 'alert.raised', idsOf(announced));
    await announceAll(tx, program, 'alert.retracted', idsOf(retracted.filter((alert) => alert.announced)));
    const found = changed.filter(({ isNew }) => isNew).length;
    await completeJob(tx, job, { found, announced: announced.length, retracted: retracted.length });
  });
}
