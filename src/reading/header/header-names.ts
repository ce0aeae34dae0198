import { headerKey, indexNames } from '../../text/names.ts';
import type { Field } from '../fields.ts';

/** The usual names of each field in English, EFSA's SSD2 and SSD1, and Chinese, surest first. */
export const FIELD_NAMES: Record<Field | 'row_number', string[]> = {
  sample_id: [
    'sampId|labSampCode|抽样单编号|抽样单号|抽样编号|抽样编码|抽檢編號|抽樣編號|抽检编号|样品编号|樣品編號|檢體編號|样本编号|样品编码',
    'sample no|sample number|sample #|sample nr|sample code|sample ref|sample reference|sample identifier|specimen id',
    'lab sample id|lab id|lab no|lab number|lab ref|lab reference|laboratory number|inspection id|报告编号|id',
  ],
  sampled_on: [
    'sampling date|date of sampling|sample date|date sampled|sampled at|sampled date|sampDate|collection date',
    'date collected|date of collection|collected on|抽样日期|抽樣日期|抽样时间|抽樣時間|采样日期|採樣日期|采样时间|抽检日期',
    '抽檢日期|抽驗日期|抽检时间|inspection date|date of inspection|date|日期',
  ],
  reported_on: [
    'report date|reporting date|date reported|date of report|reported at|result date|报告日期|報告日期|签发日期|报告签发日期',
  ],
  produced_on: [
    'production date|date of production|date produced|manufacturing date|manufacture date|date of manufacture|mfg date',
    '生产日期|生產日期|製造日期|生产日期/批号|生产日期或批号|生产/加工/购进日期|生产(购进)日期|加工日期',
  ],
  shelf_life: ['保质期|保質期|保存期限'],
  strategy: ['sampling strategy|sampStrategy|progSampStrategy'],
  sample_verdict: [
    'overall verdict|overall result|sample outcome|sample conclusion|sample compliance|抽检结果|抽檢結果|抽驗結果',
    '抽检结论|检验结论|檢驗結論|样品结论|样品判定|综合判定|綜合判定|监督抽检结论',
  ],
  analyte: [
    'analyte name|paramText|parameter|parameter name|substance|determinand|contaminant|pesticide|pesticide name|compound',
    'test item|test parameter|检验项目|檢驗項目|检测项目|檢測項目|检验项目名称|检测项目名称|项目名称|项目|test name|test',
  ],
  value: [
    'resVal|result value|measured value|test result|analytical result|concentration|measurement|residue level',
    'amount found|level found|检测结果|檢測結果|检验结果|檢驗結果|检测值|檢測值|实测值|實測值|测定值|检出值|檢出值',
    '检验值|檢驗值|实测结果|测定结果|final result|reported result|reported value|numeric result|初检结果|初檢結果|result|results|结果|結果',
  ],
  unit: [
    'units|resUnit|result unit|result units|value unit|unit of measure|unit of measurement|uom|report unit|reporting unit|结果单位|結果單位|检验结果单位|检测结果单位|计量单位|单位|單位',
  ],
  lod: ['resLOD|limit of detection|detection limit|mdl|方法检出限|检出限|檢出限|偵測極限|标准方法检出限'],
  lod_unit: ['detection limit unit|方法检出限单位|检出限单位|标准方法检出限单位'],
  limit: [
    'evalLowLimit|resLegalLimit|legal limit|mrl|maximum residue level|maximum residue limit|maximum level|maximum limit',
    'max limit|limit value|regulatory limit|permitted level|tolerance|最大允许限|标准最大允许限|标准值|標準值|标准/法规限值',
    '标准限值|標準限值|限量值|限量|限值|限量标准|限量標準|最大残留限量|容許量|殘留容許量|标准指标|标准要求|技术要求',
    'spec limit|specification limit|eu mrl|codex mrl|epa tolerance|permitted limit|permissible limit|maximum permitted level',
  ],
  limit_unit: ['limit units|mrl unit|最大允许限单位|标准最大允许限单位|标准值单位|限值单位|限量单位'],
  uncertainty: ['measurement uncertainty|expanded uncertainty|resValUncert|不确定度|测量不确定度|不確定度'],
  verdict: [
    'evalCode|resEvaluation|result verdict|结果判定|結果判定|单项判定|单项结论|单项评价|判定结果|判定結果|判定|compliance',
    'pass/fail|judgement|judgment|conclusion|是否合格|结论|結論',
  ],
  sampled_year: ['sampY|sampling year'],
  sampled_month: ['sampM|sampling month'],
  sampled_day: ['sampD|sampling day'],
  analyte_code: ['paramCode|paramCode.base.param'],
  failed_analyte: [
    'failed item|failed items|failed parameter|不合格项目|不合格項目|不合格项目名称|不合格项|不符合项目',
  ],
  lower_limit: ['minimum limit|min limit|最小允许限|标准最小允许限|下限'],
  upper_limit: ['evalHighLimit|上限'],
  loq: ['resLOQ|limit of quantification|limit of quantitation|reporting limit|定量限|定量極限'],
  qualifier: ['result qualifier|operator|sign|符号'],
  limit_qualifier: ['limit type|limit operator|limit sign'],
  retest_value: ['retest|retest result|复检结果|複檢結果|複驗結果|复检值|复测结果'],
  result_type: ['resType'],
  qualitative_value: ['resQualValue'],
  assessment: ['resAsses|evalInfo.resAsses'],
  row_number: ['序号|序號|項次|#|no|s/n|s.no|row|row no|serial no'],
};

export const findField = indexNames(FIELD_NAMES);

/** Under these headers, yes is a pass and no a failure. */
export function asksIfPassed(header: string): boolean {
  return /^(?:是否合格|是否符合|(?:is)?compliant|complies|compliance|conforms|pass|passed)$/.test(headerKey(header));
}

/** Headers whose cells may rightly differ between the results of one sample. */
export const PER_RESULT_HEADER =
  /method|technique|remark|comment|\b(?:notes?|cas|tests?|tested|lab|ratio|flag|mrl|limit|lo[dq])\b|analy[stz]|laborator|instrument|recovery|qualifier|result|pesticid|contamin|residue|chemical|substance|param|hazard|^(?:res|an|eval|expr|accred|act) |^id$|方法|依据|依據|备注|備註|说明|說明|检验|檢驗|检测|檢測|项目|項目|标准|標準|仪器/;

/** Headers whose digits name a thing rather than measure it. */
export const CODE_HEADER =
  /licen[cs]e|permit|post ?code|postal|\bzip|phone|\btel\b|\b(?:id|code|no|nr|ref|lot|batch|barcode|gtin|ean|upc|sku|fips|ward|district)\b|(?<!^)\bnumber$|编号|編號|编码|編碼|代码|代碼|批号|批號|条码|條碼|邮编|郵遞|证号|證號|许可证|电话|電話|号$|號$/;

/** `labSampleId` and `LAB_SAMPLE_ID` as `lab sample id`, for matching whole words. */
export function headerWords(header: string): string {
  return header
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .trim()
    .toLowerCase();
}
