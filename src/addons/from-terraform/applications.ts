import type { Data } from '../../core/data.ts';
import { knownText } from '../../core/filled-text.ts';
import { isInClusterDestination } from '../../readers/manifests/gitops/screen.ts';
import { underApiNames } from './provider-names.ts';
import type { Installation, Installations } from './targeting.ts';
import { manifestOf } from './workloads.ts';

/** An object that Terraform declares for a controller to act on, such as an Application of Argo CD. */
export interface DeclaredObject extends Installation {
  /** Undefined for a resource that is of one kind by its type. */
  readonly manifest?: Data;
  readonly kind: string | undefined;
  readonly group: string | undefined;
  readonly spec: Data;
}

function declaresObject(type: string): boolean {
  return type === 'argocd_application' || type.endsWith('_manifest');
}

export function declaredObjectsIn(installations: Installations): DeclaredObject[] {
  return installations(declaresObject).flatMap((installation): DeclaredObject[] => {
    const { resource, id, untied } = installation;
    if (resource.type === 'argocd_application') {
      const spec = underApiNames(resource.body).get('spec');
      return [{ resource, id, untied, kind: 'Application', group: 'argoproj.io', spec }];
    }
    const manifest = manifestOf(resource);
    if (!manifest) return [];
    const [kind, apiVersion] = ['kind', 'apiVersion'].map((key) => knownText(manifest.get(key)));
    return [{ resource, id, untied, manifest, kind, group: apiVersion?.split('/')[0], spec: manifest.get('spec') }];
  });
}

/** The sources of an Application, unless it deploys them to another cluster than its own. */
export function sourcesInCluster(spec: Data): readonly Data[] {
  const destination = knownText(spec.get('destination', 'name')) ?? knownText(spec.get('destination', 'server'));
  if (destination === undefined || !isInClusterDestination(destination)) return [];
  const several = spec.get('sources').list().items;
  return several.length > 0 ? several : spec.get('source').list().items;
}
