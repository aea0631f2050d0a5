import type { Data } from '../../core/data.ts';
import type { Unknown } from '../../core/fact.ts';
import type { Addon } from '../../model/installed.ts';
import { isType } from '../../readers/terraform/root-instance.ts';
import { type DeclaredObject, declaredObjectsIn } from './applications.ts';
import type { Installations } from './targeting.ts';

/** Why the resource that installed a chart in another revision no longer shows whether it does. */
export function whyHidden(chart: Addon, installations: Installations): Unknown | undefined {
  const own: Installations = (isWanted) => installations(isWanted).filter(({ id }) => mayInstall(id, chart));
  const [releases, objects] = [own(isType('helm_release')), declaredObjectsIn(own)];
  const settings = [...releases.map(({ resource }) => resource.body.get('chart')), ...objects.flatMap(namingSettings)];
  return [
    ...[...releases, ...objects].map(({ id, resource }) => (id.includes('[*]') ? resource.uncertain : undefined)),
    ...settings.map((setting) => setting.string()),
  ].find((fact): fact is Unknown => fact?.known === false);
}

/** The id of a chart starts with the address of its resource, in which `[*]` stands for any key. */
function mayInstall(address: string, { id }: Addon): boolean {
  const hasAnyKey = address.includes('[*]');
  const [own, other] = [address, id].map((each) => (hasAnyKey ? each.replace(/\[(?:"[^"]*"|\d+|\*)\]/g, '') : each));
  return `${other} `.startsWith(`${own} `);
}

/** The settings that say whether an object asks for a chart on its own cluster, and for which. */
function namingSettings({ manifest, spec }: DeclaredObject): Data[] {
  const sources = [spec.get('source'), spec.get('sources', 0), ...spec.get('sources').list().items];
  return [
    ...(manifest ? [manifest.get('kind'), manifest.get('apiVersion')] : []),
    spec.get('chart', 'spec', 'chart'),
    spec.get('chart', 'spec', 'sourceRef', 'kind'),
    spec.get('destination', 'name'),
    spec.get('destination', 'server'),
    ...sources.map((source) => source.get('chart')),
  ];
}
