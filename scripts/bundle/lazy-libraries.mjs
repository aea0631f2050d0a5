import { isBuiltin } from 'node:module';

/**
 * Our code loads a heavy library with `require()` when it first needs it. Left in a chunk, the library would still be
 * parsed at every start, so this plugin leaves it out and adds its name to `libraries`, to be built into its own file.
 */
export function lazyLibraries(libraries) {
  return {
    name: 'lazy-libraries',
    setup(build) {
      build.onResolve({ filter: /^[^.]/ }, ({ kind, importer, path }) => {
        if (kind !== 'require-call' || importer.includes('node_modules') || isBuiltin(path) || path.startsWith('#'))
          return undefined;
        libraries.add(path);
        return { path: `#vendor/${path}.cjs`, external: true };
      });
    },
  };
}
