import { headerWords } from './header-names.ts';
import { headersOf } from './vocabulary.ts';

/** Words that hint at a field without settling it. They are matched against `headerWords`. */
export const RESEMBLES = {
  lod: /\b(?:l?lo[dqr]|[mp]?[dq]l|rl)\b|detection|quanti[ft]|reporting|nachweis|bestimmungs|检出限|檢出限|定量限/,
  limit:
    /\b(?:limits?|limite|mrls?|ml|mpl|mcl|lmr|max|maximum|threshold|standard|spec|specification|norme?|legal|seuil|criteri\w+|objective|benchmark|mac|trigger)\b|toleran|guideline|permi[st][st]|allow|grenz|höchst|限量|限值|限度|允许|允許|容许|容許|标准|標準|基準|기준/,
  verdict:
    /verdict|complian|conform|exceed|violat|breach|outcome|\b(?:pass|passed|fail|failed|status|decision|evaluation|assessment|results?)\b|(?:above|over) (?:mrl|limit)|判定|结论|結論|合格|超标|超標/,
  value:
    /\b(?:results?|values?|conc|concen|level|amount|found|measured|detected|residues?|reading|content|valeur|valor)\b|concentr|wert|结果|結果|含量|浓度|濃度|残留量|殘留量|测定|实测|值$/,
  unit: /\b(?:units?|uom|einheit)\b|单位$|單位$/,
  qualifier: /\b(?:flags?|qual|qualifier|sign|q)\b/,
};

/** Terms for a legal limit and nothing else, which any word may join: "MRL Canada". */
const LEGAL_TERM =
  /\b(?:mrls?|mpl|mcl|lmr|action (?:level|limit|threshold))\b|toleran|guideline|grenzwert|höchst(?:gehalt|menge)|限量|限值|允许限|容許量|[标標][准準]值|基準値/;
/** These make it something about the limit: "% of MRL", "Guideline year". */
const ABOUT_LIMIT = /%|\b(?:x|times|ratio|percent|share|year|date|code|id|type|status|source|exceed\w*)\b|倍|比/;
const SAYS_ONLY_LIMIT = headersOf(
  'limits?|limite|max|maximum|min|minimum|threshold|standard|spec|specification|norme?|seuil|criteri\\w+|objective|benchmark|mac|trigger|기준',
  'legal|regulatory|permitted|permissible|allowed|allowable|level|residue|upper|lower|high|low|action|eu|epa|fda|who|codex|national',
);

export function namesLimit(header: string): boolean {
  const name = headerWords(header);
  return LEGAL_TERM.test(name) ? !ABOUT_LIMIT.test(name) : SAYS_ONLY_LIMIT(header) && !/result/.test(name);
}

export const RESEMBLES_LOWER = /\b(?:min|minimum|low|lower)\b|最小|最低|下限/;
/** Checks of the laboratory's work or of the sample's state, whose "pass" says nothing of the food. */
export const RESEMBLES_CHECK = /\bq[ac]\b|quality|check|label|packag|condition|temp|arrival|receipt|质控|包装|标签/;
export const RESEMBLES_FAILED = /\bfail(?:ed|ing)\b|non ?complian|violat|不合格|不符合|[违違][规規反]|超[标標]/;
export const namesSecondResult = headersOf(
  'results?|value|replicate|rep|duplicate|dup|repeat|re ?test|confirm\\w*|corrected|second|平行样?|[复複][检檢测測验驗]',
  '[b-e]|值',
);

export const RESEMBLES_ANALYTE =
  /analyt|param|substan|pesticid|contamin|chemical|compound|hazard|residue|organism|\b(?:tests?|item|element)\b|项目|項目|农药|農藥|指标/;
export const RESEMBLES_ID =
  /(?:samp|specimen|probe)\w* ?(?:id|no|nr|num|number|nummer|code|ref|reference|key|pk|identifier)\b|^(?:sample|ref|reference|no)$|(?:样|樣|檢體).*(?:编号|編號|编码|单号)|^编号$|^編號$/;
export const RESEMBLES_DATE = /\b(?:date|datum|fecha|day|year|when|sampled|collected)\b|日期|时间|時間|年度|年份/;
/** Dates in a sample's life other than that of its sampling. */
export const RESEMBLES_OTHER_DATE = /expir|best before|use by|updat|modif|birth|有效期|到期|更新/;

/** Contaminants that commonly get a column each. */
export const COMMON_ANALYTE =
  /^(?:total |inorganic )?(?:lead|cadmium|mercury|arsenic|chromium|nickel|pb|cd|hg|aflatoxins?(?: \w+)?|ochratoxin a|nitrite|nitrate|histamine|salmonella|listeria|e coli|coliforms?|[总總]?[铅鉛镉鎘汞砷铬鉻]|菌落总数|大肠菌群)$/;
