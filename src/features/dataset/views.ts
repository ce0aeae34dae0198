import { LRUCache } from 'lru-cache';
import type { RiskScheme } from '../../domain/risk/scheme.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import type { Task, Threads } from '../../platform/threads.ts';
import { activeScheme } from '../generations/repository.ts';
import { type Program, readRules } from '../programs/repository.ts';
import type buildView from './build-view.ts';
import type { Contents } from './build-view.ts';

/** A program's samples and scores at one version. It never changes. */
export interface View extends Contents {
  program: Program;
  rules: Rules;
  scheme: RiskScheme | null;
}

export interface Views {
  /** At the program's version, or at a later one if that is at hand. */
  latest(program: Program): Promise<View>;
  exactly(program: Program): Promise<View>;
}

const BUILD: Task<typeof buildView> = { lane: 'query', module: new URL('./build-view.js', import.meta.url) };
const MOST_SAMPLES_HELD = 3_000_000;

export function createViews(db: Database, threads: Threads): Views {
  const held = new LRUCache<number, View>({
    max: 200,
    maxSize: MOST_SAMPLES_HELD,
    sizeCalculation: ({ dataset }) => Math.min(MOST_SAMPLES_HELD, dataset.table.count + 1),
  });
  const building = new Map<number, Promise<View>>();

  async function build(program: Program): Promise<View> {
    const last = held.get(program.id);
    const usable =
      last && last.program.version <= program.version && last.program.rulesVersion === program.rulesVersion;
    const base = usable ? { program: last.program, table: last.dataset.table, scores: last.scores } : undefined;
    const rules = usable ? last.rules : await readRules(db, program);
    const [contents, scheme] = await Promise.all([
      threads.run(BUILD, { program, base }),
      usable && last.program.generation === program.generation ? last.scheme : activeScheme(db, program, rules),
    ]);
    const view = { ...contents, program, rules, scheme };
    if (!last || last.program.version < program.version) held.set(program.id, view);
    return view;
  }

  /** One build at a time for a program: callers that pile up behind it usually need no other. */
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

  return {
    latest: (program) => find(program, (version) => version >= program.version),
    exactly: (program) => find(program, (version) => version === program.version),
  };
}
