import type { ResultEntry, SampleEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import type { Judge } from '../results/judge.ts';
import { hasLimit } from './legal-limits.ts';
import type { AnalyteMark, RepeatedAnalytes } from './repeated-analytes.ts';
import type { JudgedResult } from './rules.ts';

interface Judging {
  judgeResult: Judge;
  nameAnalyte(written: string): AnalyteName;
  fillLimit(result: ResultEntry, sample: SampleEntry): ResultEntry;
  /** Null where the program has no table of limits. */
  circumstancesOf: ((sample: SampleEntry) => string) | null;
  repeats: RepeatedAnalytes;
}

interface Known {
  written: ResultEntry;
  analyte: AnalyteMark;
  /** By the sample's circumstances, where the limit comes from the table. */
  filled: Map<string, JudgedResult> | null;
  judged: JudgedResult | null;
}

/** A full memo starts afresh. */
const CAPACITY = 200_000;

/**
 * Judges a result once for all the samples that share its object, as those of one upload or one block do. Its faults
 * take no account of the sample's verdict.
 */
export class ResultMemo {
  readonly #judging: Judging;
  #known = new WeakMap<ResultEntry, Known>();
  #size = 0;
  /** The last sample's. The next is likely to have the same results in the same places. */
  #above: Known[] = [];

  constructor(judging: Judging) {
    this.#judging = judging;
  }

  lookUp({ results }: SampleEntry): Known[] {
    if (this.#size > CAPACITY) [this.#known, this.#size, this.#above] = [new WeakMap(), 0, []];
    const above = this.#above;
    this.#above = results.map((written, index) =>
      index < above.length && above[index]!.written === written
        ? above[index]!
        : (this.#known.get(written) ?? this.#add(written)),
    );
    return this.#above;
  }

  /** Each by itself. */
  judgeEach(known: Known[], sample: SampleEntry): JudgedResult[] {
    let circumstances: string | undefined;
    return known.map(({ written, judged, filled }) => {
      if (judged) return judged;
      circumstances ??= this.#judging.circumstancesOf!(sample);
      let result = filled!.get(circumstances);
      if (!result) {
        result = this.#judge(written, this.#judging.fillLimit(written, sample));
        filled!.set(circumstances, result);
      }
      return result;
    });
  }

  #add(written: ResultEntry): Known {
    const { circumstancesOf, repeats } = this.#judging;
    const needsTable = circumstancesOf !== null && !hasLimit(written);
    const known = {
      written,
      analyte: repeats.markOf(written.analyte),
      filled: needsTable ? new Map() : null,
      judged: needsTable ? null : this.#judge(written, written),
    };
    this.#known.set(written, known);
    return known;
  }

  #judge(written: ResultEntry, judged: ResultEntry): JudgedResult {
    const { nameAnalyte, judgeResult } = this.#judging;
    this.#size++;
    return { written, judged, analyte: nameAnalyte(written.analyte), judgement: judgeResult(judged) };
  }
}
