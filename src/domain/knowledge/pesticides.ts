import type { Substances } from './substances.ts';

/** Model-labelled. Taiwan's names follow the mainland's. */
export const PESTICIDES: Substances[] = [
  {
    // Mostly those of the Stockholm and Rotterdam conventions, WHO's classes Ia and Ib, and China's bans.
    hazard: { name: 'banned or highly toxic pesticide', severity: 4 },
    entries: `aldrin=艾氏剂=阿特灵, dieldrin=狄氏剂=地特灵, endrin=异狄氏剂=安特灵, chlordane=氯丹=可氯丹, heptachlor=七氯=飞布达
      DDT=滴滴涕, DDE, DDD, HCH=BHC=hexachlorocyclohexane=六六六, lindane=gamma-HCH=γ-HCH=林丹=灵丹, hexachlorobenzene=HCB=六氯苯
      mirex=灭蚁灵, toxaphene=camphechlor=毒杀芬, chlordecone=十氯酮, endosulfan=硫丹=安杀番, dicofol=三氯杀螨醇=大克螨
      methoxychlor=甲氧滴滴涕, pentachlorophenol=五氯酚=五氯苯酚, sodium pentachlorophenate=五氯酚酸钠=五氯酚钠
      monocrotophos=久效磷=亚素灵, methamidophos=甲胺磷=达马松, acephate=乙酰甲胺磷=殴杀松, parathion=parathion-ethyl=对硫磷=巴拉松
      parathion-methyl=methyl parathion=parathion methyl=甲基对硫磷=甲基巴拉松, phosphamidon=磷胺=福赐米松, phorate=甲拌磷=福瑞松
      terbufos=特丁硫磷=托福松, omethoate=氧乐果=氧化乐果=欧灭松, dimethoate=乐果=大灭松, chlorpyrifos=chlorpyriphos=chlorpyrifos-ethyl=chlorpyrifos ethyl=毒死蜱=陶斯松
      chlorpyrifos-methyl=chlorpyrifos methyl=甲基毒死蜱=甲基陶斯松, triazophos=三唑磷=三落松, isocarbophos=水胺硫磷
      isofenphos-methyl=甲基异柳磷, isofenphos=异柳磷=亚芬松, methidathion=杀扑磷=灭大松, dichlorvos=DDVP=敌敌畏=二氯松
      trichlorfon=敌百虫=三氯松, azinphos-methyl=azinphos methyl=保棉磷=谷速松, azinphos-ethyl=益棉磷, ethoprophos=ethoprop=灭线磷=普伏松
      fenamiphos=苯线磷=芬灭松, cadusafos=硫线磷, coumaphos=蝇毒磷, demeton=内吸磷, disulfoton=乙拌磷=二硫松, fonofos=地虫硫磷
      sulfotep=治螟磷, phosfolan=硫环磷, phosfolan-methyl=甲基硫环磷, isazofos=氯唑磷=依杀松, mevinphos=速灭磷=美文松, dicrotophos=百治磷
      chlorfenvinphos=毒虫畏, EPN=苯硫磷, ethion=乙硫磷=爱杀松, fenthion=倍硫磷=芬杀松, edifenphos=敌瘟磷=护粒松, heptenophos=庚烯磷=飞达松
      mecarbam=灭蚜磷=灭加松, vamidothion=蚜灭磷=繁米松, thiometon, propetamphos, chlormephos, chlorethoxyfos, tebupirimfos, famphur
      carbofuran=克百威=呋喃丹=加保扶, carbosulfan=丁硫克百威=丁基加保扶, benfuracarb=丙硫克百威=免扶克, furathiocarb=呋线威
      aldicarb=涕灭威=得灭克, methomyl=灭多威=纳乃得, oxamyl=杀线威=殴杀灭, methiocarb=甲硫威=灭赐克, formetanate=伐虫脒=覆灭螨
      thiofanox, butocarboxim, fipronil=氟虫腈=芬普尼, chlordimeform=杀虫脒, paraquat=百草枯=巴拉刈, nitrofen=除草醚, dinoseb=地乐酚
      dinoterb=特乐酚, DNOC, binapacryl=乐杀螨, captafol=敌菌丹=四氯丹, 2,4,5-T=2,4,5-涕, sulfluramid=氟虫胺, nicotine=烟碱=尼古丁
      ethylene oxide=EtO=环氧乙烷, 2-chloroethanol=2-chloro-ethanol=2-氯乙醇, ethylene dibromide=二溴乙烷, methyl bromide=溴甲烷=溴化甲烷
      dibromochloropropane=二溴氯丙烷, tetramine=毒鼠强, fluoroacetamide=氟乙酰胺, sodium fluoroacetate=氟乙酸钠, brodifacoum=溴鼠灵
      bromadiolone=溴敌隆, difenacoum, warfarin=杀鼠灵, zinc phosphide=磷化锌, tributyltin=三丁基锡
      aluminium phosphide=aluminum phosphide=磷化铝, magnesium phosphide=磷化镁, calcium phosphide=磷化钙`,
    stems: 'pentachlorobenzene, paraoxon, nonachlor, azinphos, 滴滴伊, 滴滴滴',
  },
  {
    hazard: null,
    entries: `abamectin=阿维菌素=阿巴汀, acetamiprid=啶虫脒=亚灭培, acetochlor=乙草胺, ametoctradin=唑嘧菌胺, amitraz=双甲脒=三亚螨
      atrazine=莠去津=草脱净, azoxystrobin=嘧菌酯=亚托敏, benzovindiflupyr=苯并烯氟菌唑, bifenazate=联苯肼酯=必芬螨
      bifenthrin=联苯菊酯=毕芬宁, boscalid=啶酰菌胺=白克列, buprofezin=噻嗪酮=布芬净, captan=克菌丹=盖普丹, carbaryl=甲萘威=加保利
      carbendazim=多菌灵=贝芬替, chlorantraniliprole=氯虫苯甲酰胺=剋安勃, chlorfenapyr=虫螨腈=克凡派, chlormequat=矮壮素=克美素
      chlorothalonil=百菌清=四氯异苯腈, chlorpropham=氯苯胺灵, clothianidin=噻虫胺=可尼丁, cyantraniliprole=溴氰虫酰胺
      cyazofamid=氰霜唑=赛座灭, cyfluthrin=氟氯氰菊酯=赛扶宁, cyhalothrin=氯氟氰菊酯=赛洛宁, lambda-cyhalothrin=高效氯氟氰菊酯
      cymoxanil=霜脲氰=克绝, cypermethrin=氯氰菊酯=赛灭宁, cyprodinil=嘧菌环胺=赛普洛, cyromazine=灭蝇胺=赛灭净
      deltamethrin=溴氰菊酯=第灭宁, diazinon=二嗪磷=大利松, difenoconazole=苯醚甲环唑=待克利, diflubenzuron=除虫脲=二福隆
      dimethomorph=烯酰吗啉=达灭芬, dinotefuran=呋虫胺=达特南, diphenylamine=二苯胺, diquat=敌草快
      dithiocarbamates=二硫代氨基甲酸酯=二硫代氨基甲酸盐=二硫代胺基甲酸盐类, emamectin benzoate=甲氨基阿维菌素苯甲酸盐=甲维盐
      epoxiconazole=氟环唑=依普座, ethephon=乙烯利=益收生长素, etofenprox=醚菊酯=依芬宁, etoxazole=乙螨唑=依杀螨
      famoxadone=噁唑菌酮=凡杀同, fenbuconazole=腈苯唑=芬克座, fenhexamid=环酰菌胺, fenitrothion=杀螟硫磷=扑灭松
      fenpropathrin=甲氰菊酯=芬普宁, fenpyroximate=唑螨酯=芬普螨, fenvalerate=氰戊菊酯=芬化利, flonicamid=氟啶虫酰胺=氟尼胺
      flubendiamide=氟苯虫酰胺=氟大灭, fludioxonil=咯菌腈=护汰宁, fluopicolide=氟吡菌胺=氟比来, fluopyram=氟吡菌酰胺=氟派瑞
      flusilazole=氟硅唑=护硅得, flutriafol=粉唑醇=护汰芬, fluxapyroxad=氟唑菌酰胺, folpet=灭菌丹=福尔培, forchlorfenuron=氯吡脲
      fosthiazate=噻唑膦, glufosinate=草铵膦, glyphosate=草甘膦=嘉磷塞, hexaconazole=己唑醇=菲克利, hexythiazox=噻螨酮=合赛多
      imazalil=抑霉唑=依灭列, imidacloprid=吡虫啉=益达胺, indoxacarb=茚虫威=因得克, iprodione=异菌脲=依普同, isoprocarb=异丙威=灭必虱
      isoprothiolane=稻瘟灵=亚赐圃, kresoxim-methyl=醚菌酯=克收欣, lufenuron=虱螨脲=禄芬隆, malathion=马拉硫磷=马拉松
      mancozeb=代森锰锌, mandipropamid=双炔酰菌胺=曼普胺, mepiquat=甲哌鎓, metalaxyl=甲霜灵=灭达乐, methoxyfenozide=甲氧虫酰肼=灭芬诺
      myclobutanil=腈菌唑=迈克尼, paclobutrazol=多效唑=巴克素, penconazole=戊菌唑=平克座, pendimethalin=二甲戊灵=施得圃
      permethrin=氯菊酯=百灭宁, phosmet=亚胺硫磷=益灭松, phoxim=辛硫磷=巴赛松, piperonyl butoxide=增效醚=协力精
      pirimicarb=抗蚜威=比加普, pirimiphos-methyl=pirimiphos methyl=甲基嘧啶磷=亚特松, prochloraz=咪鲜胺=扑克拉
      procymidone=腐霉利=扑灭宁, profenofos=profenophos=丙溴磷=布飞松, propamocarb=霜霉威, propargite=炔螨特=殴螨多
      propiconazole=丙环唑=普克利, pymetrozine=吡蚜酮=派灭净, pyraclostrobin=吡唑醚菌酯=百克敏, pyridaben=哒螨灵=毕达本
      pyrimethanil=嘧霉胺=派美尼, pyriproxyfen=pyriproxifen=吡丙醚=百利普芬, quintozene=五氯硝基苯, spinetoram=乙基多杀菌素=赐诺特
      spinosad=多杀霉素=赐诺杀, spirodiclofen=螺螨酯=赐派芬, spirotetramat=螺虫乙酯=赐派灭, sulfoxaflor=氟啶虫胺腈=速杀氟
      tebuconazole=戊唑醇=得克利, tebufenozide=虫酰肼=得芬诺, thiabendazole=噻菌灵=腐绝, thiacloprid=噻虫啉=赛果培
      thiamethoxam=噻虫嗪=赛速安, thiophanate-methyl=甲基硫菌灵, tolfenpyrad=唑虫酰胺=脱芬瑞, triadimefon=三唑酮=三泰芬
      triadimenol=三唑醇=三泰隆, tricyclazole=三环唑=三赛唑, trifloxystrobin=肟菌酯=三氟敏, 2,4-D=2,4-滴
      2-phenylphenol=o-phenylphenol=ortho-phenylphenol=邻苯基苯酚, chlorate=氯酸盐, propyzamide=pronamide=炔苯酰草胺
      6-benzyladenine=6-benzylaminopurine=6-BA=6-苄基腺嘌呤, sodium 4-chlorophenoxyacetate=4-氯苯氧乙酸钠`,
  },
];
