import type { Deployment } from '../../terraform/deployment.ts';
import { azureNetworks } from '../networks/azure/networks.ts';
import type { Site } from '../platform.ts';
import { readAutomaticCluster, readCluster } from './cluster.ts';
import { clusterResources } from './declarations.ts';
import { AUTOMATIC_CLUSTER } from './types.ts';

export function readTerraform(deployment: Deployment): Site {
  const clusters = clusterResources(deployment);
  return {
    clusters: [
      ...clusters.map((cluster) => readCluster(cluster, clusters)),
      ...deployment.resources(AUTOMATIC_CLUSTER).map(readAutomaticCluster),
    ],
    networks: azureNetworks(deployment),
  };
}
