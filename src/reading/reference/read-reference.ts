import type { ReferenceKind, ReferenceRows } from '../../domain/reference/tables.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { say } from '../../messages/index.ts';
import { FindingList } from '../findings.ts';
import { findingOfFileError, openUpload } from '../open-upload.ts';
import type { Upload } from '../reading.ts';
import type { Findings } from './columns.ts';
import { readDoses } from './doses.ts';
import { readEcf } from './ecf.ts';
import { readPortions } from './portions.ts';
import { linkTerms, readTerms } from './terms.ts';

const READERS = { doses: readDoses, portions: readPortions, foods: readTerms, analytes: readTerms };
const EFSA_KINDS = new Map([
  ['MTX', 'foods'],
  ['MATRIX', 'foods'],
  ['PARAM', 'analytes'],
]);

interface Content {
  rows: ReferenceRows[ReferenceKind];
  /** The publisher's own name for this version. */
  edition: string | null;
}

async function readContent(
  kind: ReferenceKind,
  upload: Upload & { bytes: Uint8Array },
  charset: string | undefined,
  findings: Findings,
): Promise<Content> {
  const ecf = await readEcf(upload.bytes);
  if (ecf) {
    if (!ecf.code) throw new FileError('unsupported-media-type', say('reference-not-a-table'));
    if (EFSA_KINDS.get(ecf.code) !== kind)
      throw new FileError('wrong-catalogue', say('reference-wrong-catalogue', { catalogue: ecf.code }));
    return { rows: linkTerms(ecf.terms, findings), edition: `${ecf.code} ${ecf.version}`.trim() };
  }
  const opened = openUpload(upload, { charset, settings: {} }, findings.warnings);
  if (!('tables' in opened)) throw new FileError('unsupported-media-type', say('reference-not-a-table'));
  return { rows: READERS[kind](opened.tables, findings), edition: null };
}

/** The rows mean nothing if there are errors. */
export async function readReferenceTable(
  kind: ReferenceKind,
  upload: Upload & { bytes: Uint8Array },
  charset?: string,
) {
  const findings = { errors: new FindingList(), warnings: new FindingList() };
  const content = await readContent(kind, upload, charset, findings).catch((error: unknown): Content => {
    findings.errors.add(findingOfFileError(error));
    return { rows: [], edition: null };
  });
  const errors = findings.errors.toArray();
  if (errors.length === 0 && content.rows.length === 0)
    errors.push({ code: 'no-records', message: say('reference-no-rows') });
  return { ...content, errors, warnings: findings.warnings.toArray() };
}
