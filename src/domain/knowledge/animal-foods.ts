import type { FoodWords } from './foods.ts';

/** Model-labelled. */
export const ANIMAL_FOODS: FoodWords = {
  meat: {
    fresh: `beef, veal, pork, lamb, mutton, venison, rabbit, horse, bovine, porcine, ovine, cattle, pig, swine,
      boar, deer, game, poultry, chicken, broiler, hen, turkey, duck, goose, quail, pheasant, partridge, pigeon,
      guinea fowl, offal, tripe, 猪, 牛, 羊, 鸡, 鸭, 鹅, 鸽, 兔, 驴, 禽, 畜, 鹌鹑, 排骨`,
    processed: `ham, bacon, gammon, sausage, salami, chorizo, pepperoni, pastrami, prosciutto, frankfurter, hot dog, burger,
      hamburger, meatball, jerky, black pudding, kebab, gelatine, gelatin, 火腿, 培根, 香肠, 腊肠, 火腿肠, 肉松, 肉脯, 肉丸,
      贡丸, 叉烧, 凤爪`,
    vague: 'meat, liver, kidney, steak, mince, muscle, pate, goat, sheep, buffalo, 肉, 肝, 肾, 内脏',
  },
  fish: {
    fresh: `fish, salmon, trout, cod, haddock, hake, pollock, pollack, coley, whiting, plaice, sole, halibut, turbot, flounder,
      tuna, mackerel, herring, sardine, pilchard, anchovy, sprat, bass, seabass, bream, seabream, tilapia, catfish, pangasius,
      basa, cobbler, carp, eel, swordfish, marlin, shark, monkfish, snapper, grouper, mullet, perch, pike, skate, sturgeon,
      whitefish, roe, 鱼, 鲈, 鲑, 鳕, 鳗, 鳝, 鳅, 鲤, 鲫, 鲷, 鲳, 鲆, 鲽, 鳢, 鳜, 鲢, 鳙, 鲶, 鳟, 鲭, 石斑, 河豚, 河鲀`,
    processed: 'kipper, caviar, surimi, fishcake, fish cake, fish finger, 鱼丸, 鱼糜, 鱼子酱',
    vague: 'seafood, 水产, 海鲜, 海产',
  },
  shellfish: {
    fresh: `shellfish, crustacean, mollusc, mollusk, bivalve, cephalopod, shrimp, prawn, crab, lobster, crayfish, crawfish,
      langoustine, scampi, mussel, oyster, clam, cockle, scallop, whelk, abalone, snail, squid, calamari, octopus, cuttlefish,
      sea cucumber, sea urchin, jellyfish, 虾, 蟹, 贝, 蛤, 蚝, 牡蛎, 蚵, 蚬, 蛏, 蚶, 蚌, 螺, 鲍, 鲍鱼, 鱿鱼, 章鱼, 墨鱼, 乌贼, 花枝,
      花甲, 海参, 海胆, 海蜇, 甲壳`,
    processed: '虾米, 海米, 虾皮',
  },
  dairy: {
    fresh: 'milk, dairy, 奶, 乳',
    processed: `cheese, cheddar, mozzarella, brie, camembert, feta, parmesan, stilton, gouda, edam, halloumi, ricotta, paneer,
      mascarpone, butter, ghee, cream, creme fraiche, fromage frais, yogurt, yoghurt, kefir, buttermilk, whey, custard, 酪, 芝士,
      起司, 黄油, 奶油, 酸奶, 酸乳, 优格, 炼乳, 乳清, 冰淇淋, 冰激凌, 雪糕`,
  },
  eggs: { fresh: 'egg, yolk, 蛋', processed: '皮蛋, 松花蛋, 咸蛋, 咸鸭蛋' },
  'infant and special foods': {
    processed: `infant, baby food, babyfood, baby cereal, baby rice, baby milk, formula, follow on milk, toddler, weaning,
      supplement, medical food, 婴儿, 幼儿, 辅食, 保健, 特殊膳食, 特殊医学, 营养补充`,
  },
};
