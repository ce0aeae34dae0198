import type { Substances } from './substances.ts';

/** Model-labelled. */
export const MICROBES_AND_TOXINS: Substances[] = [
  {
    hazard: { name: 'allergen', severity: 4 },
    entries: 'gluten=麸质, gliadin=麦醇溶蛋白, ovalbumin=卵清蛋白, ovomucoid=卵类粘蛋白, tropomyosin=原肌球蛋白',
    stems: 'allergen, undeclared, 过敏原, 过敏源, 致敏, 变应原, peanut protein, egg protein, 花生蛋白',
    alone: `peanut, peanuts, tree nuts, nuts, almond, hazelnut, walnut, cashew, pistachio, sesame, egg, milk, casein, soy, soya,
      beta-lactoglobulin, β-lactoglobulin, lupin, mustard, celery, crustaceans, molluscs, 花生, 芝麻`,
  },
  {
    hazard: { name: 'labelling', severity: 0.5 },
    entries: 'labelling=labeling=label=标签, net content=净含量',
    stems: 'label, net weight, 标识, 标示',
  },
  {
    hazard: { name: 'mycotoxin', severity: 4 },
    entries: `aflatoxin B1=AFB1=黄曲霉毒素B1=黄曲毒素B1, aflatoxin B2=AFB2=黄曲霉毒素B2=黄曲毒素B2
      aflatoxin G1=AFG1=黄曲霉毒素G1=黄曲毒素G1, aflatoxin G2=AFG2=黄曲霉毒素G2=黄曲毒素G2
      aflatoxin M1=AFM1=黄曲霉毒素M1=黄曲毒素M1
      total aflatoxins=total aflatoxin=aflatoxins (total)=aflatoxin (total)=黄曲霉毒素总量=总黄曲霉毒素=总黄曲毒素
      ochratoxin A=OTA=赭曲霉毒素A=赭曲毒素A, deoxynivalenol=vomitoxin=DON=脱氧雪腐镰刀菌烯醇=呕吐毒素=脱氧雪腐镰刀菌烯醇(呕吐毒素)
      nivalenol=雪腐镰刀菌烯醇, zearalenone=ZEN=ZEA=玉米赤霉烯酮=玉米赤霉毒素, fumonisin B1=伏马毒素B1=伏马菌素B1
      fumonisin B2=伏马毒素B2=伏马菌素B2, patulin=展青霉素=棒曲霉素=棒曲毒素, citrinin=桔青霉素=橘青霉素=桔霉素=橘霉素
      T-2 toxin=T-2毒素, HT-2 toxin=HT-2毒素, sterigmatocystin=杂色曲霉素, ergot alkaloids=麦角生物碱, alternariol=交链孢酚
      tenuazonic acid=细交链孢菌酮酸, diacetoxyscirpenol, moniliformin, cyclopiazonic acid, 3-nitropropionic acid=3-硝基丙酸`,
    stems: `aflatoxin, ochratoxin, fumonisin, mycotoxin, trichothecene, ergot, ergocr, ergometrine, phomopsin, 曲霉毒素, 曲毒素, 伏马,
      真菌毒素, 霉菌毒素, 麦角`,
  },
  {
    hazard: { name: 'bacterial toxin', severity: 4 },
    entries: `botulinum toxin=botulinum neurotoxin=肉毒毒素=肉毒杆菌毒素, cereulide, bongkrekic acid=米酵菌酸=邦克列酸, toxoflavin=毒黄素
      staphylococcal enterotoxin=staphylococcal enterotoxins=葡萄球菌肠毒素=金黄色葡萄球菌肠毒素`,
    stems: 'enterotoxin, emetic toxin, 肠毒素',
  },
  {
    hazard: { name: 'pathogen', severity: 4 },
    entries: `Salmonella=Salmonella spp=Salmonella species=沙门氏菌=沙门菌=沙门氏杆菌
      Listeria monocytogenes=L. monocytogenes=单核细胞增生李斯特氏菌=单核细胞增生李斯特菌=单增李斯特菌=单核球增多性李斯特菌
      Staphylococcus aureus=S. aureus=金黄色葡萄球菌, Vibrio parahaemolyticus=V. parahaemolyticus=副溶血性弧菌=副溶血弧菌=肠炎弧菌
      Vibrio cholerae=V. cholerae=霍乱弧菌, Vibrio vulnificus=V. vulnificus=创伤弧菌, Campylobacter=Campylobacter spp=弯曲菌=弯曲杆菌
      Campylobacter jejuni=C. jejuni=空肠弯曲菌, Shigella=Shigella spp=志贺氏菌=志贺菌, Cronobacter=Cronobacter spp=克罗诺杆菌属=克罗诺杆菌
      Cronobacter sakazakii=Enterobacter sakazakii=阪崎肠杆菌=阪崎克罗诺杆菌, Pseudomonas aeruginosa=P. aeruginosa=铜绿假单胞菌
      Bacillus cereus=B. cereus=蜡样芽胞杆菌=蜡样芽孢杆菌=仙人掌杆菌, Clostridium perfringens=C. perfringens=产气荚膜梭菌
      Clostridium botulinum=C. botulinum=肉毒梭菌=肉毒杆菌, Yersinia enterocolitica=小肠结肠炎耶尔森氏菌
      E. coli O157:H7=Escherichia coli O157:H7=大肠埃希氏菌O157:H7=大肠杆菌O157:H7, STEC=VTEC=产志贺毒素大肠埃希氏菌, EHEC`,
    stems: `salmonella, listeria, o157, campylobacter, vibrio, botulin, cronobacter, staphylococc, aeruginosa, shigella, yersinia,
      brucella, shiga, verotox, verocytotox, cocovenenans, enterohaemorrhagic, enterohemorrhagic, pathogen, 沙门, 李斯特, 弧菌,
      副溶血, 阪崎, 志贺, 肉毒梭, 耶尔森, 布鲁氏菌, 致泻, 溶血性链球菌, 椰毒, 唐菖蒲伯克, 致病菌, 致病性, 病原性`,
  },
  {
    hazard: { name: 'virus', severity: 4 },
    entries: `norovirus=诺如病毒=诺罗病毒=诺瓦克病毒, hepatitis A virus=hepatitis A=HAV=甲型肝炎病毒=甲肝病毒=A型肝炎病毒
      hepatitis E virus=hepatitis E=HEV=戊型肝炎病毒=戊肝病毒=E型肝炎病毒, rotavirus=轮状病毒`,
    stems: 'virus, hepatitis, norwalk, 病毒',
  },
  {
    hazard: { name: 'parasite', severity: 4 },
    entries: `Trichinella=旋毛虫, Anisakis=异尖线虫, Cryptosporidium=隐孢子虫, Giardia=贾第虫, Cyclospora=环孢子虫, Toxoplasma=弓形虫
      Echinococcus=棘球蚴, Taenia, Clonorchis`,
    stems: 'cysticerc, parasite, 寄生虫, 吸虫, 绦虫, 线虫幼虫, 囊尾蚴',
  },
  {
    hazard: { name: 'marine toxin', severity: 4 },
    entries: `saxitoxin=STX=石房蛤毒素, tetrodotoxin=TTX=河豚毒素=河鲀毒素, domoic acid=软骨藻酸=多莫酸, okadaic acid=大田软海绵酸=冈田酸
      paralytic shellfish toxins=paralytic shellfish poison=PSP=麻痹性贝类毒素=麻痹性贝毒, ciguatoxin=雪卡毒素=西加毒素
      diarrhetic shellfish toxins=diarrhetic shellfish poison=DSP=腹泻性贝类毒素=下痢性贝毒, azaspiracid=原多甲藻酸
      amnesic shellfish poison=失忆性贝类毒素, brevetoxin=短裸甲藻毒素, yessotoxin=虾夷扇贝毒素, microcystin=微囊藻毒素, histamine=组胺=组织胺`,
    stems: `shellfish poison, shellfish toxin, biotoxin, marine toxin, lipophilic toxin, ciguatera, gonyautoxin, dinophysistoxin,
      pectenotoxin, palytoxin, maitotoxin, scombro, cylindrospermopsin, anatoxin, 贝类毒素, 贝毒, 藻毒素`,
    alone: 'ASP toxins',
  },
  {
    hazard: { name: 'plant toxin', severity: 4 },
    entries: `atropine=阿托品, scopolamine=东莨菪碱, hyoscyamine=莨菪碱, pyrrolizidine alkaloids=吡咯里西啶生物碱, solanine=龙葵素=龙葵碱=茄碱
      chaconine=卡茄碱, hydrocyanic acid=hydrogen cyanide=HCN=氢氰酸, cyanide=氰化物, amygdalin=苦杏仁苷, aconitine=乌头碱
      aristolochic acid=马兜铃酸, colchicine=秋水仙碱, ricin=蓖麻毒素, gelsemine=钩吻碱, strychnine=士的宁, amanitin=鹅膏毒肽
      muscarine=毒蕈碱, gossypol=棉酚, hypoglycin, linamarin, coniine, gyromitrin`,
    stems: `tropane, pyrrolizidine, glycoalkaloid, cyanogenic, grayanotoxin, amatoxin, phytohaemagglutinin, phytohemagglutinin,
      sodium cyanide, potassium cyanide, cucurbitacin, quinolizidine, datura, tetrahydrocannabinol, 鹅膏, 曼陀罗, 氰苷, 植物凝集素, 四氢大麻酚`,
  },
];
