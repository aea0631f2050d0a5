import { KUBERNETES_DATA_DATE } from '../../catalog/kubernetes.ts';
import type { Platform } from '../adapter.ts';
import { filesBehind } from '../env-settings/sourcing.ts';
import { readEnv } from './from-env/read.ts';
import { isAnchorName, knowsName, mentionsCluster, problemsOfEnvFile } from './from-env/screening.ts';
import { readTerraform } from './from-terraform/read.ts';
import { standIns } from './from-terraform/stand-ins.ts';
import { DECLARED_CLUSTER, TALOS_CONFIGURATION } from './from-terraform/types.ts';
import { MANIFEST_ADAPTERS } from './from-yaml/adapters.ts';

const CHART_VALUES = /machineFlavor:|openstack-cluster:/;
const CHART_SETTING = /(?:kubernetesVersion|kubeNetwork|nodeGroups):/;

export const selfManaged: Platform = {
  names: ['kubernetes', 'k3s', 'rke2', 'talos'],
  dataDate: KUBERNETES_DATA_DATE,
  adapters: [
    {
      source: 'terraform',
      types: [DECLARED_CLUSTER, TALOS_CONFIGURATION, `data.${TALOS_CONFIGURATION}`],
      clusterTypes: [],
      isAnchorVariable: isAnchorName,
      standIns,
      read: readTerraform,
    },
    {
      source: 'env',
      screen: { mentionsCluster, knowsName, problemsOf: problemsOfEnvFile, filesBehind },
      read: readEnv,
    },
    ...MANIFEST_ADAPTERS,
    {
      source: 'cluster-api',
      controlPlanes: /^(?!.*Managed|ROSA|ARO)/,
      load: async () => (await import('./from-yaml/cluster-api.ts')).readDeclaration,
    },
    {
      source: 'manifests',
      tool: 'openstack-cluster chart',
      screen: (_, text) => CHART_VALUES.test(text) && CHART_SETTING.test(text) && !/^(?:apiVersion|kind):/m.test(text),
      load: async () => (await import('./from-yaml/cluster-api-chart.ts')).clusterApiChart,
    },
  ],
};
