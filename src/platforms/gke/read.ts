import { assuming, atLeast, type Fact, unknown } from '../../core/fact.ts';
import { lineOf } from '../../core/version.ts';
import type { Addressing } from '../../model/addressing.ts';
import { type Cluster, totalNodes } from '../../model/cluster.ts';
import { NO_CONTENTS } from '../../model/contents.ts';
import type { Deployment, Resource } from '../../terraform/deployment.ts';
import { identityOf } from '../identity.ts';
import { networkOf } from '../networks/google/network.ts';
import { isSubnet } from '../networks/google/subnet.ts';
import { readVpcs, type Vpc, type VpcName, vpcNamedBy } from '../networks/google/vpc.ts';
import type { Site } from '../platform.ts';
import { allowingRepairs } from '../repairs.ts';
import { readEnrolment } from './channel.ts';
import { cannotBeCreated, readFixedSettings } from './fixed.ts';
import { readLayout } from './layout.ts';
import { readNamedRanges } from './named-ranges.ts';
import { readNodeImages } from './node-images.ts';
import { readPodLimits } from './pod-limits.ts';
import { type Pools, readPools } from './pools.ts';
import { type Ranges, readRanges } from './ranges.ts';
import { refusalsOf } from './refusals.ts';
import { skewPolicy } from './skew.ts';
import { provisionedNodes, readSupplies } from './supplies.ts';
import { supportPolicy } from './support.ts';
import type { Tenant } from './tenant.ts';
import { CLUSTER_TYPE } from './types.ts';
import { readControlPlane } from './versions.ts';

export function readTerraform(deployment: Deployment): Site {
  const vpcs = readVpcs(deployment);
  const tenants = deployment.resources(CLUSTER_TYPE).map((cluster): Tenant => {
    const pools = readPools(cluster);
    const ranges = readRanges(cluster, pools.items);
    return { cluster, pools, ranges, vpc: vpcOf(cluster, ranges) };
  });
  const clusters = tenants.map((tenant) => {
    const fellows = tenants.filter(({ vpc }) => vpc.id === tenant.vpc.id);
    const addressing = readAddressing(tenant, fellows, vpcs.get(tenant.vpc.id));
    return allowingRepairs(readCluster(tenant, addressing), cannotBeCreated);
  });
  const used = new Set(tenants.map(({ vpc }) => vpc.id));
  return { clusters, networks: [...vpcs.values()].map((vpc) => networkOf(vpc, used)) };
}

/** A subnet says more surely than the cluster's own argument which network it is in, as on a Shared VPC. */
function vpcOf(cluster: Resource, { subnet }: Ranges): VpcName {
  const member = isSubnet(subnet) && subnet.resource.deployment === cluster.deployment ? subnet.resource : cluster;
  return vpcNamedBy(member.body.get('network'), member);
}

function readCluster({ cluster: resource, pools }: Tenant, addressing: Addressing): Cluster {
  const { body } = resource;
  const versions = { control: readControlPlane(resource), enrolment: readEnrolment(body), pools: pools.items };
  const { setting, ignored, exact } = versions.control;
  return {
    ...identityOf(resource),
    platform: 'gke',
    version: setting,
    kubernetes:
      ignored && !exact
        ? assuming(setting.version, 'the version under `ignore_changes` has been applied')
        : setting.version,
    nodePools: pools.items,
    maxNodes: ceilingOf(resource, pools),
    versionPolicy: {
      spell: (line) => lineOf(line).text,
      ...skewPolicy(versions),
      ...supportPolicy(versions),
      refusals: (situation) => refusalsOf(body, versions, situation),
    },
    companions: readNodeImages(body, pools.items),
    addressing,
    settings: body,
    contents: NO_CONTENTS,
  };
}

function ceilingOf(cluster: Resource, { items, rest }: Pools): Fact<number> {
  if (rest) return rest;
  const total = totalNodes(items);
  // Counted in too few zones, the pools can fail a check, but their sum is no ceiling.
  if (total.known && total.lowerBound) return unknown(total.lowerBound, total.origin);
  const provisioned = provisionedNodes(cluster);
  return provisioned ? atLeast(total, provisioned.reason) : total;
}

/** `fellows` are the clusters of its network, itself among them. */
function readAddressing(tenant: Tenant, fellows: readonly Tenant[], vpc: Vpc | undefined): Addressing {
  const { cluster, pools, ranges } = tenant;
  const others = fellows.filter((fellow) => fellow !== tenant).map((fellow) => fellow.ranges);
  return {
    layout: readLayout(tenant, fellows.slice(0, fellows.indexOf(tenant)), vpc),
    networks: vpc ? [vpc.id] : [],
    supplies: readSupplies(tenant, others),
    podLimits: ranges.routesBased ? [] : readPodLimits(pools.items),
    namedRanges: readNamedRanges(cluster, ranges),
    fixed: readFixedSettings(cluster, pools.items, ranges),
  };
}
