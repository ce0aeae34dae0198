import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { RiskScheme } from '../../domain/risk/scheme.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { codeFingerprint } from '../../platform/code-fingerprint.ts';
import type { Database } from '../../platform/database.ts';
import { MOST_SAMPLES_IN_QUERY } from '../../platform/lanes.ts';
import { sizeOf, trackShared } from '../../platform/shared-memory.ts';
import type { Task, Threads } from '../../platform/threads.ts';
import { batchesKeyOf } from '../batches/entries.ts';
import { activeScheme } from '../generations/repository.ts';
import { type Program, programById, readRules } from '../programs/repository.ts';
import type buildView from './build-view.ts';
import type { Base, Contents, StartingPoint } from './build-view.ts';
import { type Built, findStoredView, LEAST_WORK_TO_SAVE, storeView, workSince } from './stored-views.ts';

/** A program's samples and scores at one version. It never changes. */
export interface View extends Built {
  rules: Rules;
  scheme: RiskScheme | null;
}

export interface Views {
  /** At the program's version, or at a later one if that is cached. */
  latest(program: Program): Promise<View>;
  exactly(program: Program): Promise<View>;
  /** What an upload's thread needs to build the view that its staged batch will give, so that no reader waits for it. */
  startingPoint(program: Program): Promise<StartingPoint>;
  /** Keeps that view until the batch is published and read. */
  keepPrepared(program: Program, staged: number, contents: Contents): Promise<void>;
  /** Caches the scores from training, so that the next view need not score the same samples again. */
  keepScores(view: View, generation: number, scored: Omit<Contents, 'dataset'>): void;
  /** Brings the program's view up to date in the background, so that it is stored for other processes. */
  refresh(programId: number): void;
  /** Waits for the work in the background. */
  settle(): Promise<void>;
}

/** A view that is larger than the limit is held alone. */
function holdUpTo(maxSize: number) {
  const sizeCalculation = ({ dataset, scores, byRisk, scheme }: Built & Partial<View>) =>
    Math.min(maxSize, sizeOf([dataset, scores, byRisk, scheme]));
  return { max: 200, maxSize, sizeCalculation };
}

const UNTIL_READ = { ttl: 60_000, ttlAutopurge: true };

const baseOf = ({ program, dataset, scores, byRisk }: Built): Base => ({ program, dataset, scores, byRisk });

/** The task for a build that judges or scores this many samples. */
const buildOf = (samples: number): Task<typeof buildView> => ({
  lane: samples > MOST_SAMPLES_IN_QUERY ? 'large-view' : 'query',
  module: new URL('./build-view.js', import.meta.url),
});

function leadsTo(built: Built | undefined, { version, rulesVersion }: Program): built is Built {
  return built !== undefined && built.program.version <= version && built.program.rulesVersion === rulesVersion;
}

export function createViews(db: Database, threads: Threads, log: Logger, mostBytesHeld: number): Views {
  const limits = holdUpTo(mostBytesHeld);
  const held = new LRUCache<number, View>(limits);
  const prepared = new LRUCache<number, Built>({ ...limits, ...UNTIL_READ });
  const trained = new LRUCache<number, Built>({ ...limits, ...UNTIL_READ });
  const building = new Map<number, Promise<View>>();
  const background = new Set<Promise<unknown>>();
  // Now, so that no reader waits for it, and before an upgrade can replace the files.
  codeFingerprint();

  function inBackground(work: Promise<unknown>): void {
    const ended = work
      .catch((err) => log.warn({ err }, 'A view could not be stored, so other processes will build their own'))
      .finally(() => background.delete(ended));
    background.add(ended);
  }

  /** The stored view, if it is nearer to the program's than `base` is, by enough to be worth loading. */
  async function loadNearer(program: Program, base: Built | undefined): Promise<Built | undefined> {
    const stored = await findStoredView(db, program);
    if (!stored) return undefined;
    if (base) {
      const saved = (await workSince(db, program, base.program)) - (await workSince(db, program, stored.program));
      if (saved < LEAST_WORK_TO_SAVE) return undefined;
    }
    return stored.load().catch(async (err) => {
      log.info({ err }, 'A stored view was replaced or damaged, so it is built again');
      await stored.drop();
      return undefined;
    });
  }

  async function contentsOf(program: Program, batchesKey: string): Promise<Contents> {
    const usable = (cache: LRUCache<number, Built> | typeof held) =>
      [cache.get(program.id)].filter((built) => leadsTo(built, program));
    const isScored = (built: Built) => built.program.generation === program.generation;
    const isReady = (built: Built) => isScored(built) && built.batchesKey === batchesKey;
    const bases = [...usable(held), ...usable(trained)];
    const nearest = [...bases, ...usable(prepared)].find(isReady) ?? bases.find(isScored) ?? bases[0];
    for (const cache of [prepared, trained]) if (cache.peek(program.id) === nearest) cache.delete(program.id);
    if (nearest && isReady(nearest)) return nearest;
    const base = (await loadNearer(program, nearest)) ?? nearest;
    if (base && isReady(base)) return base;
    return threads.run(buildOf(await workSince(db, program, base?.program)), { program, base: base && baseOf(base) });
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
    trackShared(contents);
    if (!last || last.program.version < program.version) {
      held.set(program.id, view);
      inBackground(storeView(db, view));
    }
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
  const refresh = (programId: number) => inBackground(programById(db, programId).then(latest));

  return {
    latest,
    exactly: (program) => find(program, (version) => version === program.version),
    async startingPoint(current) {
      const view = await latest(current);
      return { program: view.program, base: baseOf(view) };
    },
    async keepPrepared(program, staged, contents) {
      prepared.set(program.id, { ...contents, program, batchesKey: await batchesKeyOf(db, { ...program, staged }) });
    },
    keepScores({ program, batchesKey, dataset }, generation, scored) {
      trained.set(program.id, { program: { ...program, generation }, batchesKey, dataset, ...scored });
      refresh(program.id);
    },
    refresh,
    async settle() {
      while (background.size > 0) await Promise.all(background);
    },
  };
}
