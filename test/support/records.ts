export { meatProducts } from '../../src/bin/demo/meat-products.ts';

export const lead = (value, more = {}) => ({ analyte: 'lead', value, unit: 'mg/kg', limit: 0.5, ...more });
export const cadmium = (value, more = {}) => ({ analyte: 'cadmium', value, unit: 'mg/kg', limit: 0.1, ...more });

export function sample(id, results, more = {}) {
  return { id, sampledOn: '2024-03-14', attributes: { food: 'ham' }, results, ...more };
}

export const sum = (items, read) => items.reduce((total, item) => total + read(item), 0);
export const meanOf = (items, name) => sum(items, (item) => item[name]) / items.length;
