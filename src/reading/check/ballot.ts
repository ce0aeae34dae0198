/**
 * Settles a convention, such as the decimal mark, from the cells that prove one. A column's own cells count first,
 * then those of the same field on other sheets, then the rest of the file.
 */
export class Ballot<Choice extends string> {
  private readonly byColumn = new Map<object, Map<string, Set<Choice>>>();
  private readonly byField = new Map<string, Set<Choice>>();
  private readonly overall = new Set<Choice>();
  private readonly setting: Choice | undefined;

  constructor(setting: Choice | undefined) {
    this.setting = setting;
  }

  /** A vote that is `local` says nothing of other fields. */
  vote(table: object, field: string, evidence: Choice | 'ambiguous' | null, local = false): void {
    if (evidence === null || evidence === 'ambiguous' || this.byColumn.get(table)?.get(field)?.has(evidence)) return;
    const columns = this.byColumn.get(table) ?? new Map<string, Set<Choice>>();
    this.byColumn.set(table, columns.set(field, (columns.get(field) ?? new Set<Choice>()).add(evidence)));
    this.byField.set(field, (this.byField.get(field) ?? new Set<Choice>()).add(evidence));
    if (!local) this.overall.add(evidence);
  }

  /** `mixed` where the column contradicts itself or the program's setting; null where nothing decides. */
  decide(table: object, field: string): Choice | 'mixed' | null {
    const own = this.byColumn.get(table)?.get(field);
    if (this.setting) return own && !own.has(this.setting) ? 'mixed' : this.setting;
    if (own) return own.size > 1 ? 'mixed' : [...own][0]!;
    const others = this.byField.get(field) ?? this.overall;
    return others.size === 1 ? [...others][0]! : null;
  }
}
