import { record, THE_SERVICE } from '../../core/audit.ts';
import { statementsOf } from '../../core/batches/entries.ts';
import { changesIn, correctionsInForce } from '../../core/corrections.ts';
import { type Claim, completeJob } from '../../core/jobs/repository.ts';
import type { Reactions } from '../../core/programs/changes.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import { type AlertCandidate, KINDS } from '../../domain/alerts/candidate.ts';
import { arrivalOf, monthsOf } from '../../domain/alerts/history.ts';
import { ALERT_KINDS } from '../../domain/alerts/kinds/index.ts';
import type { Scan } from '../../domain/alerts/kinds/kind.ts';
import { matchCandidates } from '../../domain/alerts/matching.ts';
import { prepareScan } from '../../domain/alerts/scan.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { dayNumber, today } from '../../domain/dates.ts';
import { inEnglish, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { type AlertEvent, tell } from './events.ts';
import { postedAmong } from './posted.ts';
import { type ChangedAlert, changedAlerts, decisiveIn, lostAlerts } from './reconcile.ts';
import { raiseRevision } from './repository.ts';
import { knownAlerts, readCache, readMemory, storeAlerts, storeCache, storeMemory, storeRetractions } from './store.ts';

interface Input {
  job: Claim;
  program: Program;
  dataset: Dataset;
  reactions: Reactions;
}

const SCANNED = KINDS.filter((kind) => ALERT_KINDS[kind].detection);

async function findCandidates(db: Database, { id }: Program, scan: Scan): Promise<AlertCandidate[]> {
  const found = [];
  for (const kind of SCANNED) {
    const cached = await readCache(db, id, kind);
    const { candidates, memory } = ALERT_KINDS[kind].detection!.find(scan, cached);
    if (memory !== cached) await storeCache(db, id, kind, memory);
    found.push(candidates);
  }
  return found.flat();
}

async function completeReports(db: Database, program: Program, scan: Scan, alerts: ChangedAlert[]): Promise<void> {
  const read = async (id: string) => scan.rules.judge((await statementsOf(db, program, [id])).get(id)!);
  for (const { candidate } of alerts) {
    const { complete } = ALERT_KINDS[candidate.report.kind].detection!;
    if (complete) candidate.report = await complete(candidate, read, scan);
  }
}

/** Whoever took an alert up must be able to see why it is open again. */
async function auditReopenings(tx: Database, programId: number, alerts: ChangedAlert[]): Promise<void> {
  for (const { id, event, state, before, unseen } of alerts) {
    if (event !== 'reopened' || state === before!.state) continue;
    const [reason, details] = [inEnglish(say('alert-new-evidence')), { samples: unseen.length }];
    await record(tx, { programId, actor: THE_SERVICE, action: 'alert.reopened', subject: id, reason, details });
  }
}

/** Finds the alerts that the program's samples now give, and updates the stored ones to match. */
export default async function scanProgram({ db, report }: TaskContext, input: Input): Promise<void> {
  const { job, program, dataset, reactions } = input;
  const last = await readMemory(db, program.id);
  if (last.version === program.version) return completeJob(db, job, { found: 0, announced: 0, retracted: 0 });

  const rules = await readRules(db, program);
  const corrections = changesIn(await correctionsInForce(db, program, { rules, dataset }));
  const scan = prepareScan({ dataset, rules, settings: rules.settings.alerts ?? {}, corrections });
  const candidates = await findCandidates(db, program, scan);
  report(0.8);

  const arrival = arrivalOf(dataset.table, last, dayNumber(today()));
  await db.transaction().execute(async (tx) => {
    await raiseRevision(tx, program.id);
    const known = await knownAlerts(tx, program.id, SCANNED);
    const matches = matchCandidates(candidates, known);
    const posted = await postedAmong(tx, program, last.version, arrival, decisiveIn(matches));
    const changed = changedAlerts(matches, posted, arrival);
    const lost = lostAlerts(matches, known, dataset.table);

    await completeReports(tx, program, scan, changed);
    await storeAlerts(tx, program.id, changed);
    await storeRetractions(tx, lost);
    await storeMemory(tx, program.id, { version: program.version, months: monthsOf(dataset.table) });
    await auditReopenings(tx, program.id, changed);
    const events: AlertEvent[] = [
      ...changed.flatMap(({ id, event, unseen }) => (event ? { type: event, alert: id, samples: unseen } : [])),
      ...lost.flatMap(({ id, isNew }) => (isNew ? { type: 'retracted' as const, alert: id, samples: [] } : [])),
    ];
    await tell(tx, reactions, { program, actor: THE_SERVICE, events, scanned: { dataset, rules } });
    const countOf = (...types: AlertEvent['type'][]) => events.filter(({ type }) => types.includes(type)).length;
    const found = changed.filter(({ before }) => !before).length;
    await completeJob(tx, job, { found, announced: countOf('opened', 'reopened'), retracted: countOf('retracted') });
  });
}
