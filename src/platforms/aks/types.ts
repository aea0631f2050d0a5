export const CLUSTER = 'azurerm_kubernetes_cluster';
export const AUTOMATIC_CLUSTER = 'azurerm_kubernetes_automatic_cluster';
export const POOL = 'azurerm_kubernetes_cluster_node_pool';
