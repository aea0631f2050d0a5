import type { Day } from '../core/date.ts';
import type { EnvFile } from '../env/env-file.ts';
import type { Cluster } from '../model/cluster.ts';
import type { Network } from '../model/range.ts';
import type { Deployment } from '../terraform/deployment.ts';
import { attachContents } from './contents/attach.ts';
import type { Platform, Site } from './platform.ts';
import { PLATFORMS } from './registry.ts';

export function readSite(deployment: Deployment): Site {
  const clusters: Cluster[] = [];
  const networks = new Map<string, Network>();
  for (const platform of PLATFORMS) {
    if (!concerns(platform, deployment, clusters)) continue;
    const site = platform.readTerraform(deployment, clusters);
    clusters.push(...site.clusters);
    // Two platforms may read one cloud's network.
    for (const network of site.networks) if (!networks.has(network.id)) networks.set(network.id, network);
  }
  return {
    clusters: clusters.length > 0 ? attachContents(deployment, clusters) : [],
    networks: [...networks.values()],
  };
}

function concerns({ types, isAnchorVariable }: Platform, deployment: Deployment, found: readonly Cluster[]): boolean {
  if (types.some((type) => deployment.declares(type))) return true;
  return (
    isAnchorVariable !== undefined && found.length === 0 && [...deployment.variables().keys()].some(isAnchorVariable)
  );
}

export function clusterOfEnvFile(file: EnvFile): Cluster | undefined {
  for (const platform of PLATFORMS) {
    const cluster = platform.readEnv?.(file);
    if (cluster) return cluster;
  }
  return undefined;
}

export function oldestDataDate(): Day {
  return PLATFORMS.flatMap((platform) => platform.dataDate ?? []).sort()[0] ?? '';
}
