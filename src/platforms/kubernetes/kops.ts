import { blockAround, type Cidr, contains, formatCidr } from '../../core/cidr.ts';
import type { Known, Unknown } from '../../core/fact.ts';
import { listed } from '../../core/words.ts';
import type { Layout, LayoutFlaw } from '../../model/range.ts';
import type { Consequence } from '../../model/ruling.ts';
import { error } from '../../model/ruling.ts';
import type { Ranges } from './cluster-ranges.ts';
import { ofSameFamily } from './ranges.ts';
import { KOPS_VALIDATION } from './references.ts';

/** The widest network that AWS accepts, and so the widest that a fix offers. */
const WIDEST_NETWORK = 16;

const refused = (why: string): Consequence => error(`kOps refuses the cluster: ${why}.`, KOPS_VALIDATION);
const OUTSIDE_NETWORK = refused('a subnet `is not a subnet of the networkCIDR`');

/** kOps validates what other tools let pass. */
export function kopsLayout(ranges: Ranges, otherNetworks: Unknown | undefined): Omit<Layout, 'ranges'> {
  const { pods, services, parent, network, subnets } = ranges;
  const overlap = refused('they `must not overlap`');
  const flaws = otherNetworks ? [] : networkLeftBehind(ranges);
  return {
    separations: [
      { these: [...pods, ...services], those: subnets, ruling: overlap },
      { these: subnets, ruling: overlap },
      { these: network, those: parent, ruling: refused('it `cannot overlap with networkCIDR`') },
    ],
    nestings: [
      { inner: flaws.length > 0 ? [] : subnets, outer: network, rest: otherNetworks, ruling: OUTSIDE_NETWORK },
      {
        inner: ofSameFamily(pods, parent),
        outer: parent,
        ruling: refused('it is not a subnet of `nonMasqueradeCIDR`'),
      },
    ],
    flaws,
  };
}

/** Several subnets outside the network are one mistake, and most likely the network's. */
function networkLeftBehind({ network: [network], subnets }: Ranges): LayoutFlaw[] {
  const parent = network?.cidr;
  const all = subnets.map(({ cidr }) => cidr).filter((cidr): cidr is Known<Cidr> => cidr.known);
  const outside = parent?.known ? all.filter(({ value }) => !contains(parent.value, value)) : [];
  if (!parent?.known || outside.length < 2) return [];
  const around = outside[0] && blockAround(outside[0].value, WIDEST_NETWORK);
  const to = around && all.every(({ value }) => contains(around, value)) ? formatCidr(around) : undefined;
  const names = listed(outside.map(({ value }) => formatCidr(value)));
  return [
    {
      kind: 'outside-parent',
      subject: 'subnets',
      statement: `Subnets ${names} are not inside node network ${formatCidr(parent.value)}.`,
      blame: [parent, ...outside],
      ruling: OUTSIDE_NETWORK,
      remedies: to ? [{ title: `Use ${to}`, replacements: [{ fact: parent, to }] }] : [],
    },
  ];
}
