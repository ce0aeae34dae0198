// Small reference tables. The doses are invented.
import AdmZip from 'adm-zip';
import { expect } from 'vitest';
import { openTable, type Reference } from '../../src/domain/reference/reference.ts';
import type { ReferenceKind } from '../../src/domain/reference/tables.ts';
import { inEnglish } from '../../src/messages/index.ts';
import { readReferenceTable } from '../../src/reading/reference/read-reference.ts';

export const DOSES = `substance,status,adi,arfd
Examplamid,Approved,0.01,0.03
Fictiphos,Not approved,,
Mockazole,Approved,0.05,Not applicable
`;

export const PORTIONS = `food,population,body_weight_kg,large_portion_g,unit_weight_g,variability_factor
Table grapes,children,15.2,221.67,554.37,5
Avocados,adults,84.7,345.12,154.47,7
Blueberries,children,18.4,109.70,,1
Blueberries,adults,67.47,615.19,,1
`;

export const FOODS = 'code,name,parent\nF1,Fruit,\nF2,Pome fruits,F1\nF3,Apples,F2\nF4,Pears,F2\nF5,Table grapes,F1\n';

interface EcfTerm {
  code: string;
  name: string;
  /** By the hierarchy's code. */
  parents?: Record<string, string>;
  attributes?: Record<string, string[]>;
  status?: string;
}

const tag = (name: string, ...content: string[]) => `<${name}>${content.join('')}</${name}>\n`;

export function zipped(xml: string | Buffer): Buffer {
  const zip = new AdmZip();
  zip.addFile('catalogue.xml', Buffer.from(xml));
  return zip.toBuffer();
}

/** A catalogue in the layout of EFSA's .ecf files. */
export function ecfOf(catalogue: string, terms: EcfTerm[]): Buffer {
  const termOf = ({ code, name, parents = {}, attributes = {}, status = 'APPROVED' }: EcfTerm) => {
    const assignments = Object.entries(parents).map(([hierarchy, parent]) =>
      tag('hierarchyAssignment', tag('hierarchyCode', hierarchy), tag('parentCode', parent)),
    );
    const implicit = Object.entries(attributes).map(([attribute, values]) =>
      tag(
        'implicitAttribute',
        tag('attributeCode', attribute),
        tag('attributeValues', ...values.map((value) => tag('attributeValue', value))),
      ),
    );
    return tag(
      'term',
      tag('termDesc', tag('termCode', code), tag('termExtendedName', name)),
      tag('termVersion', tag('version', '1.1'), tag('status', status)),
      tag('hierarchyAssignments', ...assignments),
      tag('implicitAttributes', ...implicit),
    );
  };
  const hierarchies = [...new Set(terms.flatMap(({ parents = {} }) => Object.keys(parents)))];
  const parts = [
    tag('catalogueDesc', tag('code', catalogue)),
    tag('catalogueVersion', tag('version', '2.0')),
    tag(
      'catalogueHierarchies',
      ...hierarchies.map((code) => tag('hierarchy', tag('hierarchyDesc', tag('code', code)))),
    ),
    tag('catalogueTerms', ...terms.map(termOf)),
  ];
  return zipped(tag('message', tag('catalogue', ...parts)));
}

export async function readTable(kind: ReferenceKind, content: string | Uint8Array) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const read = await readReferenceTable(kind, { bytes, mediaType: 'application/octet-stream' });
  const inWords = (findings) => findings.map((finding) => ({ ...finding, message: inEnglish(finding.message) }));
  return { ...read, errors: inWords(read.errors), warnings: inWords(read.warnings) };
}

export async function referenceOf(files: Partial<Record<ReferenceKind, string | Uint8Array>>): Promise<Reference> {
  const reference = {};
  for (const kind of Object.keys(files) as ReferenceKind[]) {
    const { rows, errors } = await readTable(kind, files[kind]!);
    expect(errors).toEqual([]);
    Object.assign(reference, openTable(kind, rows));
  }
  return reference;
}
