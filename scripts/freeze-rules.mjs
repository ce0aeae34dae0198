// Writes migrations/rules-0.2.0.js: that release's rules for verdicts, from git, so that an upgrade can say exactly which
// verdicts it changes. The output is committed, and there is no need to run this again.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const [RELEASE, COMMIT] = ['0.2.0', '0703051'];

const folder = mkdtempSync('node_modules/.release-');
try {
  execSync(`git archive ${COMMIT} src/domain | tar -x -C ${folder}`);
  const { output } = await build({
    configFile: false,
    build: {
      write: false,
      ssr: `${folder}/src/domain/samples/rules.ts`,
      rolldownOptions: { output: { minify: true } },
    },
  });
  const banner = `// The rules of release ${RELEASE} (${COMMIT}). Made by scripts/freeze-rules.mjs; do not edit.`;
  writeFileSync(`migrations/rules-${RELEASE}.js`, `${banner}\n${output[0].code}\n`);
} finally {
  rmSync(folder, { recursive: true });
}
