/** Words that hint at a field without settling it. They are matched against `headerWords`. */
export const RESEMBLES = {
  lod: /\blo[dq]\b|detection|quantif|检出限|檢出限|定量限/,
  limit:
    /\b(?:limits?|limite|mrls?|ml|mpl|lmr|max|maximum|threshold|standard|spec|specification|norm|legal)\b|toleran|permi[st][st]|allow|grenz|höchst|限量|限值|限度|允许|允許|容許|标准|標準/,
  verdict:
    /verdict|complian|conform|exceed|violat|breach|outcome|\b(?:pass|passed|fail|failed|status|decision|evaluation|assessment|results?)\b|(?:above|over) (?:mrl|limit)|判定|结论|結論|合格|超标|超標/,
  value:
    /\b(?:results?|values?|conc|concen|level|amount|found|measured|detected|residues?|reading|content|valeur|valor)\b|concentr|wert|结果|結果|含量|浓度|濃度|残留量|殘留量|测定|实测|值$/,
  unit: /\b(?:units?|uom|einheit)\b|单位$|單位$/,
};

export const RESEMBLES_ANALYTE =
  /analyt|param|substan|pesticid|contamin|chemical|compound|hazard|residue|organism|\b(?:tests?|item|element)\b|项目|項目|农药|農藥|指标/;
export const RESEMBLES_ID =
  /(?:sample|specimen|probe)\w* ?(?:id|no|nr|num|number|nummer|code|ref|reference|key|pk)\b|^(?:sample|ref|reference|no)$|(?:样|樣|檢體).*(?:编号|編號|编码|单号)|^编号$|^編號$/;
export const RESEMBLES_DATE = /\b(?:date|datum|fecha|day|year|when|sampled|collected)\b|日期|时间|時間|年度|年份/;

/** Contaminants that commonly get a column each. */
export const COMMON_ANALYTE =
  /^(?:total |inorganic )?(?:lead|cadmium|mercury|arsenic|chromium|nickel|pb|cd|hg|aflatoxins?(?: \w+)?|ochratoxin a|nitrite|nitrate|histamine|salmonella|listeria|e coli|coliforms?|[总總]?[铅鉛镉鎘汞砷铬鉻]|菌落总数|大肠菌群)$/;
