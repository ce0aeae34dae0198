// SheetJS writes no fonts, fills, wrapping or frozen rows, so a workbook that people will read is written here.
import AdmZip from 'adm-zip';
import { columnLetter } from '../tables/table.ts';
import { displayWidth, legalSheetName, storedText } from '../tables/write.ts';
import { type Document, HEADER_COLOUR, type Section, type Table, xmlSafe } from './document.ts';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** In characters, and points. */
const WIDTH = { number: 13, leastText: 14, mostText: 70, prose: 120 };
const LINE_HEIGHT = 16;
const PROSE_GAP = 10;
/** Words wrap whole, so a line is seldom full. */
const LINE_FILL = 0.85;

/** As `[number format, font, fill, alignment]`. Formats 164 and 165 are declared below. */
const STYLES = {
  text: [0, 0, 0, 'left'],
  count: [3, 0, 0, 'right'],
  figure: [164, 0, 0, 'right'],
  share: [165, 0, 0, 'right'],
  title: [0, 1, 0, 'left'],
  textHeader: [0, 2, 2, 'left'],
  numberHeader: [0, 2, 2, 'right'],
} as const;
type Style = keyof typeof STYLES;
type Cell = [value: string | number | null, style: Style];

const escaped = (text: string) => xmlSafe(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const font = (more: string, size: number, colour: string) =>
  `<font>${more}<sz val="${size}"/><color rgb="FF${colour}"/><name val="Calibri"/></font>`;

const STYLE_SHEET = `<styleSheet xmlns="${MAIN}">
<numFmts><numFmt numFmtId="164" formatCode="#,##0.0#"/><numFmt numFmtId="165" formatCode="0.0%"/></numFmts>
<fonts>${font('', 11, '000000')}${font('<b/>', 14, HEADER_COLOUR)}${font('<b/>', 11, 'FFFFFF')}</fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FF${HEADER_COLOUR}"/></patternFill></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs>${Object.values(STYLES)
  .map(
    ([format, font, fill, side]) =>
      `<xf numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment horizontal="${side}" vertical="top" wrapText="1"/></xf>`,
  )
  .join('')}</cellXfs></styleSheet>`;

function cellXml([value, style]: Cell, address: string): string {
  const opening = `<c r="${address}" s="${Object.keys(STYLES).indexOf(style)}"`;
  if (value === null) return '';
  if (typeof value === 'number') return `${opening}><v>${value}</v></c>`;
  return `${opening} t="inlineStr"><is><t xml:space="preserve">${escaped(storedText(value))}</t></is></c>`;
}

const linesOf = (text: string, width: number) => Math.max(1, Math.ceil(displayWidth(text) / (width * LINE_FILL)));

/** The `prose` rows each span the sheet. Not every spreadsheet fits a row to its text, so heights are given. */
function sheetXml(prose: Cell[], table: Cell[][], widths: number[]): string {
  const [last, width] = [columnLetter(widths.length - 1), widths.reduce((sum, each) => sum + each)];
  const rows = [...prose.map((cell) => [cell]), ...table].map((cells, index) => {
    const isProse = index < prose.length;
    const lines = cells.map(([value], at) =>
      typeof value === 'string' ? linesOf(value, isProse ? width : widths[at]!) : 1,
    );
    const height = ` ht="${Math.max(...lines) * LINE_HEIGHT + (isProse ? PROSE_GAP : 0)}" customHeight="1"`;
    const content = cells.map((cell, column) => cellXml(cell, columnLetter(column) + (index + 1))).join('');
    return `<row r="${index + 1}"${height}>${content}</row>`;
  });
  const header = prose.length + 1;
  const frozen = `<pane ySplit="${header}" topLeftCell="A${header + 1}" activePane="bottomLeft" state="frozen"/>`;
  const merges = prose.map((_, index) => `<mergeCell ref="A${index + 1}:${last}${index + 1}"/>`).join('');
  return `<worksheet xmlns="${MAIN}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
<sheetViews><sheetView workbookViewId="0">${table.length > 0 ? frozen : ''}</sheetView></sheetViews>
<cols>${widths.map((each, at) => `<col min="${at + 1}" max="${at + 1}" width="${each}" customWidth="1"/>`).join('')}</cols>
<sheetData>${rows.join('')}</sheetData>${widths.length > 1 ? `<mergeCells>${merges}</mergeCells>` : ''}
<pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/></worksheet>`;
}

/** A range takes two columns. */
function cellsOf({ columns, rows }: Table): Cell[][] {
  const header = columns.flatMap((column) =>
    (column.kind === 'range' ? column.ends : [column.header]).map(
      (text): Cell => [text, column.kind === 'text' ? 'textHeader' : 'numberHeader'],
    ),
  );
  const body = rows.map((row) =>
    columns.flatMap(({ kind }, index): Cell[] =>
      kind === 'range'
        ? [0, 1].map((end) => [(row[index] as number[] | null)?.[end] ?? null, 'share'])
        : [[row[index] as Cell[0], kind]],
    ),
  );
  return [header, ...body];
}

function sectionXml({ title, paragraphs, table }: Section): string {
  const prose = [[title, 'title'] as Cell, ...paragraphs.map((text): Cell => [text, 'text'])];
  if (!table) return sheetXml(prose, [], [WIDTH.prose]);
  const cells = cellsOf(table);
  const widths = cells[0]!.map(([, style], column) => {
    if (style !== 'textHeader') return WIDTH.number;
    const longest = cells.reduce((most, row) => Math.max(most, displayWidth(String(row[column]![0]))), WIDTH.leastText);
    return Math.min(WIDTH.mostText, Math.ceil(longest / LINE_FILL) + 1);
  });
  return sheetXml(prose, cells, widths);
}

/** A sheet for each section, with every row and column of its table. The first also has the document's title. */
export function writeWorkbook({ title, subtitle, sections }: Document): Uint8Array {
  const zip = new AdmZip();
  const add = (name: string, xml: string) =>
    zip.addFile(name, Buffer.from(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`));
  const each = (xmlOf: (number: number, section: Section) => string) =>
    sections.map((section, index) => xmlOf(index + 1, section)).join('');
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const relations = (xml: string) => `<Relationships xmlns="${PACKAGE}/relationships">${xml}</Relationships>`;
  const part = (name: string, type: string) =>
    `<Override PartName="/xl/${name}.xml" ContentType="${CONTENT}.${type}+xml"/>`;

  add(
    '[Content_Types].xml',
    `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${part('workbook', 'sheet.main')}${part('styles', 'styles')}${each((number) => part(`worksheets/sheet${number}`, 'worksheet'))}</Types>`,
  );
  add('_rels/.rels', relations(relation('workbook', 'officeDocument', 'xl/workbook.xml')));
  const sheets = each(
    (number, { title }) => `<sheet name="${escaped(legalSheetName(title))}" sheetId="${number}" r:id="rId${number}"/>`,
  );
  add(
    'xl/workbook.xml',
    `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${sheets}</sheets></workbook>`,
  );
  const links = each((number) => relation(`rId${number}`, 'worksheet', `worksheets/sheet${number}.xml`));
  add('xl/_rels/workbook.xml.rels', relations(links + relation('styles', 'styles', 'styles.xml')));
  add('xl/styles.xml', STYLE_SHEET);
  for (const [index, section] of sections.entries()) {
    const titled = index === 0 ? { ...section, title, paragraphs: [...subtitle, ...section.paragraphs] } : section;
    add(`xl/worksheets/sheet${index + 1}.xml`, sectionXml(titled));
  }
  return zip.toBuffer();
}
