import { foldText } from '../../text/fold.ts';
import type { Hazard } from './scheme.ts';

const folded = (words: string) => (words ? words.split(/,\s*/).map(foldText) : []);
const hazard = (name: string, severity: number, parts: string, names = ''): Hazard => ({
  name,
  severity,
  names: folded(names),
  parts: folded(parts),
});

/** Model-labelled starting points, not a toxicological assessment. The first match holds; any other analyte has 1. */
export const DEFAULT_HAZARDS: readonly Hazard[] = [
  hazard('labelling', 0.5, 'label, net weight, net content, 标签, 標籤, 标识, 標示, 净含量'),
  hazard(
    'mycotoxin',
    4,
    `aflatoxin, ochratoxin, deoxynivalenol, zearalenone, fumonisin, patulin, 黄曲霉毒素, 黃麴毒素, 赭曲霉毒素,
     脱氧雪腐镰刀菌烯醇, 玉米赤霉烯酮, 展青霉素`,
  ),
  hazard(
    'pathogen',
    4,
    `salmonella, listeria, o157, campylobacter, vibrio, botulin, cronobacter, staphylococc, aeruginosa, shigella, 沙门,
     沙門, 李斯特, 金黄色葡萄球菌, 副溶血, 阪崎, 铜绿假单胞菌, 志贺, 肉毒`,
    'stec, vtec',
  ),
  hazard(
    'banned substance',
    4,
    `melamine, clenbuterol, ractopamine, salbutamol, chloramphenicol, malachite green, nitrofuran, sudan, rhodamine,
     三聚氰胺, 克伦特罗, 莱克多巴胺, 沙丁胺醇, 氯霉素, 孔雀石绿, 呋喃唑酮, 呋喃西林, 呋喃它酮, 呋喃妥因, 苏丹红, 罗丹明, 罂粟碱, 硼砂`,
  ),
  hazard(
    'contaminant',
    2,
    'cadmium, mercury, arsenic, chromium, pyrene, dioxin, nitrosamine, 铅, 鉛, 镉, 鎘, 汞, 砷, 铬, 鉻, 苯并, 亚硝胺',
    'lead, total lead, pb, cd, hg, as, cr',
  ),
  hazard(
    'hygiene indicator',
    0.75,
    'coliform, plate count, colony count, viable count, enterobacteriaceae, 大肠菌群, 菌落总数, 大腸桿菌群, 生菌數',
    'yeast, yeasts, mould, moulds, mold, yeasts and moulds, 霉菌, 酵母, 霉菌和酵母, 霉菌计数',
  ),
  hazard(
    'quality',
    0.5,
    'moisture, acid value, peroxide value, 水分, 酸价, 酸值, 过氧化值, 酒精度, 氨基酸态氮, 总酸, 感官',
    'protein, fat, ash, 蛋白质, 脂肪, 灰分',
  ),
];

export function hazardOf(analyteKey: string, hazards: readonly Hazard[]): Hazard | undefined {
  return hazards.find(
    ({ names, parts }) => names.includes(analyteKey) || parts.some((part) => analyteKey.includes(part)),
  );
}
