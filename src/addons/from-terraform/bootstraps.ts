import type { Data } from '../../core/data.ts';
import { knownText } from '../../core/filled-text.ts';
import type { Bootstrap } from '../../model/installed.ts';
import type { Resource } from '../../readers/terraform/root-instance.ts';
import { declaredObjectsIn, sourcesInCluster } from './applications.ts';
import { valuesOf } from './chart-values.ts';
import type { Installations } from './targeting.ts';

type Handed = Omit<Bootstrap, 'label'>;

const READERS = new Map<string, (resource: Resource) => Handed[]>([
  ['flux_bootstrap_git', ({ body }) => toFlux(body.get('path'))],
  [
    'azurerm_kubernetes_flux_configuration',
    ({ body }) => {
      const repository = knownText(body.get('git_repository', 'url'));
      const { items } = body.get('kustomizations').list();
      return repository ? items.flatMap((each) => toFlux(each.get('path'), repository)) : [];
    },
  ],
  ['helm_release', ofChart],
]);

function mayBootstrap(type: string): boolean {
  return READERS.has(type);
}

/** The folders that Terraform hands to Flux or Argo CD on one cluster. One that may be for another is left out. */
export function bootstrapsIn(installations: Installations): Bootstrap[] {
  const ofResources = installations(mayBootstrap).flatMap(({ resource, untied }) => {
    const handed = untied ? [] : (READERS.get(resource.type)?.(resource) ?? []);
    return handed.map((each) => ({ ...each, label: resource.label }));
  });
  const ofApplications = declaredObjectsIn(installations).flatMap(({ kind, spec, resource, untied }) =>
    kind === 'Application' && !untied ? toArgo(spec).map((each) => ({ ...each, label: resource.label })) : [],
  );
  return [...ofResources, ...ofApplications];
}

function ofChart(release: Resource): Handed[] {
  const chart = knownText(release.body.get('chart'))?.split('/').at(-1);
  if (chart === 'flux-instance') {
    const sync = valuesOf(release).get('instance', 'sync');
    return sync.presence === 'set' ? toFlux(sync.get('path')) : [];
  }
  if (chart !== 'argocd-apps') return [];
  // The chart took a list before 2.0, and takes a map since.
  const applications = valuesOf(release).get('applications');
  const all = [...applications.list().items, ...applications.entries().items.map(([, spec]) => spec)];
  return all.flatMap(toArgo);
}

function toFlux(setting: Data, repository?: string): Handed[] {
  const path = setting.string();
  return path?.known === false ? [] : [{ installer: 'flux', path: path?.value || '.', repository }];
}

function toArgo(spec: Data): Handed[] {
  return sourcesInCluster(spec).flatMap((source): Handed[] => {
    const [path, recurse] = [knownText(source.get('path')), source.get('directory', 'recurse').boolean()];
    const repository = knownText(source.get('repoURL'));
    return path === undefined
      ? []
      : [{ installer: 'argo-cd', path, repository, recurse: recurse?.known && recurse.value }];
  });
}
