import { indexNames } from '../../text/names.ts';

export const ROLES = ['food', 'origin', 'producer', 'sampledIn', 'lot', 'reporter'] as const;
export type Role = (typeof ROLES)[number];

/** The usual names of the attribute that has each role, most specific first. */
export const ROLE_NAMES: Record<Role, string[]> = {
  food: [
    'commodity|product|food name|product name|食品细类|食品次亚类|食品名称|样品名称|产品名称|食品亚类|食品大类|food category',
    'crop|matrix|foodstuff|food item|commodity name|sampMatCode|sampMatCode.base|sampMatCode.base.building|prodCode',
    'crop name|commod|produce|food product|product description|sample matrix|species|product type|lebensmittel|食品名|品目|样品类别',
    'sampMatText|prodText|食品|食品名稱|樣品名稱|檢體名稱|產品名稱|品名|作物|食品品种|food type|food group|食品类别|食品類別|食品分类',
  ],
  origin: [
    'country of origin|country|production province|生产省份|产地|原产地|标称生产企业地址|生产企业地址',
    'origin country|origCountry|產地|原產地|原产国|原產國',
  ],
  producer: [
    'manufacturer|packer|grower|生产企业名称|标称生产企业名称|生产企业',
    'packer / manufacturer|packer / manufacturer / importer|生產企業|製造廠商|生产厂家',
  ],
  sampledIn: ['sampling province|province|抽样省份|被抽样单位所在省份|被抽样单位地址|抽样地区'],
  lot: ['lot no|lot number|lot code|lot id|batch no|batch number|batch code|lotCode|批号|批號|生产批号'],
  reporter: [
    'reported by|reporting body|reporting authority|reporting agency|published by|publisher|regulator|authority|agency',
    '通报单位|通報單位|发布单位|發布單位|公告单位',
  ],
};

export const findRole = indexNames(ROLE_NAMES);
