import type { Cluster } from '../../model/cluster.ts';
import type { Deployment } from '../../terraform/deployment.ts';
import type { Site } from '../platform.ts';
import { declaredClusters } from './declared.ts';
import { clusterOfVariables } from './root-variables.ts';
import { talosClusters } from './talos.ts';

export { readEnv } from './env-file.ts';
export { filesBehind } from './sourcing.ts';

export function readTerraform(deployment: Deployment, found: readonly Cluster[]): Site {
  const clusters = [...declaredClusters(deployment), ...talosClusters(deployment)];
  return { clusters: clusters.length + found.length > 0 ? clusters : clusterOfVariables(deployment), networks: [] };
}
