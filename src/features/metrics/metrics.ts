import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../../platform/database.ts';

/** Times every request of `app`. Labels hold no user's text, so there are few of them. */
export function measureRequests(app: FastifyInstance, db: Database): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'tierwatch_http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2, 10, 60],
    registers: [register],
  });
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    requests.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000);
    done();
  });
  for (const gauge of databaseGauges(db)) register.registerMetric(gauge);
  return register;
}

/** These gauges come from the database, so every server reports the same figures for all workers. */
function databaseGauges(db: Database): Gauge[] {
  const gauge = (name: string, help: string, labelNames: string[], query: string) =>
    new Gauge({
      name,
      help,
      labelNames,
      registers: [],
      async collect() {
        const { rows } = await sql.raw<Record<string, string>>(query).execute(db);
        this.reset();
        for (const { value, ...labels } of rows) this.set(labels, Number(value));
      },
    });
  return [
    gauge(
      'tierwatch_jobs',
      'Jobs on record.',
      ['kind', 'state'],
      'select kind, state, count(*) as value from jobs group by 1, 2',
    ),
    gauge(
      'tierwatch_job_wait_seconds',
      'How long the oldest job that is due has waited.',
      [],
      `select greatest(0, extract(epoch from clock_timestamp() - min(run_after))) as value from jobs where state = 'queued'`,
    ),
    gauge(
      'tierwatch_deliveries',
      'Deliveries of webhooks and mail in the log.',
      ['state'],
      'select state, count(*) as value from deliveries group by 1',
    ),
    gauge(
      'tierwatch_database_bytes',
      'The size of the database.',
      [],
      'select pg_database_size(current_database()) as value',
    ),
  ];
}
