import type { Installations } from '../../../addons/from-terraform/targeting.ts';
import { manifestsIn } from '../../../addons/from-terraform/workloads.ts';
import type { Data, Members } from '../../../core/data.ts';
import { layered, nested } from '../../../core/data-layers.ts';
import { unknownData } from '../../../core/data-views.ts';
import { unknown } from '../../../core/fact.ts';
import { filledText, knownText } from '../../../core/filled-text.ts';
import type { Addon } from '../../../model/installed.ts';
import { type Field, isField, isType, type Resource } from '../../../readers/terraform/root-instance.ts';
import { cniSettings, replacementBy } from '../policy/cni.ts';
import { isWritten } from '../policy/written.ts';
import type { PodNetwork } from '../spec.ts';
import { hybridRangesOf, podSubnetsOf } from './network.ts';

const CNI_CHARTS = ['aws-vpc-cni', 'cilium', 'flannel', 'tigera-operator'];

export function podNetworkOf(
  cluster: Resource,
  addons: Members<Addon>,
  charts: readonly Addon[],
  installations: Installations,
): PodNetwork {
  const { body, origin } = cluster;
  const family = filledText(body.get('kubernetes_network_config', 'ip_family'));
  if (family && !family.known) return { kind: 'other', why: family };
  if (family?.value === 'ipv6') return { kind: 'ipv6' };
  // Hybrid nodes cannot run the VPC CNI, so another one that is installed is taken to be theirs.
  const isHybrid = hybridRangesOf(cluster).items.length > 0;
  const plugins = charts.filter(({ name }) => (isHybrid ? name === 'aws-vpc-cni' : CNI_CHARTS.includes(name)));
  const doubt = plugins.find(({ uncertain }) => uncertain)?.uncertain;
  if (doubt) return { kind: 'other', why: doubt };
  const [replacement] = plugins.flatMap((chart) => replacementBy(chart) ?? []);
  if (replacement) return replacement;

  const installed = [...addons.items, ...plugins].find(({ name }) => name === 'vpc-cni' || name === 'aws-vpc-cni');
  if (!installed && addons.rest) return { kind: 'other', why: addons.rest };
  const startsWithCni = body.get('bootstrap_self_managed_addons').boolean();
  if (!installed && startsWithCni?.known && !startsWithCni.value && isWritten(startsWithCni)) {
    return { kind: 'other', why: unknown('the cluster starts with no CNI, and the files install none', origin) };
  }
  const values = installed?.values ?? layered([], origin);
  // Finding them evaluates every manifest, and most clusters do without.
  let found: Members<Field> | undefined;
  const subnetIds = (): Members<Field> => (found ??= podSubnetsIn(values, installations));
  const env = layered([values.get('env'), ...patchedEnv(installations)], origin);
  const areInFiles = values.presence !== 'omitted';
  // `ENIConfig` objects serve custom networking alone, so they show it where a script switches it on.
  const settings = cniSettings(env, !areInFiles && subnetIds().items.length > 0, origin);
  return { kind: 'vpc-cni', settings, areInFiles, podSubnets: () => podSubnetsOf(subnetIds(), cluster.rootInstance) };
}

/** What `kubernetes_env` sets on the CNI's DaemonSet. */
function patchedEnv(installations: Installations): Data[] {
  return installations(isType('kubernetes_env'))
    .filter(({ resource }) => knownText(resource.body.get('metadata', 'name')) === 'aws-node')
    .flatMap(({ resource: { body, origin, uncertain }, untied }) => {
      const { items, rest } = body.get('env').list();
      const doubt = untied ?? uncertain ?? rest;
      if (doubt) return [unknownData(doubt, origin)];
      return items.map((variable) => nested([knownText(variable.get('name')) ?? ''], variable.get('value')));
    });
}

function podSubnetsIn(values: Data, installations: Installations): Members<Field> {
  const objects = manifestsIn(installations).filter(({ manifest }) => knownText(manifest.get('kind')) === 'ENIConfig');
  const ofValues = values.get('eniConfig', 'subnets').entries();
  return {
    items: [
      ...objects.map(({ manifest }) => manifest.get('spec', 'subnet')),
      ...ofValues.items.map(([, subnet]) => subnet.get('id')).filter(isField),
    ],
    rest: objects.find(({ uncertain }) => uncertain)?.uncertain ?? ofValues.rest,
  };
}
