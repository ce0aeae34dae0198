import type { ResultEntry, SampleEntry } from '../domain/records.ts';

// Everything that a column can mean. Headers, JSON members, mappings, templates, schemas and exports all come from here.

interface Column {
  /** Its usual headers in English, EFSA's SSD2 and SSD1, and Chinese, surest first and separated by `|`. */
  headers: readonly string[];
}

interface StoredField<Entry> extends Column {
  /** Its name in JSON, and in the stored entry. */
  member: keyof Entry;
  description: string;
  /** Text, unless given. A number may have a decimal comma, and a flag is yes or no. */
  kind?: 'number' | 'date' | 'flag';
  /** It is the unit of this other field, and is kept only beside it. */
  unitOf?: keyof Entry;
}

const OF_SAMPLE = {
  sample_id: {
    member: 'id',
    description: 'The sample’s id.',
    headers: [
      'sampId|labSampCode|抽样单编号|抽样单号|抽样编号|抽样编码|抽檢編號|抽樣編號|抽检编号|样品编号|樣品編號|檢體編號|样本编号|样品编码',
      'sample no|sample number|sample #|sample nr|sample code|sample ref|sample reference|sample identifier|specimen id',
      'lab sample id|lab id|lab no|lab number|lab ref|lab reference|laboratory number|inspection id|报告编号|id',
    ],
  },
  sampled_on: {
    member: 'sampledOn',
    description: 'The date of sampling.',
    kind: 'date',
    headers: [
      'sampling date|date of sampling|sample date|date sampled|sampled at|sampled date|sampDate|collection date',
      'date collected|date of collection|collected on|抽样日期|抽樣日期|抽样时间|抽樣時間|采样日期|採樣日期|采样时间|抽检日期',
      '抽檢日期|抽驗日期|抽检时间|inspection date|date of inspection|date|日期',
    ],
  },
  reported_on: {
    member: 'reportedOn',
    description: 'The date on which its results were known.',
    kind: 'date',
    headers: [
      'report date|reporting date|date reported|date of report|reported at|result date|报告日期|報告日期|签发日期|报告签发日期',
    ],
  },
  produced_on: {
    member: 'producedOn',
    description: 'The date of production.',
    kind: 'date',
    headers: [
      'production date|date of production|date produced|manufacturing date|manufacture date|date of manufacture|mfg date',
      '生产日期|生產日期|製造日期|生产日期/批号|生产日期或批号|生产/加工/购进日期|生产(购进)日期|加工日期',
    ],
  },
  shelf_life: { member: 'shelfLife', description: 'Such as `18 months`.', headers: ['保质期|保質期|保存期限'] },
  strategy: {
    member: 'strategy',
    description: '`routine`, `targeted`, `follow-up` or `failures-only`.',
    headers: ['sampling strategy|sampStrategy|progSampStrategy'],
  },
  sample_verdict: {
    member: 'verdict',
    description: 'The verdict on the whole sample.',
    headers: [
      'overall verdict|overall result|sample outcome|sample conclusion|sample compliance|抽检结果|抽檢結果|抽驗結果',
      '抽检结论|检验结论|檢驗結論|样品结论|样品判定|综合判定|綜合判定|监督抽检结论',
    ],
  },
} satisfies Record<string, StoredField<SampleEntry>>;

