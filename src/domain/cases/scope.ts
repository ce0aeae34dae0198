// Which samples and alerts belong with a case.
import { findRow, idAt, MISSING } from '../columnar/sample-table.ts';
import { LIKENESSES, type Likeness, type Relation } from './terms.ts';
import { hazardKey, partsOf, type Traits } from './traits.ts';

export interface AlertEvidence {
  evidence: string[];
  /** What the alert itself names, for one whose samples pass. */
  food: string | number | null;
  analyte: string | null;
}

/** What people have put in a case. */
export interface CaseContents {
  firm: string | null;
  lot: string | null;
  alerts: AlertEvidence[];
  samples: { id: string; followUp: boolean }[];
}

export interface CaseSample {
  id: string;
  /** MISSING for a sample that has not been imported yet, or was withdrawn. */
  row: number;
  relation: Relation;
}

/** The keys that at least half of the samples have. */
function usualAmong(rows: number[], keysOf: (row: number) => (string | undefined)[]): string[] {
  const counts = new Map<string, number>();
  for (const key of rows.flatMap(keysOf)) if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].filter(([, count]) => 2 * count >= rows.length).map(([key]) => key);
}

function profileOf(traits: Traits, { evidence, food, analyte }: AlertEvidence) {
  const rows = traits.rowsOf(evidence);
  const named =
    analyte === null || food === null
      ? []
      : [hazardKey(traits.keyOf('food', food), traits.rules.nameAnalyte(analyte).key)];
  return {
    rows,
    firms: usualAmong(rows, (row) => [traits.valueOf('firm', row)?.key]),
    lots: usualAmong(rows, (row) => [traits.valueOf('lot', row)?.key]),
    hazards: [...named, ...usualAmong(rows, (row) => traits.hazardsOf(row))],
  };
}

/** Firms choose their own lot codes, so two may use the same. */
const mayBeOne = (firms: string[], firm: string | undefined) =>
  firm === undefined || firms.length === 0 || firms.includes(firm);

export function scopeOf(traits: Traits, contents: CaseContents) {
  const { table } = traits.dataset;
  const { day } = table.samples;
  const [firm, lot] = [traits.keyOf('firm', contents.firm), traits.keyOf('lot', contents.lot)];
  const added = contents.samples.map(({ id }) => ({ evidence: [id], food: null, analyte: null }));
  const profiles = [...contents.alerts, ...added].map((part) => profileOf(traits, part));
  const hazards = new Set(profiles.flatMap((profile) => profile.hazards));
  const foods = new Set([...hazards].map((hazard) => partsOf(hazard)[0]));
  const ownRows = new Set(profiles.flatMap(({ rows }) => rows));
  const firstDay = [...ownRows].reduce((first, row) => Math.min(first, day[row]!), Infinity);
  const firmOf = (row: number) => traits.valueOf('firm', row)?.key;
  const firms = new Set([firm, ...[...ownRows].map(firmOf)].filter((key) => key !== undefined));
  const lookUp = (index: Map<string, number[]>, key?: string) => (key !== undefined && index.get(key)) || [];

  /** By date, and then those that the program does not have. */
  function samples(): CaseSample[] {
    const found = new Map<string, CaseSample>();
    function add(id: string, relation: Relation, row = findRow(table, id)): void {
      if (found.has(id)) return;
      found.set(id, { id, row, relation: row !== MISSING && traits.isFollowUp(row) ? 'follow-up' : relation });
    }
    function addRows(rows: number[], relation: Relation, belongs: (row: number) => boolean): void {
      for (const row of rows) if (belongs(row)) add(idAt(table, row), relation, row);
    }
    const isLater = (row: number) => day[row]! >= firstDay;

    for (const { id, followUp } of contents.samples) add(id, followUp ? 'follow-up' : 'added');
    for (const id of contents.alerts.flatMap(({ evidence }) => evidence)) add(id, 'alert');
    addRows(lookUp(traits.byLot, lot), 'lot', (row) => mayBeOne(firm ? [firm] : [], firmOf(row)));
    for (const hazard of hazards) {
      addRows(lookUp(traits.byHazard, hazard), 'hazard', (row) => isLater(row) && (!firm || firms.has(firmOf(row)!)));
    }
    const isOfItsFood = (row: number) => foods.has(traits.valueOf('food', row)?.key ?? null);
    for (const key of firms) {
      addRows(lookUp(traits.followUpsByFirm, key), 'follow-up', (row) => isLater(row) && isOfItsFood(row));
    }
    const place = ({ row }: CaseSample) => (row === MISSING ? table.count : row);
    return [...found.values()].sort((a, b) => place(a) - place(b));
  }

  return {
    samples,
    analytes: new Set([...hazards].map((hazard) => partsOf(hazard)[1])),
    /** The ids of its failing samples. */
    evidence: () => samples().flatMap(({ id, row }) => (row !== MISSING && traits.fails(row) ? [id] : [])),
    likenessesOf(alert: AlertEvidence): Likeness[] {
      const other = profileOf(traits, alert);
      const shares = {
        sample: other.rows.some((row) => ownRows.has(row)),
        lot: other.lots.includes(lot!) && mayBeOne(other.firms, firm),
        firm: other.firms.includes(firm!),
        hazard: other.hazards.some((hazard) => hazards.has(hazard)),
      };
      return LIKENESSES.filter((likeness) => shares[likeness]);
    },
  };
}
