import type { Actor } from '../../core/audit.ts';
import { announce } from '../../core/deliveries/announce.ts';
import type { Reactions } from '../../core/programs/changes.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { ENGLISH, wordAll } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { announcedAmong, readAlerts } from './repository.ts';

export interface AlertEvent {
  /** `gained`: an open or acknowledged alert has new evidence. */
  type: 'opened' | 'reopened' | 'gained' | 'retracted';
  alert: string;
  /** The ids of the new evidence. */
  samples: string[];
}

export interface AlertNews {
  program: Program;
  actor: Actor;
  events: AlertEvent[];
  /** Set by a scan, which calls the listeners even if no alert has changed. */
  scanned?: { dataset: Dataset; rules: Rules };
}

/** Runs in the transaction that changed the alerts, after they are stored. */
export type AlertListener = (tx: Database, news: AlertNews) => Promise<void>;

async function announceAll(tx: Database, program: Program, type: 'alert.raised' | 'alert.retracted', ids: string[]) {
  for (const data of (await readAlerts(tx, program.id, ids)).reverse())
    await announce(tx, { type, program, data: wordAll(data, ENGLISH) });
}

/** Announces what opened or was retracted, and calls the listeners. */
export async function tell(tx: Database, { module }: Reactions, news: AlertNews): Promise<void> {
  const idsOf = (...types: AlertEvent['type'][]) =>
    news.events.filter(({ type }) => types.includes(type)).map(({ alert }) => alert);
  await announceAll(tx, news.program, 'alert.raised', idsOf('opened', 'reopened'));
  await announceAll(tx, news.program, 'alert.retracted', await announcedAmong(tx, idsOf('retracted')));
  const listeners: AlertListener[] = (await import(module)).alertListeners;
  for (const listener of listeners) await listener(tx, news);
}