const OF_RESULT = {
  analyte: {
    member: 'analyte',
    description: 'What was tested for.',
    headers: [
      'analyte name|parameter|parameter name|paramName|substance|determinand|contaminant|pesticide|pesticide name|compound',
      'test item|test parameter|检验项目|檢驗項目|检测项目|檢測項目|检验项目名称|检测项目名称|项目名称|项目|test name|test',
    ],
  },
  value: {
    member: 'value',
    description: 'A number, or the text that the laboratory wrote, such as `<0.005` or `ND`.',
    kind: 'number',
    headers: [
      'resVal|result value|measured value|test result|analytical result|concentration|measurement|residue level',
      'amount found|level found|检测结果|檢測結果|检验结果|檢驗結果|检测值|檢測值|实测值|實測值|测定值|检出值|檢出值',
      '检验值|檢驗值|实测结果|测定结果|final result|reported result|reported value|numeric result|初检结果|初檢結果|result|results|结果|結果',
    ],
  },
  unit: {
    member: 'unit',
    description: 'The value’s unit.',
    headers: [
      'units|resUnit|result unit|result units|value unit|unit of measure|unit of measurement|uom|report unit|reporting unit',
      '结果单位|結果單位|检验结果单位|检测结果单位|计量单位|单位|單位',
    ],
  },
  lod: {
    member: 'lod',
    description: 'The limit of detection.',
    kind: 'number',
    headers: ['resLOD|limit of detection|detection limit|mdl|方法检出限|检出限|檢出限|偵測極限|标准方法检出限'],
  },
  lod_unit: {
    member: 'lodUnit',
    description: 'The unit of `lod`, if it is not the value’s.',
    unitOf: 'lod',
    headers: ['detection limit unit|方法检出限单位|检出限单位|标准方法检出限单位'],
  },
  limit: {
    member: 'limit',
    description: 'A maximum, or text such as `≥3.5` or `0.43~0.96`.',
    kind: 'number',
    headers: [
      'evalLowLimit|resLegalLimit|legal limit|mrl|maximum residue level|maximum residue limit|maximum level|maximum limit',
      'max limit|limit value|regulatory limit|permitted level|tolerance|最大允许限|标准最大允许限|标准值|標準值|标准/法规限值',
      '标准限值|標準限值|限量值|限量|限值|限量标准|限量標準|最大残留限量|容許量|殘留容許量|标准指标|标准要求|技术要求',
      'spec limit|specification limit|eu mrl|codex mrl|epa tolerance|permitted limit|permissible limit|maximum permitted level',
    ],
  },
  limit_unit: {
    member: 'limitUnit',
    description: 'The unit of `limit`, if it is not the value’s.',
    unitOf: 'limit',
    headers: ['limit units|mrl unit|最大允许限单位|标准最大允许限单位|标准值单位|限值单位|限量单位'],
  },
  uncertainty: {
    member: 'uncertainty',
    description: 'An amount, or a percentage such as `50%`.',
    kind: 'number',
    headers: ['measurement uncertainty|expanded uncertainty|resValUncert|不确定度|测量不确定度|不確定度'],
  },
  verdict: {
    member: 'verdict',
    description: 'The legal verdict. Without it, the value is judged against the limit.',
    headers: [
      'evalCode|resEvaluation|result verdict|结果判定|結果判定|单项判定|单项结论|单项评价|判定结果|判定結果|判定|compliance',
      'pass/fail|judgement|judgment|conclusion|是否合格|结论|結論',
    ],
  },
  subsample: {
    member: 'subsample',
    description: 'The subsample, portion, replicate or unit that was tested.',
    headers: [
      'subsample id|subsample no|subsample number|subsample code|labSubSampCode|anPortSeq|sampAnId|replicate|replicate no',
      'replicate number|replicate #|rep|sub|unit #|run|increment|teilprobe|duplicate|sample part|test no',
      'portion|portion no|test portion|aliquot|sample unit|unit no|unit number|子样|子样编号|子樣|平行样|平行样编号',
    ],
  },
  retest: {
    member: 'retest',
    description: 'It is a retest, and stands in place of the first test.',
    kind: 'flag',
    headers: ['is retest|是否复检|是否複檢|复检|複檢'],
  },
  expressed_as: {
    member: 'expressedAs',
    description: 'What the value is expressed on, such as `fat` or `dry matter`.',
    headers: [
      'exprResType|exprRes|expressed on|reported as|result basis|weight basis|reporting basis|expression of result',
    ],
  },
  decision_limit: {
    member: 'decisionLimit',
    description: 'CCα: the result fails from this value up.',
    kind: 'number',
    headers: ['CCalpha|resCCalpha|CCα|CCa|决定限|判定限'],
  },
  part_of_sum: {
    member: 'partOfSum',
    description: 'It is a part of a sum that has its own result.',
    kind: 'flag',
    headers: ['part of a sum|paramType'],
  },
} as const satisfies Record<string, StoredField<ResultEntry>>;

