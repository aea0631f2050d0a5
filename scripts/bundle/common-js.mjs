import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { transform } from 'esbuild';

/** esbuild splits only ES modules. Node starts CommonJS sooner, and only that can be loaded without waiting. */
export async function writeAsCommonJs({ path, text }, outdir, options) {
  // Node is slow to look up a name such as `#lib/eks.js`, so each becomes a path from this file.
  const top = relative(dirname(path), outdir).replaceAll('\\', '/') || '.';
  const { code } = await transform(text.replace(/"#(?=(lib|vendor|data)\/)/g, `"${top}/`), {
    ...options,
    format: 'cjs',
    // esbuild puts two getters before each export, and other chunks call some of them for every token of a file.
    footer: basename(path).startsWith('chunk-') ? 'module.exports={...module.exports};' : '',
    supported: { 'dynamic-import': false },
  });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
}
