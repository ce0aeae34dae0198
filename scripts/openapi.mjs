// Writes openapi/openapi.json from the built routes. With --check, fails if the copy there is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { pino } from 'pino';
import { buildApp } from '../dist/app.js';
import { readConfig } from '../dist/config.js';

const file = new URL('../openapi/openapi.json', import.meta.url);
// Routes reach for their services only when they are called.
const app = await buildApp({ config: readConfig({}), log: pino({ level: 'silent' }) });
await app.ready();
const current = `${JSON.stringify(app.swagger(), null, 2)}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(file, current);
} else if (readFileSync(file, 'utf8') !== current) {
  console.error('openapi/openapi.json is stale. Run `npm run openapi`, and commit it.');
  process.exitCode = 1;
}
