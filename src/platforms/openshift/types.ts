export const ARO_TYPE = 'azurerm_redhat_openshift_cluster';
export const CLASSIC = { cluster: 'rhcs_cluster_rosa_classic', pool: 'rhcs_machine_pool' };
export const HOSTED = { cluster: 'rhcs_cluster_rosa_hcp', pool: 'rhcs_hcp_machine_pool' };
