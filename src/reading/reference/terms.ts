import type { Term } from '../../domain/reference/tables.ts';
import type { Table } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { type Findings, type Layout, rowsOf } from './columns.ts';

/** A term whose parent is still a code or a name. */
export interface DraftTerm extends Omit<Term, 'parent'> {
  parent?: string;
  isDeprecated?: boolean;
}

const DEEPEST = 50;

/** A code is shown as its name, so a name that several terms have is told apart by the code. */
function withOwnNames(drafts: DraftTerm[]): DraftTerm[] {
  const keys = drafts.map(({ name }) => foldText(name));
  const inUse = new Map<string, number>();
  for (const [at, key] of keys.entries()) if (!drafts[at]!.isDeprecated) inUse.set(key, (inUse.get(key) ?? 0) + 1);
  return drafts.map((draft, at) =>
    draft.isDeprecated ? renamed(draft, inUse, keys[at]!) : inUse.get(keys[at]!) === 1 ? draft : withCode(draft),
  );
}

const withCode = (draft: DraftTerm) => ({ ...draft, name: `${draft.name} (${draft.code})` });

/** A term that is no longer in use keeps its name only if no other has it. */
function renamed(draft: DraftTerm, inUse: Map<string, number>, key: string): DraftTerm {
  if (inUse.has(key)) return withCode(draft);
  inUse.set(key, 1);
  return draft;
}

function isTooDeep(terms: Term[], term: Term): boolean {
  let above: Term | undefined = term;
  for (let depth = 0; above && depth < DEEPEST; depth++) above = terms[above.parent ?? -1];
  return above !== undefined;
}

/** Links terms to their parents. A parent that is not listed becomes a group of that name. */
export function linkTerms(drafts: DraftTerm[], { errors, warnings }: Findings): Term[] {
  const named = withOwnNames(drafts);
  const terms: Term[] = named.map(({ code, name, otherNames, cas }) => ({ code, name, otherNames, cas }));
  const indexes = new Map<string, number>();
  for (const [at, { code }] of terms.entries()) {
    if (indexes.has(foldText(code)))
      errors.add({ code: 'repeated-row', value: code, message: say('reference-repeated-code', { code }) });
    indexes.set(foldText(code), at);
  }
  for (const [at, { name }] of terms.entries()) if (!indexes.has(foldText(name))) indexes.set(foldText(name), at);

  for (const [at, { parent }] of named.entries()) {
    if (!parent || parent === 'root') continue;
    if (!indexes.has(foldText(parent))) {
      warnings.add({ code: 'unlisted-parent', value: parent, message: say('reference-unlisted-parent', { parent }) });
      indexes.set(foldText(parent), terms.push({ code: parent, name: parent }) - 1);
    }
    terms[at]!.parent = indexes.get(foldText(parent));
  }
  const circular = terms.find((term) => isTooDeep(terms, term));
  if (circular)
    errors.add({ code: 'circular-parents', message: say('reference-circle', { name: circular.name, most: DEEPEST }) });
  return terms;
}

const HEADERS = {
  code: /^(?:(?:term|food|analyte|param)?code|代码|编码)$/,
  name: /^(?:name|term(?:extended)?name|(?:food|analyte)(?:name)?|名称)$/,
  parent: /^(?:(?:master)?parent(?:code|name)?|group|上级|上级代码|上级编码)$/,
  otherNames: /^(?:othernames|synonyms|别名)$/,
  cas: /^cas(?:number|no|rn|号)?$/,
};
const LAYOUT: Layout<keyof typeof HEADERS> = {
  headers: HEADERS,
  required: [['name'], ['code', 'parent']],
  expected: ['code', 'name', 'parent'],
};

export function readTerms(tables: Table[], findings: Findings): Term[] {
  const drafts: DraftTerm[] = [];
  for (const row of rowsOf(tables, LAYOUT, findings)) {
    const name = row.text('name');
    if (!name) row.report('errors', 'name', 'missing-value', say('reference-empty-cell'));
    const otherNames = row
      .text('otherNames')
      .split(/ ?[|;；] ?/)
      .filter(Boolean);
    drafts.push({
      code: row.code('code') || name,
      name,
      parent: row.text('parent') && row.code('parent'),
      otherNames: otherNames.length > 0 ? otherNames : undefined,
      cas: row.text('cas') || undefined,
    });
  }
  return linkTerms(drafts, findings);
}
