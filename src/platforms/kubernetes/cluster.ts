import { assuming, byDefault } from '../../core/fact.ts';
import type { Addressing, DnsAddress } from '../../model/addressing.ts';
import { type Cluster, totalNodes } from '../../model/cluster.ts';
import { NO_CONTENTS } from '../../model/contents.ts';
import { error } from '../../model/ruling.ts';
import { fixedSettings } from './changes.ts';
import { type Ranges, readRanges } from './cluster-ranges.ts';
import { companionsOf } from './companions.ts';
import { type Description, STOCK_MAX_PODS } from './description.ts';
import { layoutOf } from './layout.ts';
import { familyOf, idFor } from './ranges.ts';
import { podLimits, podSupplies, subnetSupplies } from './supplies.ts';
import { versionPolicyOf } from './version-policy.ts';

export function clusterOf(description: Description): Cluster {
  const { identity, version, pools, settings, software, throwaway } = description;
  return {
    ...identity,
    platform: 'kubernetes',
    throwaway,
    version,
    kubernetes: version.version,
    nodePools: pools,
    maxNodes: totalNodes(pools),
    versionPolicy: versionPolicyOf(description),
    companions: companionsOf(software, pools),
    addressing: addressingOf(description),
    settings,
    contents: { ...NO_CONTENTS, distribution: description.tool?.family },
  };
}

function addressingOf(description: Description): Addressing {
  const { network, pools, identity } = description;
  const ranges = readRanges(description);
  const stock = byDefault(STOCK_MAX_PODS, "the kubelet's default", identity.origin);
  const maxPods = network.maxPods ?? assuming(stock, "the kubelet's own configuration sets no lower limit");
  return {
    layout: layoutOf(description, ranges),
    networks: [],
    supplies: [...podSupplies(description, ranges), ...subnetSupplies(description, ranges)],
    podLimits: podLimits(pools, network, maxPods),
    dns: dnsOf(description, ranges),
    fixed: fixedSettings(description, ranges),
  };
}

function dnsOf({ network }: Description, ranges: Ranges): DnsAddress[] {
  const ruling = error(
    'The API server refuses the DNS Service (`provided IP is not in the valid range`), so pods can resolve no names.',
  );
  return network.dns.flatMap((address, index) => {
    const family = familyOf(address);
    // Resolvers after the first of a family are fallbacks, which may be anywhere.
    if (network.dns.findIndex((other) => familyOf(other) === family) < index) return [];
    const services = ranges.services.find(({ text }) => familyOf(text) === family) ?? ranges.services[0];
    return services ? [{ id: idFor('dns', family), address, services, ruling }] : [];
  });
}
