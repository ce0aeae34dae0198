import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';

export function describeMachine() {
  const { DATABASE_URL, REDIS_URL } = process.env;
  const external = REDIS_URL ? 'PostgreSQL and Redis' : 'PostgreSQL, which also holds the queue';
  return [
    `${cpus()[0]?.model.trim() ?? 'An unnamed processor'}, ${availableParallelism()} cores,`,
    `${Math.round(totalmem() / 2 ** 30)} GB, ${type()} ${process.arch}, Node ${process.versions.node}.`,
    `Load average at the start: ${loadavg()[0].toFixed(2)}.`,
    `The service runs on ${DATABASE_URL ? external : 'its embedded database'}.`,
    `Its memory figures ${DATABASE_URL ? 'leave out' : 'include'} the database’s.`,
  ].join(' ');
}
