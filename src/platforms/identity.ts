import type { Cluster } from '../model/cluster.ts';
import type { Resource } from '../terraform/deployment.ts';
import { filledText } from './fields/filled-text.ts';

export type Identity = Pick<Cluster, 'label' | 'origin' | 'address' | 'formerAddresses' | 'name' | 'uncertain'>;

/** What tells the cluster that a resource declares from the others. Most resources call it by their `name`. */
export function identityOf({ label, origin, address, formerAddresses, uncertain, body }: Resource): Identity {
  return { label, origin, address, formerAddresses, uncertain, name: filledText(body.get('name')) };
}
