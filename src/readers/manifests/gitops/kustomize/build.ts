import type { Data, Members } from '../../../../core/data.ts';
import { isTrue } from '../../../../core/data.ts';
import { unknown } from '../../../../core/fact.ts';
import type { Origin } from '../../../../core/origin.ts';
import type { Substitute } from '../../../../syntax/document-data.ts';
import { code } from '../../../../util/words.ts';
import { type GitopsFiles, inlineDocuments, isRemote, resolve } from '../files.ts';
import { checkDepth } from '../limits.ts';
import { type KubeObject, objectsOf } from '../objects.ts';
import { itemsAt, textAt } from '../plain-data.ts';
import { kustomizationPathsIn } from '../screen.ts';
import { type Build, joined, NOTHING_BUILT, notBuilt, sizeOf } from '../sync.ts';
import { inflatedChart, withConfigMap } from './generators.ts';
import { afterPatch, afterReplacement, inDoubt } from './patches.ts';
import { withWorkloadFields } from './workload-fields.ts';

const LABELLING = ['labels', 'commonLabels', 'commonAnnotations', 'commonMetadata'];
const STEPS_AN_OVERLAY = 30;
const LONGEST_NAME = 253;

/** Where the paths of some settings run from. */
export interface BuildContext {
  readonly folder: string;
  readonly files: GitopsFiles;
  readonly depth: number;
  /** For the patches of a Flux Kustomization or an Application, what is filled into it. */
  readonly fill?: Substitute;
}

const SYNC_KIND = /^(?:Kustomization|HelmRelease|HelmChart|Application|ApplicationSet)$/;

export function kustomizationIn(folder: string, files: GitopsFiles): string | undefined {
  return kustomizationPathsIn(folder).find((path) => files.has(path));
}

/** What `kustomize build` gives for a folder, but for the objects that charts and plugins would add. */
export function buildKustomization(folder: string, files: GitopsFiles, namedAt?: Origin, depth = 0): Build {
  checkDepth(depth);
  const built = files.once(`kustomize ${folder}`, (own) =>
    overlaid(NOTHING_BUILT, { folder, files: own, depth }, namedAt),
  );
  files.budget.spend(1 + sizeOf(built));
  return built;
}

export function buildFile(path: string, files: GitopsFiles, namedAt?: Origin): Build {
  if (files.isExcluded(path)) return NOTHING_BUILT;
  files.budget.checkWrittenSyncs();
  const { items, rest } = files.documents(path, namedAt);
  const objects = items.flatMap(objectsOf);
  files.budget.countWrittenSyncs(path, objects.filter(({ kind }) => SYNC_KIND.test(kind)).length);
  files.budget.spend(1 + objects.length);
  return { ...notBuilt(rest), objects };
}

/** A kustomization starts from nothing, and a component from what its parent has gathered. */
function overlaid(start: Build, overlay: BuildContext, namedAt: Origin | undefined): Build {
  const { folder, files } = overlay;
  const path = kustomizationIn(folder, files);
  const { items, rest } = path
    ? files.documents(path)
    : { items: [], rest: unknown(`${code(folder)} holds no kustomization`, namedAt) };
  const [settings] = items;
  const text = path && files.tree.read(path);
  files.budget.spend(STEPS_AN_OVERLAY + (typeof text === 'string' ? text.length / 10 : 0) + sizeOf(start));
  if (!settings) return joined([start, notBuilt(rest)]);

  const listed = listedIn(settings, overlay);
  const chartHome = textAt(settings, 'helmGlobals', 'chartHome') ?? 'charts';
  const generated = itemsAt(settings, 'generators').flatMap((item) => pluginsOf(item, overlay).objects);
  const charts = [
    ...itemsAt(settings, 'helmCharts'),
    ...generated.filter(({ kind }) => kind === 'HelmChartInflationGenerator').map(({ data }) => data),
  ].map((chart) => inflatedChart(chart, folder, chartHome, files));
  const gathered = joined([start, ...listed, ...charts]);
  const configMaps = itemsAt(settings, 'configMapGenerator');
  files.budget.spend(gathered.objects.length * (1 + configMaps.length / 10));
  const objects = configMaps.reduce((before, each) => withConfigMap(before, each, folder), gathered.objects);
  return transformed({ ...gathered, objects }, settings, overlay);
}

/** What a kustomization starts from. */
export function listedIn(settings: Data, overlay: BuildContext): Build[] {
  return [...itemsAt(settings, 'resources'), ...itemsAt(settings, 'bases')].map((item) => resource(item, overlay));
}

function resource(item: Data, { folder, files, depth }: BuildContext): Build {
  const name = textAt(item);
  if (name === undefined) return NOTHING_BUILT;
  if (isRemote(name)) return remote(item);
  const path = resolve(folder, name);
  return files.tree.list(path)
    ? buildKustomization(path, files, item.origin, depth + 1)
    : buildFile(path, files, item.origin);
}

/** A URL may hold a token, so it is not quoted. */
function remote(url: Data): Build {
  return notBuilt({
    ...unknown('a kustomization lists a URL, which is not fetched', url.origin),
    isElsewhere: true,
    url,
  });
}

