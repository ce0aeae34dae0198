import type { Substances } from './substances.ts';

/** Model-labelled. */
export const CHEMICALS: Substances[] = [
  {
    hazard: { name: 'contaminant', severity: 2 },
    entries: `lead=Pb=铅, cadmium=Cd=镉, mercury=Hg=汞, total mercury=mercury (total)=total Hg=总汞, methylmercury=MeHg=甲基汞
      arsenic=As=砷, total arsenic=arsenic (total)=total As=总砷, inorganic arsenic=arsenic (inorganic)=inorganic As=iAs=无机砷
      chromium=Cr=铬, hexavalent chromium=chromium (VI)=chromium VI=Cr(VI)=六价铬, nickel=Ni=镍, thallium=Tl=铊, antimony=锑, uranium=铀
      benzo[a]pyrene=benzo-a-pyrene=BaP=B(a)P=苯并[a]芘, polycyclic aromatic hydrocarbons=PAH=PAHs=多环芳烃, PAH4, chrysene
      dioxins=dioxin=二噁英=二恶英=戴奥辛, polychlorinated biphenyls=PCB=PCBs=多氯联苯, PBDE=PBDEs=多溴联苯醚, PCDD, PCDF, TCDD
      PFOS=perfluorooctane sulfonate=全氟辛烷磺酸, PFOA=perfluorooctanoic acid=全氟辛酸, PFNA, PFHxS, PFAS
      N-nitrosodimethylamine=NDMA=N-二甲基亚硝胺, acrylamide=丙烯酰胺=丙烯醯胺, 3-MCPD=3-monochloropropane-1,2-diol=3-氯-1,2-丙二醇
      glycidyl esters=缩水甘油酯, ethyl carbamate=氨基甲酸乙酯, furan=呋喃, benzene=苯, methanol=甲醇, bromate=溴酸盐, perchlorate=高氯酸盐
      DEHP=di(2-ethylhexyl) phthalate=邻苯二甲酸二(2-乙基己基)酯, dibutyl phthalate=DBP=邻苯二甲酸二丁酯, DINP, bisphenol A=BPA=双酚A, MOAH
      caesium-137=cesium-137=Cs-137=铯-137, caesium-134=cesium-134=Cs-134=铯-134, iodine-131=I-131=碘-131, strontium-90=Sr-90=锶-90`,
    stems: `pyrene, anthracene, fluoranthene, nitrosamine, nitroso, perfluoro, phthalate, bisphenol, glycidol, mcpd, radioactiv,
      radionuclide, heavy metal, 铅, 镉, 汞, 砷, 铬, 芘, 荧蒽, 亚硝胺, 全氟, 邻苯二甲酸, 塑化剂, 氯丙醇, 放射性, 重金属`,
    alone: 'total lead, inorganic tin, 无机锡',
  },
  {
    hazard: { name: 'hygiene indicator', severity: 0.75 },
    entries: `aerobic plate count=aerobic colony count=total plate count=total viable count=standard plate count=菌落总数=生菌数=总生菌数
      coliforms=coliform=total coliforms=coliform bacteria=大肠菌群=大肠杆菌群, Enterobacteriaceae=肠杆菌科
      moulds=mould=molds=mold=霉菌, yeasts=yeast=酵母, yeasts and moulds=yeast and mould=yeasts and molds=yeast and mold=霉菌和酵母`,
    stems: 'plate count, colony count, viable count',
  },
  {
    hazard: { name: 'quality', severity: 0.5 },
    entries: `moisture=moisture content=水分, acid value=酸价, peroxide value=过氧化值, alcoholic strength=酒精度, total acidity=总酸
      amino acid nitrogen=氨基酸态氮, total volatile basic nitrogen=TVB-N=TVBN=挥发性盐基氮, protein=蛋白质, fat=脂肪, ash=灰分`,
    stems: '酸值, 感官',
  },
  {
    hazard: null,
    entries: `aluminium=aluminum=Al=铝, copper=Cu=铜, zinc=Zn=锌, iron=Fe=铁, manganese=Mn=锰, selenium=Se=硒, tin=Sn=锡, cobalt=钴
      barium=钡, calcium=Ca=钙, magnesium=镁, sodium=钠, potassium=钾, iodine=碘, fluoride=氟化物, carbon monoxide=一氧化碳
      Escherichia coli=E. coli=大肠埃希氏菌=大肠杆菌, erucic acid=芥酸, hydroxymethylfurfural=HMF=羟甲基糠醛`,
  },
];
