import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { checkFiles } from '../support/check.ts';
import {
  application,
  chartSource,
  chartsIn,
  fluxKustomization,
  fluxSource,
  gitSource,
  helmRelease,
  listFiles,
  object,
  REPOSITORY,
  withFlux,
  yaml,
} from './support.ts';

const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));
const WEB = yaml(helmRelease('web', '1.0.0'));
const listed = (resources: string[], more = {}) => yaml({ resources, ...more });
const elements = many(400, (index) => ({ [`k${index % 2}`]: index }));

it.each([
  ['a kustomization that lists itself', { 'apps/kustomization.yaml': listed(['.']) }, /includes itself/],
  [
    'a component that lists itself',
    { 'apps/kustomization.yaml': listed([], { components: ['.'] }) },
    /includes itself/,
  ],
  [
    'overlays that double at each level',
    Object.fromEntries([
      ['apps/kustomization.yaml', listed(['../l0'])],
      ...many(40, (index) => [
        `l${index}/kustomization.yaml`,
        listed(index < 39 ? [`../l${index + 1}`, `../l${index + 1}/`] : ['web.yaml']),
      ]),
      ['l39/web.yaml', WEB],
    ]),
    /limit of 5,000,000 steps/,
  ],
  [
    'components that double at each level',
    Object.fromEntries([
      ['apps/kustomization.yaml', listed([], { components: ['../l0'] })],
      ...many(40, (index) => [
        `l${index}/kustomization.yaml`,
        listed([], { components: index < 39 ? [`../l${index + 1}`, `../l${index + 1}`] : [] }),
      ]),
    ]),
    /limit of 5,000,000 steps/,
  ],
  [
    'a matrix of too many Applications',
    {
      'apps/set.yaml': yaml(
        object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', {
          spec: { generators: [{ matrix: { generators: many(2, () => ({ list: { elements } })) } }] },
        }),
      ),
    },
    /limit of 50,000/,
  ],
  [
    'a long pattern in the target of a patch',
    {
      'apps/kustomization.yaml': listed(['web.yaml'], {
        patches: [{ target: { name: `web|${'a'.repeat(500)}` }, patch: '[]' }],
      }),
      'apps/web.yaml': WEB,
    },
    /limit of 500 characters/,
  ],
  [
    'a long glob',
    {
      'apps/a.yaml': yaml(
        application('a', { source: { ...gitSource('more'), directory: { include: `{web.yaml,${'a'.repeat(500)}}` } } }),
      ),
      'more/web.yaml': WEB,
    },
    /limit of 500 characters/,
  ],
  [
    'too many releases in files',
    Object.fromEntries(
      many(5, (file) => [
        `apps/${file}.yaml`,
        many(4001, (index) => `{ apiVersion: helm.cattle.io/v1, kind: HelmChart, metadata: { name: r${index} } }`).join(
          '\n---\n',
        ),
      ]),
    ),
    /limit of 20,000/,
  ],
  [
    'a chart that depends on itself',
    {
      'apps/a.yaml': yaml(application('a', { source: gitSource('chart') })),
      'chart/Chart.yaml': yaml({ dependencies: [{ name: 'a', repository: 'file://.' }] }),
    },
    /includes itself/,
  ],
  [
    'a path outside the repository',
    { 'apps/kustomization.yaml': listed(['../../etc/passwd']) },
    /not in the repository/,
  ],
])('refuses %s, and still checks the cluster', async (_, files, reason) => {
  const { clusters, problems } = await checkFiles(withFlux(files));
  expect(problems).toEqual([]);
  expect(clusters[0].checks.find(({ rule }) => rule === 'skew/addon').reason).toMatch(reason);
  expect(clusters[0].checks.some(({ outcome }) => outcome === 'pass')).toBe(true);
});

