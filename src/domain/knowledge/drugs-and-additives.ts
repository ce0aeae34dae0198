import type { Substances } from './substances.ts';

/** Model-labelled. */
export const DRUGS_AND_ADDITIVES: Substances[] = [
  {
    hazard: { name: 'banned veterinary drug', severity: 4 },
    entries: `chloramphenicol=氯霉素, furazolidone=呋喃唑酮, furaltadone=呋喃它酮=呋喃他酮, nitrofurazone=呋喃西林, nitrofurantoin=呋喃妥因
      AOZ=3-amino-2-oxazolidinone=furazolidone metabolite=呋喃唑酮代谢物=3-氨基-2-噁唑烷酮
      AMOZ=furaltadone metabolite=呋喃它酮代谢物=呋喃他酮代谢物, semicarbazide=SEM=nitrofurazone metabolite=呋喃西林代谢物=氨基脲
      AHD=1-aminohydantoin=nitrofurantoin metabolite=呋喃妥因代谢物, nifursol, DNSH, malachite green=孔雀石绿=孔雀绿
      leucomalachite green=leuco-malachite green=隐色孔雀石绿=隐性孔雀石绿=无色孔雀石绿=还原型孔雀绿, crystal violet=gentian violet=结晶紫
      leucocrystal violet=隐色结晶紫, brilliant green, clenbuterol=克伦特罗=克仑特罗, ractopamine=莱克多巴胺, salbutamol=沙丁胺醇
      terbutaline=特布他林, cimaterol=西马特罗, zilpaterol=齐帕特罗, mabuterol, brombuterol, tulobuterol=妥布特罗
      metronidazole=甲硝唑, dimetridazole=地美硝唑=二甲硝咪唑, ronidazole=洛硝哒唑=洛硝达唑, ipronidazole, tinidazole=替硝唑, HMMNI, MNZOH
      diethylstilbestrol=diethylstilboestrol=己烯雌酚, hexestrol=己烷雌酚, dienestrol=己二烯雌酚, zeranol=玉米赤霉醇, trenbolone=群勃龙
      methyltestosterone=甲基睾丸酮=甲睾酮, nandrolone=诺龙, stanozolol, boldenone, melengestrol, medroxyprogesterone, thiouracil=硫脲嘧啶
      chlorpromazine=氯丙嗪, diazepam=地西泮, methaqualone=安眠酮, dapsone=氨苯砜, carbadox=卡巴氧, olaquindox=喹乙醇, MQCA
      phenylbutazone=保泰松, vancomycin=万古霉素, avoparcin, amantadine=金刚烷胺, rimantadine=金刚乙胺, ribavirin=利巴韦林
      ofloxacin=氧氟沙星, norfloxacin=诺氟沙星, pefloxacin=培氟沙星, lomefloxacin=洛美沙星, roxarsone=洛克沙胂`,
    stems: `nitrofuran, nitroimidazole, beta-agonist, β-agonist, beta agonist, thyrostat, oxazolidinone, oxazolidone, 硝基呋喃, 硝基咪唑,
      瘦肉精, 受体激动剂, 乙型受体素, 喹噁啉-2-羧酸`,
  },
  {
    hazard: { name: 'illegal additive', severity: 4 },
    entries: `melamine=三聚氰胺, cyanuric acid=三聚氰酸, Sudan I=Sudan 1=苏丹红I=苏丹红1号=苏丹红一号, Sudan II=Sudan 2=苏丹红II=苏丹红2号=苏丹红二号
      Sudan III=Sudan 3=苏丹红III=苏丹红3号=苏丹红三号, Sudan IV=Sudan 4=苏丹红IV=苏丹红4号=苏丹红四号, rhodamine B=罗丹明B=玫瑰红B
      para red=对位红, auramine O=碱性嫩黄O=碱性嫩黄, chrysoidine=basic orange 2=碱性橙II=碱性橙2=王金黄, orange II=acid orange 7=酸性橙II
      metanil yellow=皂黄, dimethyl yellow=butter yellow=二甲基黄, diethyl yellow=二乙基黄, red 2G=红2G, lead chromate=铬酸铅
      boric acid=硼酸, borax=sodium tetraborate=硼砂, formaldehyde=甲醛, sodium formaldehyde sulfoxylate=rongalite=甲醛次硫酸氢钠=吊白块
      potassium bromate=溴酸钾, benzoyl peroxide=过氧化苯甲酰, sodium thiocyanate=硫氰酸钠, dimethyl fumarate=富马酸二甲酯, dulcin=甘精
      poppy shell=poppy capsule=poppy husk=罂粟壳, papaverine=罂粟碱, morphine=吗啡, codeine=可待因, thebaine=蒂巴因
      noscapine=narcotine=那可丁, sibutramine=西布曲明, phenolphthalein=酚酞, fenfluramine=芬氟拉明, sildenafil=西地那非
      tadalafil=他达拉非, vardenafil=伐地那非, glibenclamide=格列本脲, phenformin=苯乙双胍, metformin=二甲双胍, ephedrine=麻黄碱, DMAA
      2,4-dinitrophenol=2,4-二硝基苯酚, oxyphenisatin=双醋酚丁, diethylene glycol=二甘醇, urotropine=乌洛托品, sodium sulfide=硫化钠`,
    stems: `sudan, rhodamine, auramine, formalin, opium alkaloid, opium poppy, denafil, fluorescent whiten, 苏丹红, 苏丹色素, 罗丹明, 罂粟, 碱性橙, 酸性橙, 那非, 拉非,
      荧光增白, 萤光增白, 美术绿, 地沟油, 工业明胶, 工业硫磺, 工业染料, 皮革水解, 非食用物质, 非法添加`,
    alone: 'opium',
  },
  {
    hazard: null,
    entries: `enrofloxacin=恩诺沙星, ciprofloxacin=环丙沙星, danofloxacin=达氟沙星, sarafloxacin=沙拉沙星, florfenicol=氟苯尼考
      thiamphenicol=甲砜霉素, tetracycline=四环素, oxytetracycline=土霉素=羟四环霉素, chlortetracycline=金霉素=氯四环霉素
      doxycycline=多西环素, sulfadiazine=磺胺嘧啶, sulfamethazine=sulfadimidine=磺胺二甲嘧啶, sulfamethoxazole=磺胺甲噁唑=磺胺甲恶唑
      trimethoprim=甲氧苄啶, amoxicillin=阿莫西林, ampicillin=氨苄西林, erythromycin=红霉素, tilmicosin=替米考星, tylosin=泰乐菌素
      lincomycin=林可霉素, streptomycin=链霉素, gentamicin=庆大霉素, ivermectin=伊维菌素, nicarbazin=尼卡巴嗪, dexamethasone=地塞米松
      benzoic acid=苯甲酸, sorbic acid=山梨酸, dehydroacetic acid=脱氢乙酸, propionic acid=丙酸, natamycin=纳他霉素
      sulphur dioxide=sulfur dioxide=SO2=二氧化硫, nitrite=nitrites=亚硝酸盐, nitrate=nitrates=硝酸盐, cyclamate=甜蜜素
      saccharin=糖精, sodium saccharin=saccharin sodium=糖精钠, acesulfame K=acesulfame potassium=acesulfame-K=安赛蜜
      aspartame=阿斯巴甜, sucralose=三氯蔗糖, neotame=纽甜, tartrazine=柠檬黄, sunset yellow=sunset yellow FCF=日落黄
      ponceau 4R=胭脂红, allura red=allura red AC=诱惑红, brilliant blue=brilliant blue FCF=亮蓝, erythrosine=赤藓红
      titanium dioxide=二氧化钛, butylated hydroxyanisole=BHA=丁基羟基茴香醚, butylated hydroxytoluene=BHT=二丁基羟基甲苯
      tert-butylhydroquinone=TBHQ=特丁基对苯二酚, caffeine=咖啡因, ethyl maltol=乙基麦芽酚`,
  },
];
