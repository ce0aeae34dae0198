import { LRUCache } from 'lru-cache';
import type { RiskScheme } from '../../domain/risk/scheme.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import { MOST_SAMPLES_IN_QUERY } from '../../platform/lanes.ts';
import type { Task, Threads } from '../../platform/threads.ts';
import { batchesKeyOf, sampleCounts } from '../batches/entries.ts';
import { activeScheme } from '../generations/repository.ts';
import { type Program, readRules } from '../programs/repository.ts';
import type buildView from './build-view.ts';
import type { Contents, Staged } from './build-view.ts';

/** A program's contents follow from its live batches, its rules and its generation, and from nothing else. */
interface Built extends Contents {
  program: Program;
  batchesKey: string;
}

/** A program's samples and scores at one version. It never changes. */
export interface View extends Built {
  rules: Rules;
  scheme: RiskScheme | null;
}

export interface Views {
  /** At the program's version, or at a later one if that is cached. */
  latest(program: Program): Promise<View>;
  exactly(program: Program): Promise<View>;
  /** Builds what the program will hold once a staged batch is published, so that no reader waits for it then. */
  prepare(program: Program, staged: Staged, signal?: AbortSignal): Promise<void>;
  /** Caches the scores from training, so that the next view need not score the same samples again. */
  keepScores(view: View, generation: number, scored: Omit<Contents, 'dataset'>): void;
}

const MOST_SAMPLES_HELD = 3_000_000;
const LIMITS = {
  max: 200,
  maxSize: MOST_SAMPLES_HELD,
  sizeCalculation: ({ dataset }: Contents) => Math.min(MOST_SAMPLES_HELD, dataset.table.count + 1),
};
const UNTIL_READ = { ...LIMITS, ttl: 60_000, ttlAutopurge: true };

const baseOf = ({ program, dataset, scores }: Built) => ({ program, table: dataset.table, scores });

/** The task for a build that judges or scores this many samples. */
const buildOf = (samples: number): Task<typeof buildView> => ({
  lane: samples > MOST_SAMPLES_IN_QUERY ? 'large-view' : 'query',
  module: new URL('./build-view.js', import.meta.url),
});

function leadsTo(built: Built | undefined, { version, rulesVersion }: Program): built is Built {
  return built !== undefined && built.program.version <= version && built.program.rulesVersion === rulesVersion;
}

export function createViews(db: Database, threads: Threads): Views {
  const held = new LRUCache<number, View>(LIMITS);
  const prepared = new LRUCache<number, Built>(UNTIL_READ);
  const trained = new LRUCache<number, Built>(UNTIL_READ);
  const building = new Map<number, Promise<View>>();

  async function contentsOf(program: Program, batchesKey: string): Promise<Contents> {
    const usable = (cache: LRUCache<number, Built> | typeof held) =>
      [cache.get(program.id)].filter((built) => leadsTo(built, program));
    const isScored = (built: Built) => built.program.generation === program.generation;
    const bases = [...usable(held), ...usable(trained)];
    const ready = [...bases, ...usable(prepared)].find((built) => isScored(built) && built.batchesKey === batchesKey);
    const base = bases.find(isScored) ?? bases[0];
    for (const cache of [prepared, trained]) if (cache.peek(program.id) === (ready ?? base)) cache.delete(program.id);
    if (ready) return ready;
    const before = base && isScored(base) ? (await sampleCounts(db, base.program)).carried : 0;
    const changed = Math.abs((await sampleCounts(db, program)).carried - before);
    return threads.run(buildOf(changed), { program, base: base && baseOf(base) });
  }

  async function build(program: Program): Promise<View> {
    const last = held.get(program.id);
    const earlier = leadsTo(last, program) ? last : undefined;
    const rules = earlier?.rules ?? (await readRules(db, program));
    const batchesKey = await batchesKeyOf(db, program);
    const [contents, scheme] = await Promise.all([
      contentsOf(program, batchesKey),
      earlier?.program.generation === program.generation ? earlier.scheme : activeScheme(db, program, rules),
    ]);
    const view = { ...contents, program, batchesKey, rules, scheme };
    if (!last || last.program.version < program.version) held.set(program.id, view);
    return view;
  }

  /** One build runs at a time for a program. Callers that wait for it can usually use its result. */
  async function find(program: Program, serves: (version: number) => boolean): Promise<View> {
    for (;;) {
      const view = held.get(program.id);
      if (view && serves(view.program.version)) return view;
      if (!building.has(program.id)) break;
      await building.get(program.id)!.catch(() => {});
    }
    const view = build(program).finally(() => building.delete(program.id));
    building.set(program.id, view);
    return view;
  }

  const latest = (program: Program) => find(program, (version) => version >= program.version);

  return {
    latest,
    exactly: (program) => find(program, (version) => version === program.version),
    async prepare(current, staged, signal) {
      const view = await latest(current);
      const { program } = view;
      if (program.rulesVersion !== staged.rulesVersion) return;
      const batchesKey = await batchesKeyOf(db, { ...program, staged: staged.number });
      const task = buildOf(staged.tables.reduce((samples, { count }) => samples + count, 0));
      const contents = await threads.run(task, { program, base: baseOf(view), staged }, { signal });
      prepared.set(program.id, { ...contents, program, batchesKey });
    },
    keepScores({ program, batchesKey, dataset }, generation, scored) {
      trained.set(program.id, { program: { ...program, generation }, batchesKey, dataset, ...scored });
    },
  };
}
