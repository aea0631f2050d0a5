import instanceData from './data/eks-instance-types.json' with { type: 'json' };
import type { EksInstanceTypes } from './eks-schema.ts';

export interface InstanceLimits {
  readonly interfaces: number;
  /** IPv4 addresses on each interface. */
  readonly addresses: number;
  readonly takesPrefixes: boolean;
}

export function instanceLimits(type: string): InstanceLimits | undefined {
  const { types } = instanceData as unknown as EksInstanceTypes;
  const row = Object.hasOwn(types, type) ? types[type] : undefined;
  return row && { interfaces: row[0], addresses: row[1], takesPrefixes: row[2] };
}
