import { underNewIds } from '../data/rows.mjs';
import { probeDuring } from '../harness/measure.mjs';

const DASHBOARD = ['/summary', '/risk?by=food,origin', '/samples?sort=-risk&limit=100'];

export async function dashboardUnderLoad(program, imported) {
  const probes = DASHBOARD.map((path) => () => program.download(path));
  const file = underNewIds({ bytes: imported.text() }, 'import-');
  const before = await program.get('/summary');
  const after = Object.fromEntries(
    Object.entries(imported.counts).map(([name, count]) => [name, before[name] + count]),
  );
  const importAndRead = () => program.upload(file).then(() => program.expectCounts(after));
  return {
    'The import, until its samples are read': await probeDuring(importAndRead, probes),
    'The training, until its scores are read': await probeDuring(() => program.train(), probes),
  };
}
