import { utils, write } from '@e965/xlsx';
import iconv from 'iconv-lite';
import { toCsv } from '../data/rows.mjs';
import { HEADER } from '../data/synthetic.mjs';

const XLSX = { 'content-type': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };
const ROWS_BETWEEN_BLANKS = 50;

const ENGLISH = {
  title: ['Residue monitoring (synthetic records)', 'Printed 31/01/2024'],
  headers: {
    sample_id: 'Sample No.',
    sampled_on: 'Date of sampling',
    analyte: 'Pesticide',
    value: 'Result',
    unit: 'Units',
    lod: 'Limit of detection',
    limit: 'MRL',
    verdict: 'Compliance',
  },
};
const CHINESE = {
  title: ['农药残留监测结果（合成数据）', '打印日期：2024年1月31日'],
  headers: {
    sample_id: '抽样单编号',
    sampled_on: '抽样日期',
    analyte: '检验项目',
    value: '检验结果',
    unit: '结果单位',
    lod: '方法检出限',
    limit: '标准值',
    verdict: '结果判定',
  },
};

function respell(cell) {
  return String(cell)
    .replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3/$2/$1')
    .replace(/^(<?\d+)\.(\d+)$/, '$1,$2');
}

function untidyText(rows, { title, headers }) {
  const blank = HEADER.map(() => '');
  const lines = [
    ...title.map((text) => blank.with(0, text)),
    blank,
    HEADER.map((name) => headers[name] ?? name),
    ...rows.flatMap((row, at) => ((at + 1) % ROWS_BETWEEN_BLANKS ? [row.map(respell)] : [row.map(respell), blank])),
  ];
  return String(toCsv(lines, { delimiter: ';' }));
}

function workbook(rows) {
  const cells = [HEADER, ...rows].map((row) => row.map((cell) => (cell === '' ? null : cell)));
  const book = utils.book_new(utils.aoa_to_sheet(cells, { dense: true }), 'Results');
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true, bookSST: true });
}

/** The same records in each form. The others are compared with the first. */
export function formsOf(rows) {
  return [
    { name: 'Clean CSV', bytes: toCsv([HEADER, ...rows]) },
    { name: 'Untidy CSV, UTF-8 with a BOM', bytes: Buffer.from(`\uFEFF${untidyText(rows, ENGLISH)}`) },
    { name: 'Untidy CSV, GBK', bytes: iconv.encode(untidyText(rows, CHINESE), 'gbk') },
    { name: 'Clean XLSX', bytes: workbook(rows), headers: XLSX },
  ];
}
