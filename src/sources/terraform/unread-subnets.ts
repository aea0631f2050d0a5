import { unknown } from '../../core/fact.ts';
import type { Network } from '../../model/range.ts';
import { inputNamesOf, type Reach } from '../../readers/terraform/modules/graph.ts';
import { code } from '../../util/words.ts';

const NETWORK_INPUT = /(?:^|_)(?:vpc|vnet|network)(?:_(?:id|name|self_link))?$/i;

/** A module that cannot be read and is handed a network may make subnets in it, so no gap there is surely free. */
export function withUnreadSubnets(networks: readonly Network[], reach: Reach): readonly Network[] {
  if (networks.length === 0) return networks;
  const call = reach.unreadCalls.find((each) => inputNamesOf(each).some((name) => NETWORK_INPUT.test(name)));
  if (!call) return networks;
  const rest = unknown(`${code(`module.${call.labels[0]}`)} cannot be read, and may make subnets`);
  return networks.map((network) =>
    network.member && !network.member.rest ? { ...network, member: { ...network.member, rest } } : network,
  );
}
