// Holds the imports of src/ to the shape in docs/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each may import those after it. */
const LAYERS = `bin library service.ts app.ts worker.ts wiring.ts reactions.ts features core http reading domain
  formats platform config.ts version.ts numeric messages text`.split(/\s+/);
/** These may import only the layers named. */
const ONLY = {
  console: ['messages', 'text'],
  domain: ['numeric', 'messages', 'text'],
};
const PURE = ['reading', 'domain', 'numeric', 'messages', 'text'];
const DOES_IO = /^(node:(fs|net|https?|child_process|worker_threads)|pg|kysely|fastify|bullmq)(\/|$)/;
/** Imports of all kinds, and the URLs by which a module is handed to a thread. */
const IMPORT = /(?:^(?:import|export)\b[^;']*\bfrom |^import |\bimport\(|new URL\((?='\.[^']*\.js'))'([^']+)'/gm;

const layerOf = (file) => file.split('/')[0];
const featureOf = (file) => /^features\/([^/]+)\//.exec(file)?.[1];

function mayImport(from, to) {
  if (from === to) return true;
  return ONLY[from]?.includes(to) ?? (LAYERS.includes(from) && LAYERS.indexOf(to) > LAYERS.indexOf(from));
}

/** A path from the last feature of `path` back to its first, if there is one. */
function circleThrough(uses, path) {
  for (const next of uses.get(path.at(-1)) ?? []) {
    const circle = next === path[0] ? [...path, next] : !path.includes(next) && circleThrough(uses, [...path, next]);
    if (circle) return circle;
  }
}

/** `sources` maps each file's path under src/ to its text. */
export function importFaults(sources) {
  const faults = [];
  const uses = new Map();
  for (const [file, text] of Object.entries(sources)) {
    for (const [, named] of text.matchAll(IMPORT)) {
      const fault = (rule) => faults.push(`${file} imports ${named}: ${rule}`);
      if (PURE.includes(layerOf(file)) && DOES_IO.test(named)) fault(`${layerOf(file)} does no I/O`);
      if (!named.startsWith('.')) continue;
      const target = posix.join(posix.dirname(file), named).replace(/\.js$/, '.ts');
      if (!mayImport(layerOf(file), layerOf(target))) fault(`${layerOf(file)} may not use ${layerOf(target)}`);
      const [own, other] = [featureOf(file), featureOf(target)];
      if (!other || other === own) continue;
      if (target !== `features/${other}/index.ts`) fault('a feature is reached only through its index.ts');
      if (own) uses.set(own, new Set(uses.get(own)).add(other));
    }
  }
  const circle = [...uses.keys()].map((feature) => circleThrough(uses, [feature])).find(Boolean);
  return circle ? [...faults, `Features form a circle: ${circle.join(' → ')}`] : faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const sources = files.map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')]);
  for (const fault of importFaults(Object.fromEntries(sources))) {
    console.error(fault);
    process.exitCode = 1;
  }
}
