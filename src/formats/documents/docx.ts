import {
  AlignmentType,
  BorderStyle,
  Document as File,
  Footer,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
  Table as WordTable,
} from 'docx';
import { ChartRun } from 'docx/charts';
import { type Chart, type Column, type Document, HEADER_COLOUR, type Table, type Value, xmlSafe } from './document.ts';

/** In twentieths of a point, for A4. */
const MARGIN = 1000;
const TEXT_WIDTH = 11_906 - 2 * MARGIN;
const WIDTHS = { count: 960, figure: 1050, share: 960, range: 1200 };
/** In pixels. */
const CHART = { width: 650, height: 270, frame: 100, bar: 22 };
const LONGEST_LABEL = 32;

const FONT = { ascii: 'Arial', hAnsi: 'Arial', cs: 'Arial', eastAsia: 'Microsoft YaHei' };
const NO_LINE = { style: BorderStyle.NONE, size: 0, color: 'auto' };
const LINE = { style: BorderStyle.SINGLE, size: 4, color: 'D0D5DD' };

const percent = (share: number) => (100 * share).toFixed(1);

function textOf(value: Value, { kind }: Column): string {
  if (value === null) return '–';
  if (typeof value === 'string') return xmlSafe(value);
  if (typeof value === 'object') return `${value.map(percent).join('–')}%`;
  if (kind === 'share') return `${percent(value)}%`;
  return value.toLocaleString('en', kind === 'figure' ? { maximumSignificantDigits: 3 } : {});
}

function widthsOf(columns: Column[]): number[] {
  const fixed = columns.reduce((sum, { kind }) => sum + (kind === 'text' ? 0 : WIDTHS[kind]), 0);
  const weights = columns.reduce((sum, { kind, weight = 1 }) => sum + (kind === 'text' ? weight : 0), 0);
  return columns.map(({ kind, weight = 1 }) =>
    kind === 'text' ? Math.floor(((TEXT_WIDTH - fixed) * weight) / weights) : WIDTHS[kind],
  );
}

function tableOf({ columns, rows, excerpt }: Table): (WordTable | Paragraph)[] {
  const onPaper = <Item>(items: Item[]) => items.filter((_, index) => !columns[index]!.workbookOnly);
  const shown = onPaper(columns);
  const widths = widthsOf(shown);
  const rowOf = (texts: string[], isHeader: boolean) =>
    new TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: texts.map((text, index) => {
        const alignment = shown[index]!.kind === 'text' ? AlignmentType.LEFT : AlignmentType.RIGHT;
        return new TableCell({
          width: { size: widths[index]!, type: WidthType.DXA },
          shading: isHeader ? { fill: HEADER_COLOUR } : undefined,
          verticalAlign: isHeader ? 'bottom' : 'top',
          children: [new Paragraph({ text, alignment, style: isHeader ? 'TableHeading' : 'TableText' })],
        });
      }),
    });
  const body = rows.slice(0, excerpt?.rows).map((row) => onPaper(row).map((value, at) => textOf(value, shown[at]!)));
  const table = new WordTable({
    layout: TableLayoutType.FIXED,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: widths,
    margins: { top: 30, bottom: 30, left: 60, right: 60 },
    borders: {
      top: LINE,
      bottom: LINE,
      insideHorizontal: LINE,
      left: NO_LINE,
      right: NO_LINE,
      insideVertical: NO_LINE,
    },
    rows: [
      rowOf(
        shown.map(({ header }) => header),
        true,
      ),
      ...body.map((texts) => rowOf(texts, false)),
    ],
  });
  return excerpt && rows.length > excerpt.rows
    ? [table, new Paragraph({ text: excerpt.note, style: 'Note' })]
    : [table];
}

/** Word's own kind of chart, so that its data can be edited. */
function chartOf({ kind, title, categories, series }: Chart): Paragraph {
  const isBar = kind === 'bar';
  const chart = new ChartRun({
    type: kind,
    title: { text: title, font: { size: 10, bold: true } },
    stacking: 'stacked',
    categories: categories.map((name) =>
      xmlSafe(name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name),
    ),
    series: series.map(({ name, colour, values }) => ({ name, color: colour, values })),
    categoryAxis: { reverseOrder: isBar },
    valueAxis: { minimum: 0, numberFormat: '#,##0' },
    transformation: { width: CHART.width, height: isBar ? CHART.frame + CHART.bar * categories.length : CHART.height },
  });
  return new Paragraph({ children: [chart], spacing: { after: 160 } });
}

export async function writeDocx({ title, subtitle, footer, language, sections }: Document): Promise<Uint8Array> {
  const heading = (size: number) => ({ font: FONT, size, bold: true, color: HEADER_COLOUR });
  const style = (id: string, run: object, paragraph: object) => ({ id, name: id, run, paragraph });
  const inTable = { spacing: { before: 0, after: 0 } };
  const pageNumber = new TextRun({ children: [`${xmlSafe(footer)} · `, PageNumber.CURRENT] });
  const file = new File({
    title: xmlSafe(title),
    creator: 'Tierwatch',
    lastModifiedBy: 'Tierwatch',
    styles: {
      default: {
        document: {
          run: {
            font: FONT,
            size: 20,
            language: { value: 'en-GB', eastAsia: language === 'zh' ? 'zh-CN' : undefined },
          },
          paragraph: { spacing: { after: 120 } },
        },
        title: { run: heading(44), paragraph: { spacing: { after: 120 } } },
        heading1: { run: heading(28), paragraph: { keepNext: true, spacing: { before: 360, after: 120 } } },
      },
      paragraphStyles: [
        style('Subtitle', { size: 22, color: '555555' }, { spacing: { after: 40 } }),
        style('Note', { size: 17, color: '555555' }, { spacing: { before: 80 } }),
        style('TableText', { size: 17 }, inTable),
        style('TableHeading', { size: 15, bold: true, color: 'FFFFFF' }, { ...inTable, keepNext: true }),
      ],
    },
    sections: [
      {
        properties: { page: { margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, footer: 450 } } },
        footers: { default: new Footer({ children: [new Paragraph({ style: 'Note', children: [pageNumber] })] }) },
        children: [
          new Paragraph({ text: xmlSafe(title), heading: HeadingLevel.TITLE }),
          ...subtitle.map((line) => new Paragraph({ text: xmlSafe(line), style: 'Subtitle' })),
          ...sections.flatMap(({ title, paragraphs, chart, table }) => [
            new Paragraph({ text: title, heading: HeadingLevel.HEADING_1 }),
            ...paragraphs.map((text) => new Paragraph({ text: xmlSafe(text), keepNext: Boolean(chart ?? table) })),
            ...(chart ? [chartOf(chart)] : []),
            ...(table ? tableOf(table) : []),
          ]),
        ],
      },
    ],
  });
  return Packer.toBuffer(file);
}
