export const WHOLE_WEIGHT = 'whole weight';
export const FAT = 'fat';

/** What an amount can be a share of: its name, then its spellings. The B codes are SSD2's. */
export const MATRICES: readonly (readonly [name: string, ...spellings: string[]])[] = [
  [
    WHOLE_WEIGHT,
    'B001A|B015A|ww|w.w.|fw|f.w.|wb|wet|wet weight|wet wt|wet mass|fresh weight|fresh wt|fresh matter|whole weight',
    'whole product|product|edible portion|as is|as received|as sold|Frischgewicht|Frischmasse|poids frais|peso fresco',
    '湿重|濕重|湿基|濕基|鲜重|鮮重|鲜样|鮮樣|鲜品|鮮品|可食部分|湿重量',
  ],
  [
    'dry matter',
    'B002A|dw|d.w.|dm|d.m.|db|d.b.|dry|dry weight|dry wt|dry matter|dry mass|dry substance|dry solids|TS|TM',
    'Trockenmasse|Trockensubstanz|Trockengewicht|matière sèche|poids sec|materia seca|peso seco|sostanza secca|droge stof',
    '干重|乾重|干基|乾基|干样|乾樣|干样品|乾樣品|干品|乾品|干物质|乾物質|干燥品|乾燥品|乾物|乾燥重量|乾重量',
  ],
  [
    FAT,
    'B003A|fat|fat weight|lipid|lipids|lipid weight|lw|l.w.|Fett|matière grasse|graisse|grasa|grasso|vet',
    '脂肪|油脂|脂重|脂肪基|脂質|脂肪重量',
  ],
  ['88% dry matter', 'B004A|88% dry matter|88% dm|12% moisture|88%干物质'],
  ['40% dry matter', 'B005A|40% dry matter|40% dm'],
  [
    'pure alcohol',
    'B006A|pure alcohol|absolute alcohol|100% vol. alcohol|100% alcohol|100%酒精度|100%酒精|纯酒精|純酒精',
  ],
  ['ready to eat', 'B007A|reconstituted|reconstituted product|as consumed|ready to eat|即食状态|即食狀態'],
  ['solid product', '固态产品|固態產品|粉状产品|粉狀產品'],
  ['protein', 'B014A|protein|蛋白质|蛋白質'],
];

/** SSD2's code for "no basis applies". */
export const NO_BASIS = 'B016A';

/** Substances that an amount can be expressed as: the formula, then other spellings. */
export const FORMS: readonly string[] = [
  'N|nitrogen|NO3-N|NO2-N|NH3-N|NH4-N|Stickstoff|azote|氮|窒素',
  'NO3|nitrate|nitrate ion|Nitrat|硝酸根|硝酸根离子|硝酸根離子|硝酸盐|硝酸鹽|硝酸イオン',
  'NO2|nitrite|nitrite ion|Nitrit|亚硝酸根|亞硝酸根|亚硝酸盐|亞硝酸鹽|亜硝酸根|亜硝酸イオン',
  'NaNO2|sodium nitrite|Natriumnitrit|亚硝酸钠|亞硝酸鈉|亜硝酸ナトリウム',
  'NaNO3|sodium nitrate|Natriumnitrat|硝酸钠|硝酸鈉|硝酸ナトリウム',
  'KNO2|potassium nitrite|亚硝酸钾|亞硝酸鉀',
  'KNO3|potassium nitrate|硝酸钾|硝酸鉀',
  'NH3|ammonia|氨',
  'NH4|ammonium|铵|銨',
  'P|phosphorus|PO4-P|Phosphor|磷|リン',
  'P2O5|phosphorus pentoxide|五氧化二磷',
  'PO4|phosphate|Phosphat|磷酸根|磷酸盐|磷酸鹽',
  'S|sulfur|sulphur|SO4-S|硫',
  'SO2|sulfur dioxide|sulphur dioxide|二氧化硫|二酸化硫黄',
  'SO4|sulfate|sulphate|硫酸根',
  'Na|sodium|钠|鈉',
  'Cl|chloride|氯',
  'NaCl|sodium chloride|salt|氯化钠|氯化鈉|食盐|食鹽',
  'Ca|calcium|钙|鈣',
  'CaO|氧化钙|氧化鈣',
  'CaCO3|calcium carbonate|碳酸钙|碳酸鈣',
  'CS2|carbon disulfide|carbon disulphide|二硫化碳',
  'O2|oxygen',
  'TEQ|WHO-TEQ|WHO-PCDD/F-TEQ|WHO-PCDD/F-PCB-TEQ',
];

/** For each element, the grams of each form that hold one mole of it, from IUPAC's standard atomic weights. */
export const GRAMS_PER_MOLE: readonly Readonly<Record<string, string>>[] = [
  {
    N: '14.007',
    NO2: '46.005',
    NO3: '62.004',
    NaNO2: '68.995',
    NaNO3: '84.994',
    KNO2: '85.103',
    KNO3: '101.102',
    NH3: '17.031',
    NH4: '18.039',
  },
  { P: '30.974', P2O5: '70.9715', PO4: '94.970' },
  { S: '32.06', SO2: '64.058', SO4: '96.056' },
  { Na: '22.990', NaCl: '58.440' },
  { Cl: '35.45', NaCl: '58.440' },
  { Ca: '40.078', CaO: '56.077', CaCO3: '100.086' },
];

/** Analytes that are reported in several forms, each with the form that its name says. The first match counts. */
export const OWN_FORMS: readonly (readonly [name: RegExp, form: string])[] = [
  [/sodium nitrite|[亚亞]硝酸[钠鈉]/i, 'NaNO2'],
  [/sodium nitrate|硝酸[钠鈉]/i, 'NaNO3'],
  [/nitrit|nitriet|[亚亞亜]硝酸|^NO2/i, 'NO2'],
  [/nitraa?t|硝酸|^NO3/i, 'NO3'],
  [/ammonium|[铵銨]|^NH4/i, 'NH4'],
  [/ammonia|^氨(?!基)|^NH3/i, 'NH3'],
  [/phosphat|fosfaa?t|磷酸|リン酸|^PO4/i, 'PO4'],
  [/phosphor|磷/i, 'P'],
  [/sul(?:f|ph)at|(?<![亚亞亜])硫酸[盐鹽]/i, 'SO4'],
  [/^salt|sodium chloride|氯化[钠鈉]|食[盐鹽]/i, 'NaCl'],
  [/^sodium|^[钠鈉]/i, 'Na'],
  [/^chloride|氯化物/i, 'Cl'],
  [/^calcium|^[钙鈣]/i, 'Ca'],
];
