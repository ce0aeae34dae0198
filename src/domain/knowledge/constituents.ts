import { entriesOf } from './lists.ts';

/** Model-labelled. Nutrients, additives and other ordinary parts of food, which tables of pesticides may list too. */
export const FOOD_CONSTITUENTS = entriesOf(`
  ethanol, caffeine, iron, elemental iron, iodine, gelatine, gelatin, lecithin, acetic acid, lactic acid, citric acid
  formic acid, propionic acid, sodium propionate, calcium propionate, phosphoric acid, benzoic acid, sodium benzoate
  sorbic acid, potassium sorbate, sulphur dioxide, sodium metabisulphite, natamycin, sodium chloride, calcium chloride
  sodium carbonate, calcium carbonate, calcium phosphate, nitrogen, carbon dioxide, folic acid, riboflavin, cholecalciferol
`);
