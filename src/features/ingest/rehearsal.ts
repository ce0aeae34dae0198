// Loading this reads a tiny file, and stores nothing. The first real upload then need not wait for the charset
// detector's tables, the lists of names and some hundred regular expressions.
import { readUpload } from '../../core/records/read-upload.ts';
import { createRules } from '../../domain/samples/rules.ts';
import { contentOf } from './examine.ts';

const FILE = `sample_id,sampled_on,food,country,analyte,value,unit,limit,verdict
1,2024-03-14,Rice (brown),India,Lead (Pb),<0.01,mg/kg,0.2,pass
1,2024-03-14,Rice (brown),India,Arsenic (inorganic),0.3,ppm,0.25,fail`;

const rules = { ...createRules({}), settings: {} };
const { entries } = readUpload({ bytes: Buffer.from(FILE), mediaType: 'text/csv' }, {}, { rules, attributes: [] });
await contentOf(entries, 'merge', rules);
