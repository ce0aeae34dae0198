import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

/** The service sends these copies to browsers that accept them. */
const compress = {
  name: 'compress',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const { fileName, code, source } of Object.values(bundle)) {
        if (!/\.(js|css)$/.test(fileName)) continue;
        this.emitFile({ type: 'asset', fileName: `${fileName}.gz`, source: gzipSync(code ?? source) });
      }
    },
  },
};

export default defineConfig({
  plugins: [compress],
  logLevel: 'warn',
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    license: { fileName: 'licenses.md' },
    // React libraries mark their modules "use client", which means nothing without server rendering.
    rolldownOptions: { onLog: (level, log, report) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log) },
  },
});