/** Columns that hold a piece of a field, or stand in for one. */
const PARTS = {
  sampled_year: { headers: ['sampY|sampling year'] },
  sampled_month: { headers: ['sampM|sampling month'] },
  sampled_day: { headers: ['sampD|sampling day'] },
  analyte_code: { headers: ['paramCode'] },
  analyte_text: { headers: ['paramText'] },
  failed_analyte: {
    headers: [
      'failed item|failed items|failed parameter|failing parameter|不符合規定項目|违规项目|違反項目',
      '不合格项目|不合格項目|不合格项目名称|不合格项|不符合项目',
    ],
  },
  lower_limit: { headers: ['minimum limit|min limit|最小允许限|标准最小允许限|下限'] },
  upper_limit: { headers: ['evalHighLimit|上限'] },
  loq: { headers: ['resLOQ|limit of quantification|limit of quantitation|reporting limit|定量限|定量極限'] },
  qualifier: { headers: ['result qualifier|operator|sign|符号'] },
  detected: { headers: ['is detected|detect|detect flag|detected flag|detection flag|detection|是否检出|是否檢出'] },
  not_detected: {
    headers: [
      'non detect|is non detect|non detect flag|nd|is nd|nd flag|censored|is censored|below lod|below loq|<LOD|<LOQ',
    ],
  },
  limit_qualifier: { headers: ['limit type|evalLimitType|resLegalLimitType|limit operator|limit sign'] },
  retest_value: { headers: ['retest result|复检结果|複檢結果|複驗結果|复检值|复测结果'] },
  result_type: { headers: ['resType'] },
  qualitative_value: { headers: ['resQualValue'] },
  assessment: { headers: ['resAsses|evalInfo.resAsses'] },
  row_status: { headers: [] },
  row_number: { headers: ['序号|序號|項次|#|no|s/n|s.no|row|row no|serial no'] },
} satisfies Record<string, Column>;

export type SampleField = keyof typeof OF_SAMPLE;
export type ResultField = keyof typeof OF_RESULT;
export type Field = SampleField | ResultField | keyof typeof PARTS;

export const FIELDS: Record<SampleField, StoredField<SampleEntry>> &
  Record<ResultField, StoredField<ResultEntry>> &
  Record<keyof typeof PARTS, Column> = { ...OF_SAMPLE, ...OF_RESULT, ...PARTS };

export const SAMPLE_FIELDS = Object.keys(OF_SAMPLE) as SampleField[];
export const RESULT_FIELDS = Object.keys(OF_RESULT) as ResultField[];
export const NUMBER_FIELDS = RESULT_FIELDS.filter((field) => FIELDS[field].kind === 'number');
export const DATE_FIELDS = SAMPLE_FIELDS.filter((field) => FIELDS[field].kind === 'date');

type Written = Exclude<ResultField, 'analyte' | 'verdict'>;

/** The fields of a result that are stored and shown as they were written. */
export const WRITTEN_FIELDS = RESULT_FIELDS.filter((field) => field !== 'analyte' && field !== 'verdict');

export type WrittenMembers = {
  [Name in Written as (typeof OF_RESULT)[Name]['member']]: NonNullable<
    ResultEntry[(typeof OF_RESULT)[Name]['member']]
  > | null;
};

export type Meaning = Field | 'results' | 'attribute' | 'ignore';
export const MEANINGS = [...Object.keys(FIELDS), 'results', 'attribute', 'ignore'] as Meaning[];

/** Columns and JSON members that Tierwatch adds to the files it writes. They are never stored. */
export const OWN_PREFIX = 'tierwatch_';
export const REASON_NAME = `${OWN_PREFIX}reason`;
export const DEFAULTS_NAME = `${OWN_PREFIX}defaults`;
