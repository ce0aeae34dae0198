import type { Dose } from '../../domain/reference/tables.ts';
import type { Table } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { foldText, plainForms } from '../../text/fold.ts';
import { type Findings, type Layout, LONGEST_NAME, type Row, rowsOf } from './columns.ts';

/** A header may go on with a unit, which is read from it. */
const WITH_UNIT = '(?:value)?(?:in)?(?:(?:[mμunp]?g|microg|mcg|毫克|微克).*)?$';
const SOURCE = /^(?:source(?:year)?|来源)$/;
const HEADERS = {
  substance:
    /^(?:(?:active)?substance|analyte|pesticide|compound|chemical|)(?:name)?(?<=.)$|^(?:物质|农药|农药名称|名称|检验项目|项目)$/,
  cas: /^cas(?:number|no|rn|号)?$/,
  status: /^(?:status|approv|批准|状态)/,
  adi: new RegExp(`^(?:adi|acceptabledailyintake(?:adi)?|每日允许摄入量(?:adi)?)${WITH_UNIT}`),
  arfd: new RegExp(`^(?:arfd|acutereferencedose(?:arfd)?|急性参考剂量(?:arfd)?)${WITH_UNIT}`),
  unit: /^(?:units?|单位)$/,
  adiUnit: /^adi(?:units?|单位)$/,
  arfdUnit: /^arfd(?:units?|单位)$/,
  source: SOURCE,
  arfdSource: SOURCE,
};
type Field = keyof typeof HEADERS;
const LAYOUT: Layout<Field> = {
  headers: HEADERS,
  // The EU's export has a source after each dose.
  after: { arfdSource: 'arfd' },
  required: [['substance'], ['adi', 'arfd']],
  expected: ['substance', 'adi', 'arfd'],
};

const NO_DOSE =
  /^(?:not? ?(?:applicable|necessary|needed|required|set|established|allocated|specified|available)\b.*|unnecessary|none|n\.? ?n\.?|无|不需要|无需制定|未制定)$/i;
const IN_MG: Record<string, number> = {
  g: 1e3,
  mg: 1,
  毫克: 1,
  μg: 1e-3,
  ug: 1e-3,
  mcg: 1e-3,
  microg: 1e-3,
  微克: 1e-3,
  ng: 1e-6,
  pg: 1e-9,
};
/** For each kg of body weight, and perhaps each day. A weekly dose is no ADI. */
const UNIT = new RegExp(
  `^(${Object.keys(IN_MG).join('|')})(?:per)?(?:kg|千克)(?:1)?(?:bw|bodyweight|体重)?(?:per)?(?:d|day|天|日)?1?$`,
);
const APPROVED = /^(?:approved|authori[sz]ed|registered|yes|y|true|1|是|已?批准)$/;
const NOT_APPROVED =
  /^(?:no[nt]-?(?:approved|authori[sz]ed|registered|renewed)|pending|banned|withdrawn|expired|no|n|false|0|否|未批准|禁用)$/;

const unitInHeader = (header: string) =>
  /(?<![a-z])(?:[mμunp]?g|microg|mcg|毫克|微克)(?![a-oq-z]).*/i.exec(plainForms(header))?.[0];

/** The cell's own unit, then its row's, then its header's, and else the usual one. The EU's export has `None` for none. */
function unitOf(row: Row<Field>, field: 'adi' | 'arfd', inCell: string): string {
  const units = [
    inCell === 'None' ? '' : inCell,
    row.text(`${field}Unit`),
    row.text('unit'),
    unitInHeader(row.header(field)),
  ];
  return units.find(Boolean) ?? 'mg/kg';
}

function readOneDose(row: Row<Field>, field: 'adi' | 'arfd', text: string): number | undefined {
  // JMPR writes an ADI as a range from zero.
  const figure = row.figure(field, plainForms(text).replace(/^0 ?[-~] ?(?=\d)/, ''));
  if (!figure?.size) return row.report('errors', field, 'unreadable-value', say('reference-not-a-dose', { text }));
  const unit = unitOf(row, field, figure.rest);
  const [, mass] = UNIT.exec(foldText(unit).replace(/[^\p{L}\d]/gu, '')) ?? [];
  if (!mass) return row.report('errors', field, 'unknown-unit', say('reference-dose-unit', { unit }));
  return Number((figure.size * IN_MG[mass]!).toPrecision(12));
}

function lowest(doses: (number | undefined)[]): number | undefined {
  const given = doses.filter((dose) => dose !== undefined);
  return given.length > 0 ? Math.min(...given) : undefined;
}

/** The EU's export lists several doses in a cell, with bars between. */
function readDose(row: Row<Field>, field: 'adi' | 'arfd'): number | undefined {
  const texts = row
    .text(field)
    .split('|')
    .map((text) => text.trim());
  return lowest(texts.filter((text) => text && !NO_DOSE.test(text)).map((text) => readOneDose(row, field, text)));
}

function readApproval(row: Row<Field>): boolean | undefined {
  const text = row.text('status');
  if (APPROVED.test(foldText(text))) return true;
  if (NOT_APPROVED.test(foldText(text))) return false;
  return text ? row.report('errors', 'status', 'unreadable-value', say('reference-not-a-status', { text })) : undefined;
}

/** Reads the EU Pesticides Database's export of active substances, or a plain table. */
export function readDoses(tables: Table[], findings: Findings): Dose[] {
  const doses = new Map<string, Dose>();
  for (const row of rowsOf(tables, LAYOUT, findings)) {
    const substance = row.text('substance');
    if (!substance) {
      row.report('errors', 'substance', 'missing-value', say('reference-empty-cell'));
      continue;
    }
    const arfd = readDose(row, 'arfd');
    const dose: Dose = {
      substance,
      cas: /^\d{2,7}-\d\d-\d$/.exec(row.text('cas'))?.[0],
      approved: readApproval(row),
      adi: readDose(row, 'adi'),
      arfd,
      source: (arfd && row.text('arfdSource')) || row.text('source') || undefined,
    };
    const earlier = doses.get(foldText(substance));
    if (earlier) {
      row.report('warnings', 'substance', 'repeated-row', say('reference-repeated-substance', { substance }));
      earlier.adi = lowest([earlier.adi, dose.adi]);
      earlier.arfd = lowest([earlier.arfd, dose.arfd]);
      earlier.approved = dose.approved === false ? false : (earlier.approved ?? dose.approved);
      earlier.source =
        [...new Set([earlier.source, dose.source])].filter(Boolean).join('; ').slice(0, LONGEST_NAME) || undefined;
    } else doses.set(foldText(substance), dose);
  }
  return [...doses.values()];
}
