import type { Network, Separation } from '../../../model/range.ts';
import { error } from '../../../model/ruling.ts';
import type { Deployment } from '../../../terraform/deployment.ts';
import { type Vnet, vnetsOf } from './inventory.ts';
import { declarationOf, peersOf, subnetsOf } from './lookup.ts';
import { pooled } from './ranges.ts';

const SUBNET_ERRORS = 'https://github.com/MicrosoftDocs/azure-docs/issues/123869';
const PEERING = 'https://learn.microsoft.com/azure/virtual-network/virtual-network-manage-peering';

/** The virtual networks of a root, with what Azure asks of their ranges. */
export function azureNetworks(deployment: Deployment): Network[] {
  return vnetsOf(deployment).map((vnet) => {
    const own = pooled(vnet.subnets.map((subnet) => subnet.ranges));
    const all = subnetsOf(vnet);
    const others = pooled(all.items.slice(vnet.subnets.length).map((subnet) => subnet.ranges));
    const space = declarationOf(vnet).addressSpace;
    const overlap = error('Azure refuses the second subnet with `NetcfgSubnetRangesOverlap`.', SUBNET_ERRORS);
    const outside = error('Azure refuses the subnet with `NetcfgSubnetRangeOutsideVnet`.', SUBNET_ERRORS);
    return {
      id: vnet.id,
      origin: vnet.origin,
      layout: {
        ranges: [...vnet.addressSpace.items, ...own.items],
        separations: [
          { these: own.items, rest: own.rest ?? all.rest, ruling: overlap },
          { these: own.items, those: others.items, ruling: overlap },
          ...peerSeparations(vnet),
        ],
        nestings: [{ inner: own.items, outer: space.items, rest: space.rest, ruling: outside }],
      },
    };
  });
}

function peerSeparations(vnet: Vnet): Separation[] {
  if (!vnet.isDeclared) return [];
  // Two networks of one root both see their peering, and only one of them reports it.
  const reports = (other: Vnet): boolean => other.deployment !== vnet.deployment || vnet.id < other.id;
  return peersOf(vnet, [vnet.deployment])
    .filter((peer) => peer.isWhole && peer.vnet && reports(peer.vnet))
    .map((peer) => ({
      these: vnet.addressSpace.items,
      those: peer.addressSpace.items,
      ruling: error('The two are peered, and Azure refuses to peer networks that overlap.', PEERING),
    }));
}
