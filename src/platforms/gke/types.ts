export const CLUSTER_TYPE = 'google_container_cluster';
export const POOL_TYPE = 'google_container_node_pool';
