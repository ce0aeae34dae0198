import { withRoom } from '../../../numeric/arrays.ts';
import { PairNumbers } from '../../../numeric/pair-numbers.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { NO_PANEL } from '../../columnar/panels.ts';
import { MISSING } from '../../columnar/sample-table.ts';
import { isUnknown } from '../roles.ts';
import type { Measure } from './measures.ts';
import { ALL_RESULTS, type Facets, type Segments, WHOLE_PROGRAM } from './segments.ts';

/** What each of a list of items adds to the segments that it is in, parents first. */
export class Entries {
  /** An item's entries run from its start to the next item's. */
  readonly starts = [0];
  segment: Int32Array;
  /** The sample's food and origin, or for a result its analyte in that food. */
  context: Int32Array;
  count: Int32Array;
  value: Float32Array;
  #length = 0;
  #described = 0;

  constructor(expected = 0) {
    this.segment = new Int32Array(expected);
    this.context = new Int32Array(expected);
    this.count = new Int32Array(expected);
    this.value = new Float32Array(expected);
  }

  enter(id: number): number {
    if (this.#length === this.segment.length) {
      this.segment = withRoom(this.segment, this.#length + 1);
      this.context = withRoom(this.context, this.#length + 1);
      this.count = withRoom(this.count, this.#length + 1);
      this.value = withRoom(this.value, this.#length + 1);
    }
    this.segment[this.#length++] = id;
    return id;
  }

  /** Gives their figures to the entries that have none yet. */
  describe(context: number, count: number, value: number): void {
    for (; this.#described < this.#length; this.#described++) {
      this.context[this.#described] = context;
      this.count[this.#described] = count;
      this.value[this.#described] = value;
    }
  }

  /** Ends an item, and gives its number. */
  endItem(): number {
    return this.starts.push(this.#length) - 2;
  }
}

/**
 * Samples, as the charts read them. The analytes that a sample was tested for are counted by its panel, which many
 * samples share. Its own entries then add only what was found.
 */
export interface Stream {
  segments: Segments;
  samples: Entries;
  panels: Entries;
  /** For each sample: an item of `panels`, or NO_PANEL. */
  panelOf: Int32Array;
}

export type StreamBuilder = ReturnType<typeof createStreamBuilder>;

export function createStreamBuilder({ table, analytes }: Dataset, facets: Facets, segments: Segments) {
  const { food, origin } = facets;
  const byAnalyte = segments.narrowing(facets.analyte);
  const byFood = food && segments.narrowing(food);
  const others = facets.attributes
    .filter((attribute) => attribute !== food)
    .map((attribute) => ({
      attribute,
      narrow: segments.narrowing(attribute),
      isKnown: attribute.keys.map((key) => !isUnknown(key)),
      // A food is in one group, so the pair would be the food again.
      pairs: attribute.key !== 'food_group',
    }));
  const panels = new Entries();
  /** Panels that differ only in their limits are one item. */
  const panelsByAnalytes = new Map<string, number>();
  const [uses, panelsByUse] = [new PairNumbers(), [] as number[]];

  function enterAnalyte(entries: Entries, analyte: number, foodCode: number, count: number, value: number): void {
    const alone = entries.enter(byAnalyte(ALL_RESULTS, analyte));
    entries.describe(foodCode === MISSING ? alone : entries.enter(byFood!(alone, foodCode)), count, value);
  }

  function panelItem(panel: number, foodCode: number): number {
    const use = uses.numberOf(foodCode, panel);
    if (use < panelsByUse.length) return panelsByUse[use]!;
    const tested = analytes.ofTests.subarray(table.panels.starts[panel], table.panels.starts[panel + 1]);
    const name = `${foodCode} ${tested}`;
    if (!panelsByAnalytes.has(name)) {
      panels.describe(panels.enter(ALL_RESULTS), tested.length, 0);
      for (const analyte of tested) enterAnalyte(panels, analyte, foodCode, 1, 0);
      panelsByAnalytes.set(name, panels.endItem());
    }
    panelsByUse.push(panelsByAnalytes.get(name)!);
    return panelsByUse[use]!;
  }

  function enterSample(samples: Entries, row: number, foodCode: number, value: number): void {
    samples.enter(WHOLE_PROGRAM);
    const ofFood = foodCode === MISSING ? WHOLE_PROGRAM : samples.enter(byFood!(WHOLE_PROGRAM, foodCode));
    let narrowest = ofFood;
    for (const { attribute, narrow, isKnown, pairs } of others) {
      const code = attribute.codes[row]!;
      if (code === MISSING || !isKnown[code]) continue;
      const alone = samples.enter(narrow(WHOLE_PROGRAM, code));
      const paired = foodCode === MISSING || !pairs ? alone : samples.enter(narrow(ofFood, code));
      if (attribute === origin) narrowest = paired;
    }
    samples.describe(narrowest, 1, value);
  }

  /** `measure` must have a value for each of the rows. */
  function streamOf(rows: Int32Array, measure: Measure): Stream {
    let expected = rows.length * 2 * (others.length + 1);
    for (const row of rows) expected += 3 * (table.resultStarts[row + 1]! - table.resultStarts[row]!);
    const samples = new Entries(expected);
    const panelOf = rows.map((row) => {
      const [foodCode, panel] = [food?.codes[row] ?? MISSING, table.panels.ofSample[row]!];
      enterSample(samples, row, foodCode, measure.ofSample(row));
      for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
        const value = measure.ofResult(row, result);
        // The panel has counted this analyte, even if the trend leaves its result out.
        const count = Number(!Number.isNaN(value)) - Number(panel !== NO_PANEL);
        if (count === 0 && !value) continue;
        samples.enter(ALL_RESULTS);
        enterAnalyte(samples, analytes.codes[result]!, foodCode, count, value || 0);
      }
      samples.endItem();
      return panel === NO_PANEL ? NO_PANEL : panelItem(panel, foodCode);
    });
    return { segments, samples, panels, panelOf };
  }

  return { segments, streamOf };
}
