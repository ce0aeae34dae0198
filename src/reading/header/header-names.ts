import { SSD2_SUFFIX } from '../../domain/ssd2/elements.ts';
import { headerKey, indexNames } from '../../text/names.ts';
import { FIELDS, type Field } from '../fields.ts';

const findByName = indexNames(
  Object.fromEntries(Object.entries(FIELDS).map(([field, { headers }]) => [field, headers])) as Record<
    Field,
    readonly string[]
  >,
);

export function findField(header: string) {
  return findByName(header) ?? (SSD2_SUFFIX.test(header) ? findByName(header.replace(SSD2_SUFFIX, '')) : undefined);
}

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
