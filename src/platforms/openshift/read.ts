import type { Deployment } from '../../terraform/deployment.ts';
import type { Site } from '../platform.ts';
import { aroClusters } from './aro.ts';

import { rosaClusters } from './rosa.ts';

export { readEnv } from './env-file.ts';

export function readTerraform(deployment: Deployment): Site {
  return { clusters: [...rosaClusters(deployment), ...aroClusters(deployment)], networks: [] };
}
