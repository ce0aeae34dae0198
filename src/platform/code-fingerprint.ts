import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { VERSION } from '../version.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** The layers that a derived value can depend on. */
const LAYERS = ['core', 'domain', 'formats', 'messages', 'numeric', 'platform', 'reading', 'text'];

let fingerprint: string | undefined;

/** Names the running code, for caches that outlive a process. A release's number would miss builds between releases. */
export function codeFingerprint(): string {
  if (fingerprint) return fingerprint;
  const hash = createHash('sha256').update(`${VERSION} ${process.versions.v8} ${process.versions.unicode}`);
  for (const layer of LAYERS) {
    const names = readdirSync(join(ROOT, layer), { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((one) => /\.js(on)?$/.test(one)).sort()) {
      hash.update(readFileSync(join(ROOT, layer, name)));
    }
  }
  fingerprint = hash.digest('hex');
  return fingerprint;
}