/** An entry of `generators` or `transformers`: a path, or the configuration itself. */
function pluginsOf(item: Data, overlay: BuildContext): Build {
  if (!textAt(item)?.includes('\n')) return resource(item, overlay);
  const { items, rest } = inlineDocuments(item);
  return { ...notBuilt(rest), objects: items.flatMap(objectsOf) };
}

/**
 * Applies the components and transformers of a kustomization, in kustomize's order. Flux and Argo CD take some of the
 * same settings, with `namespace` under a name of their own.
 */
export function transformed(built: Build, settings: Data, overlay: BuildContext, namespaceKey = 'namespace'): Build {
  const { folder, files, depth } = overlay;
  const whole = itemsAt(settings, 'components').reduce((before, item) => {
    const name = textAt(item);
    checkDepth(depth + 1);
    if (name !== undefined && !isRemote(name))
      return overlaid(before, { folder: resolve(folder, name), files, depth: depth + 1 }, item.origin);
    return joined([before, remote(item)]);
  }, built);

  let { objects } = whole;
  for (const item of itemsAt(settings, 'patchesStrategicMerge')) objects = afterListedPatch(objects, item, overlay);
  for (const item of itemsAt(settings, 'patches')) objects = afterListedPatch(objects, item, overlay);
  objects = renamed(objects, settings, textAt(settings, namespaceKey));
  for (const item of itemsAt(settings, 'patchesJson6902')) objects = afterListedPatch(objects, item, overlay);
  objects = afterReplacements(withWorkloadFields(objects, settings, files.budget), settings, overlay);
  for (const item of itemsAt(settings, 'transformers')) {
    const { objects: plugins, unread } = pluginsOf(item, overlay);
    objects = plugins.reduce((before, plugin) => afterPlugin(before, plugin, overlay), objects);
    objects = objects.map((object) => inDoubt(object, unread[0]));
  }
  return { ...whole, objects };
}

/** An item is a path, the text of a patch, or a map that holds either with a target. */
function afterListedPatch(objects: readonly KubeObject[], item: Data, overlay: BuildContext): readonly KubeObject[] {
  overlay.files.budget.spend(10 + (textAt(item, 'patch')?.length ?? 0) / 100);
  return afterPatch(objects, patchOf(item, overlay), item.get('target'), overlay.files.budget);
}

function patchOf(item: Data, { folder, files, fill }: BuildContext): Members<Data> {
  const alone = textAt(item);
  const path = textAt(item, 'path') ?? (alone?.includes('\n') ? undefined : alone);
  if (path !== undefined) return files.documents(resolve(folder, path), item.origin);
  const text = alone === undefined ? item.get('patch') : item;
  // Flux's first API took patches as YAML itself, and not as text.
  if (text.presence === 'omitted') return { items: item.get('kind').presence === 'set' ? [item] : [] };
  return text.presence === 'set' && !text.string()?.known ? { items: [text] } : inlineDocuments(text, fill);
}

function afterReplacements(
  objects: readonly KubeObject[],
  settings: Data,
  overlay: BuildContext,
): readonly KubeObject[] {
  const { folder, files } = overlay;
  return itemsAt(settings, 'replacements').reduce((before, item) => {
    const path = textAt(item, 'path');
    const { items, rest }: Members<Data> = path
      ? files.documents(resolve(folder, path), item.origin)
      : { items: [item] };
    if (rest) return before.map((object) => inDoubt(object, rest));
    return items.flatMap((each) => itemsAt(each)).reduce((all, each) => afterReplacement(all, each, files), before);
  }, objects);
}

function afterPlugin(
  objects: readonly KubeObject[],
  { data, kind, version }: KubeObject,
  overlay: BuildContext,
): readonly KubeObject[] {
  overlay.files.budget.spend(objects.length);
  if (version !== 'builtin' || kind === 'PatchStrategicMergeTransformer') {
    const why = unknown(`kustomize runs the transformer ${code(kind)}, which is not applied here`, data.origin);
    return objects.map((object) => inDoubt(object, why));
  }
  if (kind === 'NamespaceTransformer') {
    const [namespace, isForUnset] = [textAt(data, 'metadata', 'namespace'), isTrue(data.get('unsetOnly'))];
    return objects.flatMap((object) => (isForUnset && object.namespace ? object : renamed([object], data, namespace)));
  }
  if (!kind.startsWith('Patch')) return afterReplacements(objects, data, overlay);
  const operations = data.get('jsonOp');
  if (operations.presence === 'omitted') return afterListedPatch(objects, data, overlay);
  return afterPatch(objects, inlineDocuments(operations), data.get('target'), overlay.files.budget);
}

function renamed(objects: readonly KubeObject[], settings: Data, namespace: string | undefined): readonly KubeObject[] {
  const [prefix = '', suffix = ''] = ['namePrefix', 'nameSuffix'].map((key) =>
    textAt(settings, key)?.slice(0, LONGEST_NAME),
  );
  const isMoved = Boolean(namespace || prefix || suffix);
  const isLabelled = LABELLING.some((key) => settings.get(key).presence === 'set');
  if (!isMoved && !isLabelled) return objects;
  return objects.map((object) => ({
    ...object,
    ...(isMoved && {
      name: `${prefix}${object.name}${suffix}`,
      namespace: namespace ?? object.namespace,
      former: object,
    }),
    ...(isLabelled && { labelledBy: [...(object.labelledBy ?? []), settings] }),
  }));
}
