import { failureLog } from '../../platform/log.ts';
import { periodically } from '../../platform/periodic.ts';
import type { Services } from '../services.ts';
import {
  type Attempt,
  type DueDelivery,
  type ReadyReceivers,
  receiversWithDueDeliveries,
  recordAttempt,
  takeDueDeliveries,
} from './repository.ts';

export type Outcome = Pick<Attempt, 'status' | 'error'> & { askedSeconds?: number };

/** A way to send deliveries: webhooks, or mail. */
export interface Channel {
  ready: ReadyReceivers;
  receiversAtOnce: number;
  /** How many of one receiver's deliveries are taken at a time. */
  deliveriesAtOnce: number;
  /** Whether those go as one message, or each as its own. */
  together: boolean;
  /** Sends one message. It must end well within a delivery's lease. */
  send(receiverId: string, deliveries: DueDelivery[]): Promise<Outcome>;
}

const POLL_SECONDS = 0.25;

/** Sends to each receiver in a loop of its own, so that a slow one delays no other. Stopping waits for open attempts. */
export function sendDeliveries({ db, log }: Services, channel: Channel): { stop(): Promise<void> } {
  const loops = new Map<string, Promise<unknown>>();
  const report = failureLog(log, 'A delivery could not be taken or recorded');
  let stopped = false;

  async function deliver(receiverId: string, deliveries: DueDelivery[]): Promise<void> {
    const at = new Date();
    const { askedSeconds, ...outcome } = await channel.send(receiverId, deliveries);
    const attempt = { at: at.toISOString(), ...outcome, milliseconds: Date.now() - at.getTime() };
    await recordAttempt(db, deliveries, attempt, askedSeconds);
  }

  async function deliverAllTo(receiverId: string): Promise<void> {
    while (!stopped) {
      const due = await takeDueDeliveries(db, channel.ready, receiverId, channel.deliveriesAtOnce);
      if (due.length === 0) return;
      const messages = channel.together ? [due] : due.map((delivery) => [delivery]);
      await Promise.all(messages.map((deliveries) => deliver(receiverId, deliveries).catch(report)));
    }
  }

  const poll = periodically('Looking for deliveries', POLL_SECONDS, log, async () => {
    for (const { receiverId } of await receiversWithDueDeliveries(db, channel.ready)) {
      if (loops.has(receiverId) || loops.size >= channel.receiversAtOnce) continue;
      const loop = deliverAllTo(receiverId).catch(report);
      loops.set(receiverId, loop);
      void loop.then(() => loops.delete(receiverId));
    }
  });

  return {
    async stop() {
      stopped = true;
      await poll.stop();
      await Promise.all(loops.values());
    },
  };
}