const patch = (body: unknown) => ({
  target: { kind: 'HelmRelease', name: 'w.*', labelSelector: 'a!=b' },
  patch: yaml(body),
});
const DOCUMENTS = {
  'clusters/shop/apps.yaml': fluxKustomization('apps', './apps', {
    patches: [patch([{ op: 'move', from: '/spec/values/a', path: '/spec/values/list/0' }])],
    postBuild: { substitute: { V: '1.0.0' }, substituteFrom: [{ kind: 'ConfigMap', name: 'values' }] },
  }),
  'apps/kustomization.yaml': {
    resources: ['web.yaml', 'oci.yaml', 'app.yaml', 'set.yaml'],
    patches: [patch({ spec: { values: { a: { $patch: 'replace', b: null } } } })],
    configMapGenerator: [{ name: 'values', literals: ['V=2.0.0'], files: ['values.yaml=web.yaml'] }],
    helmCharts: [{ name: 'cilium', repo: 'https://helm.cilium.io', version: '1.16.5', valuesInline: { a: 1 } }],
    replacements: [{ targets: [{ select: { kind: 'OCIRepository' }, fieldPaths: ['spec.ref.tag'] }] }],
  },
  'apps/web.yaml': helmRelease(
    'ingress-nginx',
    `\${V}`,
    { values: { a: { b: 1 }, list: [] }, valuesFrom: [{ kind: 'ConfigMap', name: 'values' }] },
    { name: 'web' },
  ),
  'apps/oci.yaml': fluxSource('OCIRepository', 'web', { url: 'oci://example.com/web', ref: { tag: '1.0.0' } }),
  'apps/app.yaml': application('a', {
    sources: [
      gitSource('chart', { helm: { valueFiles: ['$own/x.yaml'] } }),
      chartSource('ingress-nginx', '4.11.0', { values: 'a: 1\nb: 2\n' }),
    ],
  }),
  'apps/set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', {
    spec: {
      generators: [
        {
          matrix: {
            generators: [
              { git: { repoURL: REPOSITORY, directories: [{ path: 'ch*' }] } },
              { list: { elements: [{ v: '{{path}}' }] } },
            ],
          },
        },
      ],
      template: application('{{v}}', { source: gitSource('{{ .path.path }}') }),
    },
  }),
  'chart/Chart.yaml': {
    dependencies: [{ name: 'karpenter', version: '1.x', repository: '@karpenter', condition: 'a.b', tags: ['t'] }],
  },
  'helmfile.yaml': {
    environments: { shop: { values: [{ v: '1.0.0' }] } },
    releases: [{ name: 'a', chart: 'a/b', version: '{{ .Values.v }}', set: [{ name: 'a[0]', value: 1 }] }],
  },
};
const WORDS = [
  '',
  '.',
  '..',
  '/',
  '-',
  '*',
  '**',
  '[',
  '(',
  '{a,',
  '__proto__',
  'constructor',
  '$patch',
  'delete',
  'replace',
  '{{ .v }}',
  `\${V}`,
  'apps',
  'chart',
  'helmfile.yaml',
  'a: [\nb',
  '/spec',
  '/-',
  '\0',
];
const anything = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.jsonValue({ maxDepth: 2 }),
  fc.dictionary(fc.constantFrom(...WORDS), fc.constantFrom(...WORDS)),
);

/** The value, with something else at the place to which the picks lead. Inside the text of a patch, too. */
function mutated(value: unknown, [pick, ...picks]: number[], other: unknown): unknown {
  if (pick === undefined) return other;
  if (typeof value === 'string' && value.includes('\n')) return yaml(mutated(parse(value), [pick, ...picks], other));
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  const key = keys[pick % keys.length];
  if (key === undefined) return other;
  return Object.assign(Array.isArray(value) ? [...value] : { ...(value as object) }, {
    [key]: mutated(value[key], picks, other),
  });
}

it('throws on no edit of any file, and makes none a problem', async () => {
  const edit = fc.tuple(
    fc.constantFrom(...Object.keys(DOCUMENTS)),
    fc.array(fc.nat(20), { minLength: 1, maxLength: 8 }),
    anything,
  );
  const filesWith = (edits: [string, number[], unknown][]) => {
    const files = new Map(Object.entries(DOCUMENTS).map(([path, document]) => [path, yaml(document)]));
    for (const [path, picks, other] of edits) files.set(path, yaml(mutated(DOCUMENTS[path], picks, other)));
    return withFlux(Object.fromEntries(files));
  };
  expect(await chartsIn(filesWith([]))).toEqual(
    ['b 1.0.0', 'cilium 1.16.5', 'ingress-nginx 1.0.0', 'ingress-nginx 4.11.0', 'karpenter ?', 'karpenter 1.x'].sort(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
      const files = filesWith(edits);
      expect((await checkFiles(files)).problems).toEqual([]);
      expect((await listFiles(files)).clusters).toHaveLength(1);
    }),
    { seed: 19, numRuns: 60 },
  );
});

it('reads a file that is saved with CRLF, tabs in comments and a document marker alike', async () => {
  const files = withFlux({ 'apps/web.yaml': WEB });
  const saved = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      path.endsWith('.tf') ? text : `# a\tb\n---\n${text}...\n`.replaceAll('\n', '\r\n'),
    ]),
  );
  expect((await listFiles(saved)).clusters[0].installs).toMatchObject([{ name: 'web', value: '1.0.0', tie: 'stated' }]);
});
