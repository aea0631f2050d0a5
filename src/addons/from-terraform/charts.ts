import type { Data } from '../../core/data.ts';
import { unknownData } from '../../core/data-views.ts';
import { unknown } from '../../core/fact.ts';
import { filledText, knownText } from '../../core/filled-text.ts';
import type { Addon, Installer } from '../../model/installed.ts';
import { isType } from '../../readers/terraform/root-instance.ts';
import { code } from '../../util/words.ts';
import { nameChart, pinnedVersion, versionAtHome } from '../chart-names.ts';
import { type DeclaredObject, declaredObjectsIn, sourcesInCluster } from './applications.ts';
import { valuesOf } from './chart-values.ts';
import type { Installation, Installations } from './targeting.ts';

export function chartsIn(installations: Installations): Addon[] {
  return [
    ...installations(isType('helm_release')).flatMap((installation) => chartOf(installation) ?? []),
    ...declaredObjectsIn(installations).flatMap(chartsOfObject),
  ];
}

/** The settings of a chart that a controller installs. */
interface Asked {
  readonly installer: Installer;
  readonly chart: Data;
  readonly repository: string | undefined;
  readonly version: Data;
}

function askedBy({ kind, group, spec }: DeclaredObject): Asked[] {
  if (kind === 'Application' && group === 'argoproj.io') {
    return sourcesInCluster(spec).map((source) => ({
      installer: 'argo-cd',
      chart: source.get('chart'),
      repository: knownText(source.get('repoURL')),
      version: source.get('targetRevision'),
    }));
  }
  const own = spec.get('chart', 'spec');
  const isOfRepository = (): boolean => knownText(own.get('sourceRef', 'kind')) === 'HelmRepository';
  if (kind !== 'HelmRelease' || spec.get('kubeConfig').presence !== 'omitted' || !isOfRepository()) return [];
  // A repository's name serves as an alias does for Helm.
  const repository = knownText(own.get('sourceRef', 'name'));
  return [{ installer: 'flux', chart: own.get('chart'), repository, version: own.get('version') }];
}

function chartsOfObject(object: DeclaredObject): Addon[] {
  const { resource, id, untied } = object;
  const { origin } = resource;
  return askedBy(object).flatMap(({ installer, chart: setting, repository, version }): Addon[] => {
    const reference = filledText(setting);
    const chart = reference?.known ? nameChart(reference, repository) : undefined;
    if (!chart) return [];
    const written = pinnedVersion(filledText(version), chart.name);
    const unread = unknown(`the values that ${code(resource.label)} gives its chart are not read`, origin);
    return [
      {
        kind: 'chart',
        name: chart.name,
        id: `${id} ${chart.name}`,
        origin,
        version: written && versionAtHome(chart, written, origin),
        values: unknownData(unread, origin),
        uncertain: untied ?? resource.uncertain,
        release: { installer, repository: chart.repository, label: code(resource.label), written },
      },
    ];
  });
}

/** Undefined where the files do not say which chart it is. */
function chartOf({ resource: release, id, untied }: Installation): Addon | undefined {
  const { body, origin, uncertain } = release;
  const reference = filledText(body.get('chart'));
  const chart = reference?.known ? nameChart(reference, knownText(body.get('repository'))) : undefined;
  if (!chart) return undefined;
  const { name, repository, archived } = chart;
  const written = archived ?? filledText(body.get('version'));
  const ignored = release.ignoresChanges('version')
    ? unknown(`\`ignore_changes\` keeps the version of chart ${code(name)} from being applied`, origin)
    : undefined;
  return {
    kind: 'chart',
    name,
    id,
    origin,
    version: written && (ignored ?? versionAtHome(chart, written, origin)),
    values: valuesOf(release),
    uncertain: untied ?? uncertain,
    release: { installer: 'terraform', repository, label: code(release.label), written },
  };
}
