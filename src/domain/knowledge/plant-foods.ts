import type { FoodWords } from './foods.ts';

/** Model-labelled. */
export const PLANT_FOODS: FoodWords = {
  'citrus fruit': {
    fresh: `citrus, orange, lemon, lime, grapefruit, mandarin, tangerine, clementine, satsuma, pomelo, pummelo, tangelo,
      kumquat, bergamot, citron, yuzu, minneola, easy peeler, ugli, 柑, 橘, 桔, 橙, 柚, 柠檬, 莱姆, 柳丁, 文旦, 佛手, 青柠`,
    processed: '陈皮',
  },
  'pome fruit': {
    fresh:
      'pome, apple, pear, quince, medlar, loquat, nashi, crabapple, hawthorn, 苹果, 梨, 枇杷, 山楂, 榅桲, 海棠果, 蛇果, 仁果, 梨果',
    processed: 'applesauce, apple sauce',
  },
  'stone fruit': {
    fresh: `stone fruit, peach, nectarine, apricot, plum, cherry, damson, greengage, mirabelle, pluot, sloe, jujube, 桃, 杏,
      李, 梅, 枣, 车厘子, 核果`,
    processed: 'prune, 话梅, 红枣, 乌梅',
  },
  'berries and grapes': {
    fresh: `berry, grape, strawberry, raspberry, blackberry, blueberry, cranberry, gooseberry, currant, blackcurrant,
      redcurrant, whitecurrant, bilberry, elderberry, mulberry, loganberry, boysenberry, lingonberry, dewberry, tayberry,
      huckleberry, cloudberry, goji, wolfberry, rose hip, aronia, acai, soft fruit, small fruit, 莓, 葡萄, 提子, 桑葚, 桑椹,
      枸杞, 蔓越橘, 醋栗, 黑加仑, 浆果, 沙棘, 杨梅, 覆盆子`,
    processed: 'raisin, sultana, vine fruit',
  },
  'tropical and other fruit': {
    fresh: `banana, plantain, mango, papaya, pawpaw, pineapple, avocado, kiwi, kiwifruit, lychee, litchi, longan, rambutan,
      mangosteen, durian, jackfruit, breadfruit, guava, passion fruit, passionfruit, granadilla, maracuja, pomegranate, fig,
      date, persimmon, kaki, sharon fruit, dragon fruit, dragonfruit, pitaya, pitahaya, star fruit, starfruit, carambola,
      cherimoya, custard apple, sugar apple, wax apple, rose apple, star apple, soursop, tamarillo, feijoa, prickly pear,
      sapodilla, sapote, olive, 蕉, 芒果, 檬果, 木瓜, 菠萝, 凤梨, 牛油果, 鳄梨, 酪梨, 猕猴桃, 奇异果, 荔枝, 龙眼, 桂圆, 红毛丹, 山竹,
      榴莲, 榴梿, 菠萝蜜, 波罗蜜, 芭乐, 百香果, 西番莲, 石榴, 无花果, 椰枣, 柿, 火龙果, 红龙果, 杨桃, 释迦, 莲雾, 橄榄, 黄皮, 槟榔, 鸡蛋果`,
    processed: '蜜饯, 果脯, 凉果, 柿饼',
    vague: 'fruit, 果',
  },
  'root vegetables': {
    fresh: `potato, sweet potato, yam, cassava, manioc, taro, eddoe, dasheen, carrot, parsnip, beet, beetroot, radish, mooli,
      daikon, swede, rutabaga, turnip, celeriac, celery root, horseradish, salsify, jerusalem artichoke, arrowroot, jicama,
      burdock, lotus root, water chestnut, ginger, galangal, root vegetable, tuber, 薯, 土豆, 芋, 山药, 萝卜, 甜菜, 芜菁, 牛蒡, 藕,
      荸荠, 马蹄, 姜, 地瓜, 葛根, 根茎, 根茎菜, 根菜, 慈姑, 菱角, 山葵`,
    vague: 'root',
  },
  'bulb and stem vegetables': {
    fresh: `onion, springonion, garlic, shallot, scallion, leek, asparagus, celery, fennel, artichoke, rhubarb, cardoon, bamboo shoot,
      palm heart, 葱, 蒜, 蒜苗, 蒜薹, 蒜苔, 韭, 韭菜, 韭黄, 笋, 芹, 芹菜, 茭白, 百合, 洋蓟, 朝鲜蓟, 鳞茎, 藠头, 荞头, 黄花菜, 金针, 金针菜, 韭菜花, 茎菜`,
  },
  'fruiting vegetables': {
    fresh: `tomato, tomatillo, pepper, capsicum, chilli, chili, chile, jalapeno, habanero, scotch bonnet, aubergine, eggplant,
      egg plant, brinjal, okra, lady finger, ladies finger, cucumber, gherkin, courgette, zucchini, marrow, squash, butternut,
      pumpkin, gourd, karela, chayote, luffa, melon, watermelon, cantaloupe, honeydew, sweet corn, sweetcorn, baby corn,
      corn on the cob, physalis, cape gooseberry, cucurbit, fruiting vegetable, 茄, 西红柿, 圣女果, 椒, 小米辣, 秋葵, 瓜, 葫芦,
      甜玉米, 玉米笋, 茄果, 瓜菜, 瓜果, 瓠, 扁蒲, 酸浆, 果菜`,
    processed: 'passata, 泡椒',
  },
  brassicas: {
    fresh: `brassica, cabbage, broccoli, calabrese, cauliflower, romanesco, brussels sprout, brussel sprout, kale, collard,
      kohlrabi, pak choi, pak choy, bok choy, bok choi, choi sum, choy sum, chinese leaf, spring green, cavolo nero, kai lan,
      rapini, 白菜, 甘蓝, 卷心菜, 包菜, 高丽菜, 西兰花, 西蓝花, 花椰菜, 花菜, 菜花, 芥蓝, 芥兰, 青花菜, 菜心, 菜薹, 娃娃菜, 油菜, 青菜, 青江菜,
      上海青, 鸡毛菜, 芸薹, 苤蓝, 芥菜`,
    processed: 'sauerkraut, kimchi, coleslaw',
  },
  'leafy vegetables': {
    fresh: `lettuce, romaine, iceberg, spinach, chard, rocket, arugula, rucola, endive, escarole, chicory, witloof, radicchio,
      watercress, cress, purslane, sorrel, mizuna, callaloo, mustard green, turnip green, beet green, beet leaf, vine leaf,
      grape leaf, baby leaf, salad leaf, corn salad, leafy, morning glory, 生菜, 莴苣, 菠菜, 油麦菜, 空心菜, 蕹菜, 苋菜, 茼蒿,
      叶菜, 苦苣, 菊苣, 芝麻菜, 荠菜, 西洋菜, 地瓜叶, 甘薯叶, 木耳菜, 豆苗, 红凤菜, 牛皮菜, 猪毛菜, 马齿苋, 鱼腥草, 折耳根`,
    vague: 'salad, leaf, greens',
  },
  'legume vegetables': {
    fresh: `pea, green bean, french bean, runner bean, snap bean, string bean, fine bean, dwarf bean, broad bean, long bean,
      yardlong bean, speciality bean, bean with pod, bean without pod, fresh bean, mangetout, mange tout, sugar snap,
      petit pois, edamame, guar, bean sprout, beansprout, legume vegetable, 豇豆, 菜豆, 四季豆, 豆角, 荷兰豆, 豌豆, 毛豆, 扁豆,
      刀豆, 蚕豆, 芸豆, 敏豆, 甜豆, 豆芽, 豆菜, 豆类蔬菜`,
  },
  'other vegetables': {
    processed: 'pickle, 泡菜, 榨菜, 酸菜, 腌菜, 酱菜, 咸菜, 梅干菜',
    vague: 'vegetable, veg, sprout, 菜, 蔬',
  },
  'fungi and algae': {
    fresh: `mushroom, fungi, fungus, shiitake, truffle, chanterelle, porcini, morel, enoki, seaweed, algae, kelp, nori, wakame,
      kombu, laver, dulse, 菇, 蘑, 蕈, 食用菌, 牛肝菌, 羊肚菌, 木耳, 银耳, 松茸, 竹荪, 松露, 藻, 海带, 紫菜, 海苔, 裙带菜, 昆布,
      羊栖菜, 鹿角菜, 鸡枞`,
  },
  'herbs and spices': {
    fresh: `herb, basil, parsley, coriander, cilantro, mint, peppermint, spearmint, dill, chive, thyme, rosemary, sage,
      oregano, marjoram, tarragon, chervil, bay leaf, curry leaf, lime leaf, lemongrass, lemon grass, lemon balm, lovage,
      methi, fenugreek leaf, perilla, edible flower, 香菜, 芫荽, 罗勒, 九层塔, 薄荷, 紫苏, 迷迭香, 百里香, 欧芹, 香茅, 莳萝, 香草, 巴西利, 鼠尾草, 马鞭草,
      香蜂草, 艾草, 香椿, 香辛植物`,
    processed: `spice, black pepper, white pepper, peppercorn, ground pepper, sichuan pepper, cayenne, paprika, chilli powder,
      chili powder, chilli flake, chili flake, cumin, turmeric, cinnamon, cassia, clove, nutmeg, mace, cardamom, saffron,
      vanilla, anise, aniseed, caraway, fenugreek, allspice, sumac, curry powder, masala, ground ginger, ginger powder,
      coriander seed, ground coriander, fennel seed, tamarind, 香辛料, 香料, 胡椒, 花椒, 藤椒, 八角, 桂皮, 肉桂, 孜然, 茴香, 丁香,
      豆蔻, 姜黄, 咖喱, 咖哩, 辣椒粉, 辣椒面, 五香粉, 十三香, 香叶, 草果`,
  },
  'pulses and soya': {
    fresh: `pulse, bean, lentil, chickpea, chick pea, garbanzo, split pea, dried pea, dry pea, black eyed pea, pigeon pea,
      cowpea, dal, dhal, lupin, soy, soya, soybean, soyabean, legume, 豆, 小扁豆`,
    processed: `tofu, tempeh, bean curd, baked bean, hummus, houmous, natto, soy milk, soya milk, gram flour, 豆腐, 腐竹, 豆浆,
      豆奶, 腐乳, 豆豉, 豆皮, 千张, 纳豆, 豆沙`,
  },
  'nuts and seeds': {
    fresh: `nut, almond, walnut, hazelnut, cashew, pistachio, pecan, macadamia, chestnut, coconut, peanut, groundnut, sesame,
      linseed, flaxseed, flax, chia, sunflower, rapeseed, oilseed, cottonseed, pumpkin seed, melon seed, poppy seed, hemp seed,
      mustard seed, apricot kernel, 坚果, 杏仁, 核桃, 胡桃, 榛, 腰果, 开心果, 碧根果, 夏威夷果, 巴旦木, 栗, 椰子, 花生, 花生米, 芝麻,
      瓜子, 松子, 松仁, 莲子, 籽, 白果, 油料`,
    processed: 'peanut butter, almond butter, nut butter, tahini, coconut milk, coconut cream, 炒货, 花生酱, 芝麻酱',
    vague: 'seed',
  },
  cereals: {
    fresh: `cereal, wheat, rice, maize, corn, oat, barley, rye, millet, sorghum, spelt, buckwheat, quinoa, triticale, teff,
      durum, basmati, 米, 麦, 稻, 谷, 粮, 高粱, 青稞, 薏仁`,
    processed: `flour, cornflour, cornmeal, oatmeal, semolina, polenta, bran, couscous, bulgur, pasta, spaghetti, macaroni,
      noodle, vermicelli, breakfast cereal, muesli, granola, porridge, cornflake, corn flake, starch, malt,
      面, 面粉, 麦粉, 米粉, 米线, 河粉, 粉丝, 粉条, 粉皮, 凉皮, 淀粉, 麦片, 年糕, 米饭, 粥, 麸, 冬粉`,
    vague: 'grain',
  },
  'bakery and snacks': {
    processed: `bread, loaf, baguette, bagel, bun, brioche, croissant, crumpet, muffin, scone, pitta, pita, naan, chapati,
      tortilla, flatbread, crispbread, shortbread, gingerbread, cake, pancake, waffle, biscuit, cookie, cracker, wafer, pastry,
      pie, tart, doughnut, donut, bakery, snack, crisp, chip, french fries, popcorn, pretzel, cereal bar, 面包,
      吐司, 糕, 饼, 酥, 点心, 馒头, 包子, 花卷, 油条, 麻花, 烧麦, 膨化, 薯片, 薯条, 锅巴, 爆米花, 沙琪玛, 零食, 辣条,
      焙烤, 烘焙`,
  },
  'oils and fats': {
    processed: 'oil, margarine, shortening, lard, tallow, dripping, vegetable fat, fat spread, 油, 油脂, 人造奶油',
    vague: 'fat',
  },
  'sweets and honey': {
    fresh: 'honey, honeycomb, royal jelly, pollen, sugar cane, sugarcane, 蜜, 蜂王浆, 蜂产品, 花粉, 甘蔗',
    processed: `sugar, syrup, molasses, treacle, jam, marmalade, jelly, chocolate, candy, confectionery, toffee, fudge,
      chewing gum, marshmallow, liquorice, halva, sorbet, dessert, pudding, 糖, 糖果, 巧克力, 果冻, 果酱, 布丁, 冰棍, 冰棒`,
  },
  'sauces and seasonings': {
    processed: `sauce, ketchup, mayonnaise, mustard, vinegar, salt, seasoning, condiment, dressing, chutney, relish, pesto,
      salsa, gravy, stock cube, bouillon, miso, curry paste, monosodium glutamate, 酱, 酱油, 生抽, 老抽, 蚝油, 鱼露, 醋, 盐, 味精,
      鸡精, 鸡粉, 调味, 调料, 底料, 蘸料, 料酒, 味噌, 芥末`,
  },
  'tea and coffee': {
    processed: `tea, coffee, coffee bean, cocoa, cocoa bean, cacao, matcha, rooibos, chamomile, camomile, infusion, yerba mate,
      oolong, hop, 茶, 咖啡, 咖啡豆, 可可, 可可豆, 普洱, 铁观音, 龙井, 菊花, 茉莉花, 洛神, 啤酒花`,
  },
  'prepared dishes': {
    processed: `ready meal, soup, stew, sandwich, pizza, quiche, lasagne, sushi, dumpling, spring roll, samosa, 餐饮, 菜肴, 预制菜, 盒饭,
      便当, 炒饭, 饺, 馄饨, 汤圆, 元宵, 粽, 披萨, 三明治, 汉堡, 寿司, 方便食品, 速冻食品`,
    vague: 'curry, 罐头, 汤',
  },
  drinks: {
    processed: `drink, beverage, juice, nectar, smoothie, water, cola, soda, lemonade, cordial, wine, beer, lager, ale, stout,
      cider, perry, spirit, whisky, whiskey, vodka, gin, rum, brandy, liqueur, liquor, sake, champagne, oat milk, almond milk,
      rice milk, non dairy milk, plant milk, 饮料, 饮品, 汁, 饮用水, 泉水, 纯净水, 汽水, 包装水, 桶装水, 瓶装水, 苏打水, 可乐, 奶茶, 酒, 威士忌, 白兰地, 伏特加`,
  },
};
