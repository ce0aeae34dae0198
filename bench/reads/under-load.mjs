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
  return {
    'The import': await probeDuring(() => program.upload(file), probes),
    'The first read after it': await probeDuring(() => program.expectCounts(after), probes),
    'The training, until its scores are read': await probeDuring(() => program.train(), probes),
  };
}
