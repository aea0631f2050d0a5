var o=Object.defineProperty;var p=Object.getOwnPropertyDescriptor;var b=Object.getOwnPropertyNames;var f=Object.prototype.hasOwnProperty;var m=(a,r)=>{for(var t in r)o(a,t,{get:r[t],enumerable:!0})},g=(a,r,t,i)=>{if(r&&typeof r=="object"||typeof r=="function")for(let l of b(r))!f.call(a,l)&&l!==t&&o(a,l,{get:()=>r[l],enumerable:!(i=p(r,l))||i.enumerable});return a};var k=a=>g(o({},"__esModule",{value:!0}),a);var N={};m(N,{standIns:()=>c});module.exports=k(N);var v=require("./chunk-YFGB2MYL.js"),F=require("./chunk-MEA347X6.js"),e=require("./chunk-QYWN2MFT.js"),K=require("./chunk-4LXMPKEU.js"),y=`# The \`peering\` module of the verified network module.
variable "parent_id" { default = null }
variable "virtual_network" { default = null }
variable "remote_virtual_network" { default = null }
variable "remote_virtual_network_id" { default = null }
variable "peer_complete_vnets" { default = null }

resource "azapi_resource" "peering" {
  type      = "Microsoft.Network/virtualNetworks/virtualNetworkPeerings@2024-07-01"
  parent_id = try(var.virtual_network.resource_id, var.parent_id)
  body = {
    properties = {
      remoteVirtualNetwork = { id = try(var.remote_virtual_network.resource_id, var.remote_virtual_network_id) }
      peerCompleteVnets    = var.peer_complete_vnets
    }
  }
}
`,h=`# The \`subnet\` module of the verified network module.
variable "name" { default = null }
variable "parent_id" { default = null }
variable "virtual_network" { default = null }
variable "address_prefix" { default = null }
variable "address_prefixes" { default = null }

resource "azapi_resource" "subnet" {
  type      = "Microsoft.Network/virtualNetworks/subnets@2024-07-01"
  name      = var.name
  parent_id = try(var.virtual_network.resource_id, var.parent_id)
  body      = { properties = { addressPrefix = var.address_prefix, addressPrefixes = var.address_prefixes } }
}

output "name" { value = azapi_resource.subnet.name }
output "resource" { value = azapi_resource.subnet }
output "resource_id" { value = azapi_resource.subnet.id }
`,w=`# Azure/avm-res-network-virtualnetwork/azurerm. The second name of an input or output is that of 0.1.
variable "name" { default = null }
variable "resource_group_name" { default = null }
variable "parent_id" { default = null }
variable "address_space" { default = null }
variable "virtual_network_address_space" { default = null }
variable "subnets" {
  default  = {}
  nullable = false
}
variable "peerings" {
  default  = {}
  nullable = false
}
variable "vnet_peering_config" {
  default  = {}
  nullable = false
}

resource "azurerm_virtual_network" "vnet" {
  name                = var.name
  resource_group_name = var.resource_group_name
  parent_id           = var.parent_id
  address_space       = var.virtual_network_address_space == null ? var.address_space : var.virtual_network_address_space
  subnet              = null
}

resource "azurerm_subnet" "subnet" {
  for_each = var.subnets

  name                 = try(each.value.name, each.key)
  virtual_network_name = azurerm_virtual_network.vnet.name
  address_prefix       = try(each.value.address_prefix, null)
  address_prefixes     = try(each.value.address_prefixes, null)
}

resource "azurerm_virtual_network_peering" "peering" {
  for_each = merge(var.peerings, var.vnet_peering_config)

  virtual_network_name                   = azurerm_virtual_network.vnet.name
  remote_virtual_network_id              = try(each.value.remote_virtual_network_resource_id, each.value.remote_vnet_id)
  peer_complete_virtual_networks_enabled = try(each.value.peer_complete_vnets, null)
}

output "name" { value = azurerm_virtual_network.vnet.name }
output "address_spaces" { value = azurerm_virtual_network.vnet.address_space }
output "resource" { value = azurerm_virtual_network.vnet }
output "vnet_resource" { value = azurerm_virtual_network.vnet }
output "resource_id" { value = azurerm_virtual_network.vnet.id }
output "virtual_network_id" { value = azurerm_virtual_network.vnet.id }

output "subnets" {
  value = {
    for key, subnet in azurerm_subnet.subnet : key => {
      name             = subnet.name
      address_prefixes = subnet.address_prefixes
      resource         = subnet
      resource_id      = subnet.id
      id               = subnet.id
    }
  }
}
`,z=`# Azure/network/azurerm.
variable "address_space" { default = "10.0.0.0/16" }
variable "address_spaces" { default = [] }
variable "subnet_names" { default = ["subnet1"] }
variable "subnet_prefixes" { default = ["10.0.1.0/24"] }
variable "use_for_each" { default = false }

locals {
  address_space = length(var.address_spaces) > 0 ? var.address_spaces : [var.address_space]
  sorts_subnets = var.use_for_each
}
`,s=`# What Azure/vnet/azurerm and Azure/network/azurerm share: a list of subnet names beside a list of prefixes.
variable "vnet_name" { default = "acctvnet" }
variable "resource_group_name" { default = null }

resource "azurerm_virtual_network" "vnet" {
  name                = var.vnet_name
  resource_group_name = var.resource_group_name
  address_space       = local.address_space
  subnet              = null
}

resource "azurerm_subnet" "subnet" {
  for_each = { for index, name in var.subnet_names : name => index }

  name                 = each.key
  virtual_network_name = azurerm_virtual_network.vnet.name
  address_prefixes     = [var.subnet_prefixes[each.value]]
}

output "vnet_id" { value = azurerm_virtual_network.vnet.id }
output "vnet_name" { value = azurerm_virtual_network.vnet.name }
output "vnet_address_space" { value = azurerm_virtual_network.vnet.address_space }
output "vnet_subnets_name_id" { value = { for name, subnet in azurerm_subnet.subnet : name => subnet.id } }

# With \`use_for_each\`, the ids come in the order of the names, not in the order written.
output "vnet_subnets" {
  value = [for name in(local.sorts_subnets ? sort(var.subnet_names) : var.subnet_names) : azurerm_subnet.subnet[name].id]
}
`,x=`# Azure/vnet/azurerm.
variable "address_space" { default = ["10.0.0.0/16"] }
variable "subnet_names" { default = ["subnet1", "subnet2", "subnet3"] }
variable "subnet_prefixes" { default = ["10.0.1.0/24", "10.0.2.0/24", "10.0.3.0/24"] }
variable "use_for_each" { default = null }

locals {
  address_space = var.address_space
  sorts_subnets = var.use_for_each == null ? underkeel::module_version_at_least("5.0") : var.use_for_each
}
`,_="avm-res-network-virtualnetwork",A=[{sources:(0,e.qe)("vnet"),versions:">= 2",checkedAgainst:"5.0.1",files:[x,s]},{sources:(0,e.qe)("network"),checkedAgainst:"5.3.0",files:[z,s]},{sources:(0,e.qe)(_),checkedAgainst:"0.22.1",files:[w]},{sources:(0,e.qe)(_,"modules/subnet"),checkedAgainst:"0.22.1",files:[h]},{sources:(0,e.qe)(_,"modules/peering"),checkedAgainst:"0.22.1",files:[y]}],P=`# Azure/aks/azurerm. Inputs that were renamed between majors are taken under both names.
variable "cluster_name" { default = null }
variable "prefix" { default = "" }
variable "resource_group_name" { default = null }
variable "location" { default = null }
variable "node_resource_group" { default = null }
variable "private_cluster_enabled" { default = null }
variable "private_dns_zone_id" { default = null }
variable "dns_prefix_private_cluster" { default = null }
variable "disk_encryption_set_id" { default = null }
variable "role_based_access_control_enabled" { default = null }
variable "enable_role_based_access_control" { default = null }
variable "agents_availability_zones" { default = null }
variable "os_disk_size_gb" { default = null }
variable "os_disk_type" { default = null }
variable "only_critical_addons_enabled" { default = null }
variable "admin_username" { default = "" }
variable "kubernetes_version" { default = null }
variable "orchestrator_version" { default = null }
variable "automatic_channel_upgrade" { default = null }
variable "sku_tier" { default = "Free" }
variable "support_plan" { default = null }
variable "agents_size" { default = "Standard_D2s_v3" }
variable "agents_count" { default = 2 }
variable "agents_min_count" { default = null }
variable "agents_max_count" { default = null }
variable "agents_max_pods" { default = null }
variable "agents_pool_max_surge" { default = null }
variable "auto_scaling_enabled" { default = null }
variable "enable_auto_scaling" { default = null }
variable "os_sku" { default = null }
variable "default_node_pool_fips_enabled" { default = null }
variable "temporary_name_for_rotation" { default = null }
variable "vnet_subnet" { default = null }
variable "vnet_subnet_id" { default = null }
variable "pod_subnet" { default = null }
variable "pod_subnet_id" { default = null }
variable "network_plugin_mode" { default = null }
variable "network_policy" { default = null }
variable "ebpf_data_plane" { default = null }
variable "network_ip_versions" { default = null }
variable "load_balancer_sku" { default = "standard" }
variable "net_profile_pod_cidr" { default = null }
variable "net_profile_pod_cidrs" { default = null }
variable "net_profile_service_cidr" { default = null }
variable "net_profile_service_cidrs" { default = null }
variable "net_profile_dns_service_ip" { default = null }
variable "green_field_application_gateway_for_ingress" { default = null }
variable "ingress_application_gateway_subnet_cidr" { default = null }
variable "enable_ingress_application_gateway" { default = null }
variable "ingress_application_gateway_enabled" { default = null }
variable "service_mesh_profile" { default = null }
variable "node_provisioning_profile" { default = null }
variable "kms_enabled" { default = null }
variable "microsoft_defender_enabled" { default = null }
variable "http_application_routing_enabled" { default = null }
variable "open_service_mesh_enabled" { default = null }
variable "agents_type" { default = null }
variable "agents_tags" { default = null }
variable "agents_proximity_placement_group_id" { default = null }
variable "agents_pool_drain_timeout_in_minutes" { default = null }
variable "agents_pool_undrainable_node_behavior" { default = null }
variable "host_encryption_enabled" { default = null }
variable "enable_host_encryption" { default = null }
variable "node_public_ip_enabled" { default = null }
variable "enable_node_public_ip" { default = null }
variable "oidc_issuer_enabled" { default = false }
variable "kubelet_identity" { default = null }
variable "public_ssh_key" { default = "" }
variable "net_profile_outbound_type" { default = null }
variable "client_id" {
  default  = ""
  nullable = false
}
variable "agents_pool_name" {
  default  = "nodepool"
  nullable = false
}
variable "network_plugin" {
  default  = "kubenet"
  nullable = false
}
variable "node_pools" {
  default  = {}
  nullable = false
}

locals {
  default_admin      = underkeel::module_version_at_least("5") ? null : "azureuser"
  admin              = var.admin_username == "" ? local.default_admin : var.admin_username
  has_former_gateway = var.ingress_application_gateway_enabled == true || var.enable_ingress_application_gateway == true
}

resource "azurerm_kubernetes_cluster" "main" {
  name                             = var.cluster_name != null ? var.cluster_name : trim("\${var.prefix}-aks", "-")
  resource_group_name              = var.resource_group_name
  kubernetes_version               = var.kubernetes_version
  automatic_upgrade_channel        = var.automatic_channel_upgrade
  sku_tier                         = var.sku_tier
  support_plan                     = var.support_plan
  body                             = null
  node_provisioning_profile        = var.node_provisioning_profile
  service_mesh_profile             = var.service_mesh_profile
  key_management_service           = var.kms_enabled == true ? {} : null
  microsoft_defender               = var.microsoft_defender_enabled == true ? {} : null
  http_application_routing_enabled = var.http_application_routing_enabled
  open_service_mesh_enabled        = var.open_service_mesh_enabled
  ingress_application_gateway      = local.has_former_gateway ? { subnet_cidr = var.ingress_application_gateway_subnet_cidr } : var.green_field_application_gateway_for_ingress

  location                          = var.location
  dns_prefix                        = var.prefix
  dns_prefix_private_cluster        = var.dns_prefix_private_cluster
  node_resource_group               = var.node_resource_group
  private_cluster_enabled           = var.private_cluster_enabled
  private_dns_zone_id               = var.private_dns_zone_id
  disk_encryption_set_id            = var.disk_encryption_set_id
  role_based_access_control_enabled = var.role_based_access_control_enabled == true || var.enable_role_based_access_control == true
  oidc_issuer_enabled               = var.oidc_issuer_enabled
  kubelet_identity                  = var.kubelet_identity
  service_principal                 = var.client_id == "" ? null : {}
  linux_profile                     = { admin_username = local.admin, ssh_key = { key_data = local.admin == null ? null : var.public_ssh_key } }

  default_node_pool {
    zones                        = var.agents_availability_zones
    os_disk_size_gb              = var.os_disk_size_gb
    os_disk_type                 = var.os_disk_type
    only_critical_addons_enabled = var.only_critical_addons_enabled
    proximity_placement_group_id = var.agents_proximity_placement_group_id
    host_encryption_enabled      = var.host_encryption_enabled == true || var.enable_host_encryption == true
    node_public_ip_enabled       = var.node_public_ip_enabled == true || var.enable_node_public_ip == true

    name                        = var.agents_pool_name
    vm_size                     = var.agents_size
    type                        = var.agents_type
    tags                        = var.agents_tags
    auto_scaling_enabled        = var.auto_scaling_enabled
    enable_auto_scaling         = var.enable_auto_scaling
    node_count                  = var.auto_scaling_enabled == true || var.enable_auto_scaling == true ? null : var.agents_count
    min_count                   = var.auto_scaling_enabled == true || var.enable_auto_scaling == true ? var.agents_min_count : null
    max_count                   = var.auto_scaling_enabled == true || var.enable_auto_scaling == true ? var.agents_max_count : null
    max_pods                    = var.agents_max_pods
    orchestrator_version        = var.orchestrator_version
    os_sku                      = var.os_sku
    os_type                     = null
    fips_enabled                = var.default_node_pool_fips_enabled
    vnet_subnet_id              = try(var.vnet_subnet.id, var.vnet_subnet_id)
    pod_subnet_id               = try(var.pod_subnet.id, var.pod_subnet_id)
    temporary_name_for_rotation = var.temporary_name_for_rotation

    upgrade_settings = {
      max_surge                 = var.agents_pool_max_surge
      drain_timeout_in_minutes  = var.agents_pool_drain_timeout_in_minutes
      undrainable_node_behavior = var.agents_pool_undrainable_node_behavior
    }
  }

  network_profile {
    network_plugin      = var.network_plugin
    network_plugin_mode = var.network_plugin_mode
    network_policy      = var.network_policy
    network_data_plane  = var.ebpf_data_plane
    kubeProxyConfig     = null
    load_balancer_sku   = var.load_balancer_sku
    outbound_type       = var.net_profile_outbound_type
    ip_versions         = var.network_ip_versions
    pod_cidr            = var.net_profile_pod_cidr
    pod_cidrs           = var.net_profile_pod_cidrs
    service_cidr        = var.net_profile_service_cidr
    service_cidrs       = var.net_profile_service_cidrs
    dns_service_ip      = var.net_profile_dns_service_ip
  }
}

locals {
  cluster_id = azurerm_kubernetes_cluster.main.id

  # From v7, a pool that is created before its predecessor is destroyed has another address, and a suffix to its name.
  pools = {
    for key, pool in var.node_pools : key => merge(pool, {
      underkeel_naming = underkeel::module_version_at_least("7") && try(pool.create_before_destroy, true) != false ? "with a suffix" : "as written"
    })
  }
}

output "aks_id" { value = azurerm_kubernetes_cluster.main.id }
output "aks_name" { value = azurerm_kubernetes_cluster.main.name }
output "host" { value = azurerm_kubernetes_cluster.main.host }
output "admin_host" { value = azurerm_kubernetes_cluster.main.host }
output "cluster_fqdn" { value = azurerm_kubernetes_cluster.main.fqdn }
output "kube_config_raw" { value = azurerm_kubernetes_cluster.main.kube_config_raw }
`,S=`# The \`agentpool\` module of the verified cluster module from 0.4 on.
variable "parent_id" { default = null }
variable "name" { default = null }
variable "vm_size" { default = null }
variable "enable_auto_scaling" { default = null }
variable "count_of" { default = null }
variable "min_count" { default = null }
variable "max_count" { default = null }
variable "max_pods" { default = null }
variable "mode" { default = null }
variable "scale_set_priority" { default = null }
variable "orchestrator_version" { default = null }
variable "os_sku" { default = null }
variable "os_type" { default = null }
variable "enable_fips" { default = null }
variable "upgrade_settings" { default = null }
variable "vnet_subnet_id" { default = null }
variable "pod_subnet_id" { default = null }
variable "pod_ip_allocation_mode" { default = null }

locals {
  cluster_id    = var.parent_id
  default_pools = {}
  pools = {
    this = {
      name                   = var.name
      vm_size                = var.vm_size
      enable_auto_scaling    = var.enable_auto_scaling
      count_of               = var.count_of
      min_count              = var.min_count
      max_count              = var.max_count
      max_pods               = var.max_pods
      mode                   = var.mode
      scale_set_priority     = var.scale_set_priority
      orchestrator_version   = var.orchestrator_version
      os_sku                 = var.os_sku
      os_type                = var.os_type
      enable_fips            = var.enable_fips
      upgrade_settings       = var.upgrade_settings
      vnet_subnet_id         = var.vnet_subnet_id
      pod_subnet_id          = var.pod_subnet_id
      pod_ip_allocation_mode = var.pod_ip_allocation_mode
    }
  }
}
`,C=`# Azure/avm-res-containerservice-managedcluster/azurerm from 0.4 on, which is built on azapi.
variable "name" { default = null }
variable "location" { default = null }
variable "parent_id" { default = null }
variable "kubernetes_version" { default = null }
variable "auto_upgrade_profile" { default = null }
variable "sku" { default = null }
variable "support_plan" { default = null }
variable "default_agent_pool" { default = {} }
variable "agent_pools" { default = {} }
variable "network_profile" { default = null }
variable "kube_proxy_config" { default = null }
variable "addon_profile_ingress_application_gateway" { default = null }
variable "service_mesh_profile" { default = null }
variable "node_provisioning_profile" { default = null }
variable "security_profile" { default = null }

locals {
  is_automatic = try(var.sku.name, null) == "Automatic"
  written      = { for key, value in var.default_agent_pool : key => value if value != null }
  pool         = merge({ name = "systempool", count_of = 3, orchestrator_version = var.kubernetes_version }, local.written)

  # An Automatic cluster is sent only a few of the inputs.
  automatic_pool = { for key, value in local.pool : key => value if contains(["count_of", "vnet_subnet_id"], key) }
  has_network    = !local.is_automatic || try(var.network_profile.outbound_type, null) != "loadBalancer"
  network        = local.has_network ? var.network_profile : null

  cluster_id    = azapi_resource.this.id
  default_pools = { standard = local.pool, automatic = local.automatic_pool }
  pools         = var.agent_pools
}

resource "azapi_resource" "this" {
  type      = "Microsoft.ContainerService/managedClusters@2026-03-01"
  name      = var.name
  location  = var.location
  parent_id = var.parent_id
  body = {
    sku = var.sku
    properties = {
      kubernetesVersion       = var.kubernetes_version
      supportPlan             = var.support_plan
      autoUpgradeProfile      = { upgradeChannel = try(var.auto_upgrade_profile.upgrade_channel, null) }
      agentPoolProfiles       = [merge(local.requests.default[local.is_automatic ? "automatic" : "standard"], { name = local.pool.name })]
      nodeProvisioningProfile = var.node_provisioning_profile
      serviceMeshProfile      = var.service_mesh_profile
      securityProfile = {
        azureKeyVaultKms = try(var.security_profile.azure_key_vault_kms, null)
        defender         = try(var.security_profile.defender, null)
      }
      addonProfiles = {
        ingressApplicationGateway = {
          enabled = try(var.addon_profile_ingress_application_gateway.enabled, false)
          config  = { subnetCIDR = try(var.addon_profile_ingress_application_gateway.config.subnet_cidr, null) }
        }
      }
      networkProfile = {
        networkPlugin     = local.is_automatic ? null : try(local.network.network_plugin, null)
        networkPluginMode = local.is_automatic ? null : try(local.network.network_plugin_mode, null)
        networkPolicy     = try(local.network.network_policy, null)
        networkDataplane  = try(local.network.network_dataplane, null)
        loadBalancerSku   = try(local.network.load_balancer_sku, null)
        ipFamilies        = try(local.network.ip_families, null)
        podCidr           = try(local.network.pod_cidr, null)
        podCidrs          = try(local.network.pod_cidrs, null)
        serviceCidr       = try(local.network.service_cidr, null)
        serviceCidrs      = try(local.network.service_cidrs, null)
        dnsServiceIP      = try(local.network.dns_service_ip, null)
        kubeProxyConfig   = var.kube_proxy_config
      }
    }
  }
}

output "resource_id" { value = azapi_resource.this.id }
output "name" { value = azapi_resource.this.name }
output "fqdn" { value = azapi_resource.this.fqdn }
output "kube_config" { value = azapi_resource.this.kube_config }
output "kube_admin_config" { value = azapi_resource.this.kube_admin_config }
`,q=`# Azure/avm-res-containerservice-managedcluster/azurerm before 0.4, which is built on azurerm.
variable "name" { default = null }
variable "resource_group_name" { default = null }
variable "location" { default = null }
variable "dns_prefix" { default = null }
variable "private_cluster_enabled" { default = null }
variable "private_dns_zone_id" { default = null }
variable "dns_prefix_private_cluster" { default = null }
variable "node_resource_group_name" { default = null }
variable "disk_encryption_set_id" { default = null }
variable "edge_zone" { default = null }
variable "oidc_issuer_enabled" { default = false }
variable "kubernetes_version" { default = null }
variable "automatic_upgrade_channel" { default = null }
variable "sku_tier" { default = "Standard" }
variable "support_plan" { default = null }
variable "default_node_pool" { default = null }
variable "node_pools" { default = {} }
variable "ingress_application_gateway" { default = null }
variable "service_mesh_profile" { default = null }
variable "key_management_service" { default = null }
variable "defender_log_analytics_workspace_id" { default = null }
variable "http_application_routing_enabled" { default = null }
variable "open_service_mesh_enabled" { default = null }
variable "network_profile" {
  default = { network_plugin = "azure", network_plugin_mode = "overlay", network_policy = "azure" }
}

resource "azurerm_kubernetes_cluster" "this" {
  name                             = var.name
  resource_group_name              = var.resource_group_name
  location                         = var.location
  dns_prefix                       = var.dns_prefix
  private_cluster_enabled          = var.private_cluster_enabled
  private_dns_zone_id              = var.private_cluster_enabled == true ? var.private_dns_zone_id : null
  dns_prefix_private_cluster       = var.dns_prefix_private_cluster
  node_resource_group              = var.node_resource_group_name
  disk_encryption_set_id           = var.disk_encryption_set_id
  edge_zone                        = var.edge_zone
  oidc_issuer_enabled              = var.oidc_issuer_enabled
  kubernetes_version               = var.kubernetes_version
  automatic_upgrade_channel        = var.automatic_upgrade_channel
  sku_tier                         = var.sku_tier
  support_plan                     = var.support_plan
  default_node_pool                = var.default_node_pool
  network_profile                  = var.network_profile
  ingress_application_gateway      = var.ingress_application_gateway
  service_mesh_profile             = var.service_mesh_profile
  key_management_service           = var.key_management_service
  microsoft_defender               = var.defender_log_analytics_workspace_id == null ? null : {}
  http_application_routing_enabled = var.http_application_routing_enabled
  open_service_mesh_enabled        = var.open_service_mesh_enabled
  node_provisioning_profile        = null
  body                             = null
}

locals {
  cluster_id = azurerm_kubernetes_cluster.this.id
  pools      = var.node_pools
}

output "resource_id" { value = azurerm_kubernetes_cluster.this.id }
output "name" { value = azurerm_kubernetes_cluster.this.name }
output "host" { value = azurerm_kubernetes_cluster.this.host }
output "kube_config" { value = azurerm_kubernetes_cluster.this.kube_config }
output "kube_admin_config" { value = azurerm_kubernetes_cluster.this.kube_admin_config }
`,I=`# The \`nodepool\` module of the verified cluster module before 0.4.
variable "cluster_resource_id" { default = null }
variable "name" { default = null }
variable "vm_size" { default = null }
variable "auto_scaling_enabled" { default = null }
variable "node_count" { default = null }
variable "min_count" { default = null }
variable "max_count" { default = null }
variable "max_pods" { default = null }
variable "mode" { default = null }
variable "priority" { default = null }
variable "orchestrator_version" { default = null }
variable "os_sku" { default = null }
variable "os_type" { default = null }
variable "fips_enabled" { default = null }
variable "temporary_name_for_rotation" { default = null }
variable "upgrade_settings" { default = null }
variable "vnet_subnet_id" { default = null }
variable "pod_subnet_id" { default = null }

locals {
  cluster_id = var.cluster_resource_id
  pools = {
    this = {
      name                        = var.name
      vm_size                     = var.vm_size
      auto_scaling_enabled        = var.auto_scaling_enabled
      node_count                  = var.node_count
      min_count                   = var.min_count
      max_count                   = var.max_count
      max_pods                    = var.max_pods
      mode                        = var.mode
      priority                    = var.priority
      orchestrator_version        = var.orchestrator_version
      os_sku                      = var.os_sku
      os_type                     = var.os_type
      fips_enabled                = var.fips_enabled
      temporary_name_for_rotation = var.temporary_name_for_rotation
      upgrade_settings            = var.upgrade_settings
      vnet_subnet_id              = var.vnet_subnet_id
      pod_subnet_id               = var.pod_subnet_id
    }
  }
}
`,M=`# Azure/avm-ptn-aks-production/azurerm from 0.2 on.
variable "name" { default = null }
variable "resource_group_name" { default = null }
variable "location" { default = null }
variable "kubernetes_version" { default = null }
variable "orchestrator_version" { default = null }
variable "network" { default = null }
variable "network_policy" { default = "cilium" }
variable "os_sku" { default = "AzureLinux" }
variable "default_node_pool_vm_sku" { default = "Standard_D4d_v5" }
variable "node_pools" { default = {} }

locals {
  service_cidr   = try(var.network.service_cidr, null)
  dns_service_ip = try(var.network.dns_service_ip, null)

  cluster_id = azurerm_kubernetes_cluster.this.id
  pools = {
    for key, pool in var.node_pools : key => merge(pool, {
      auto_scaling_enabled = true
      vnet_subnet_id       = var.network.node_subnet_id
      os_sku               = coalesce(try(pool.os_sku, null), "AzureLinux")
      mode                 = null
    })
  }
}

resource "azurerm_kubernetes_cluster" "this" {
  name                             = "aks-\${var.name}"
  resource_group_name              = var.resource_group_name
  location                         = var.location
  kubernetes_version               = var.kubernetes_version
  automatic_upgrade_channel        = "patch"
  sku_tier                         = "Standard"
  support_plan                     = null
  ingress_application_gateway      = null
  service_mesh_profile             = null
  node_provisioning_profile        = null
  body                             = null
  key_management_service           = null
  microsoft_defender               = null
  http_application_routing_enabled = null
  open_service_mesh_enabled        = null

  default_node_pool = {
    name                 = "agentpool"
    vm_size              = var.default_node_pool_vm_sku
    auto_scaling_enabled = true
    min_count            = 3
    max_count            = 9
    max_pods             = 110
    orchestrator_version = var.orchestrator_version
    os_sku               = var.os_sku
    vnet_subnet_id       = var.network.node_subnet_id
  }

  network_profile = {
    network_plugin      = "azure"
    network_plugin_mode = "overlay"
    network_policy      = var.network_policy
    network_data_plane  = var.network_policy == "cilium" ? "cilium" : null
    pod_cidr            = var.network.pod_cidr
    service_cidr        = local.service_cidr
    dns_service_ip      = local.service_cidr == null ? null : local.dns_service_ip == null ? cidrhost(local.service_cidr, 10) : local.dns_service_ip
  }
}

# Each pool is made once for each zone that offers its VM size. \`local.pools\` is the first zone; the rest cannot be counted.
data "azapi_resource_list" "zones" {}

resource "azurerm_kubernetes_cluster_node_pool" "further_zones" {
  count = length(var.node_pools) == 0 ? 0 : data.azapi_resource_list.zones.number_of_zones

  kubernetes_cluster_id = local.cluster_id
  name                  = "further zones"
  max_pods              = null
  orchestrator_version  = null
  vnet_subnet_id        = null
  pod_subnet_id         = null
}

output "resource_id" { value = azurerm_kubernetes_cluster.this.id }
`,d=`# The pools in \`local.pools\`. Those in \`local.default_pools\` are only put in the API's terms, for the cluster to hold.
locals {
  requests = {
    for kind, pools in { default = local.default_pools, other = local.pools } : kind => {
      for key, pool in pools : key => {
        vmSize              = try(pool.vm_size, null)
        enableAutoScaling   = try(pool.enable_auto_scaling, null)
        count               = try(pool.min_count != null && pool.max_count != null, false) ? null : try(pool.count_of, null)
        minCount            = try(pool.min_count, null)
        maxCount            = try(pool.max_count, null)
        maxPods             = try(pool.max_pods, null)
        mode                = try(pool.mode, null)
        scaleSetPriority    = try(pool.scale_set_priority, null)
        orchestratorVersion = try(pool.orchestrator_version, null)
        osSKU               = try(pool.os_sku, null)
        osType              = try(pool.os_type, null)
        enableFIPS          = try(pool.enable_fips, null)
        vnetSubnetID        = try(pool.vnet_subnet_id, null)
        podSubnetID         = try(pool.pod_subnet_id, null)
        podIPAllocationMode = try(pool.pod_ip_allocation_mode, null)
        upgradeSettings = {
          maxSurge       = try(pool.upgrade_settings.max_surge, null)
          maxUnavailable = try(pool.upgrade_settings.max_unavailable, null)
        }
      }
    }
  }
}

resource "azapi_resource" "pool" {
  for_each = local.pools

  type      = "Microsoft.ContainerService/managedClusters/agentPools@2026-03-01"
  name      = each.value.name
  parent_id = local.cluster_id
  body      = { properties = local.requests.other[each.key] }
}
`,u=`# The pools in \`local.pools\`, whose keys are the azurerm provider's own arguments.
resource "azurerm_kubernetes_cluster_node_pool" "this" {
  for_each = local.pools

  kubernetes_cluster_id       = local.cluster_id
  name                        = try(each.value.name, null)
  vm_size                     = try(each.value.vm_size, null)
  auto_scaling_enabled        = try(each.value.auto_scaling_enabled, null)
  enable_auto_scaling         = try(each.value.enable_auto_scaling, null)
  node_count                  = try(each.value.node_count, null)
  min_count                   = try(each.value.min_count, null)
  max_count                   = try(each.value.max_count, null)
  max_pods                    = try(each.value.max_pods, null)
  underkeel_naming            = try(each.value.underkeel_naming, null)
  underkeel_creates_first     = try(each.value.underkeel_naming, null) == "with a suffix"
  zones                       = try(each.value.zones, null)
  os_disk_size_gb             = try(each.value.os_disk_size_gb, null)
  tags                        = try(each.value.tags, null)
  mode                        = try(each.value.mode, null)
  priority                    = try(each.value.priority, null)
  orchestrator_version        = try(each.value.orchestrator_version, null)
  os_sku                      = try(each.value.os_sku, null)
  os_type                     = try(each.value.os_type, null)
  fips_enabled                = try(each.value.fips_enabled, null)
  temporary_name_for_rotation = try(each.value.temporary_name_for_rotation, null)
  upgrade_settings            = try(each.value.upgrade_settings, null)
  vnet_subnet_id              = try(each.value.vnet_subnet.id, each.value.vnet_subnet_id, null)
  pod_subnet_id               = try(each.value.pod_subnet.id, each.value.pod_subnet_id, null)

  eviction_policy               = try(each.value.eviction_policy, null)
  spot_max_price                = try(each.value.spot_max_price, null)
  os_disk_type                  = try(each.value.os_disk_type, null)
  gpu_instance                  = try(each.value.gpu_instance, null)
  gpu_driver                    = try(each.value.gpu_driver, null)
  host_group_id                 = try(each.value.host_group_id, null)
  capacity_reservation_group_id = try(each.value.capacity_reservation_group_id, null)
  proximity_placement_group_id  = try(each.value.proximity_placement_group_id, null)
  node_public_ip_prefix_id      = try(each.value.node_public_ip_prefix_id, null)
  snapshot_id                   = try(each.value.snapshot_id, null)
  kubelet_config                = try(each.value.kubelet_config, null)
  windows_profile               = try(each.value.windows_profile, null)
  host_encryption_enabled       = try(each.value.host_encryption_enabled, each.value.enable_host_encryption, null)
  node_public_ip_enabled        = try(each.value.node_public_ip_enabled, each.value.enable_node_public_ip, null)
}
`,n="avm-res-containerservice-managedcluster",T=["alerting","maintenanceconfiguration","monitoring","namespace"],D=[["< 8","0"],[">= 8, < 11","3.84"],[">= 11","4.16"]];function c(){return[...D.map(([a,r])=>({sources:[...(0,e.qe)("aks"),...(0,e.qe)("aks","v4")],versions:a,checkedAgainst:"11.5.0",files:[P,u,(0,v.a)("azurerm",r)]})),{sources:(0,e.qe)(n),versions:">= 0.4",checkedAgainst:"0.8.1",files:[C,d]},{sources:(0,e.qe)(n),versions:"< 0.4",checkedAgainst:"0.3.3",files:[q,u]},{sources:(0,e.qe)(n,
"modules/agentpool"),checkedAgainst:"0.8.1",files:[S,d]},{sources:(0,e.qe)(n,"modules/nodepool"),checkedAgainst:"0.3.3",files:[I,u]},{sources:T.flatMap(a=>(0,e.qe)(n,`modules/${a}`)),checkedAgainst:"0.8.1",files:[]},{sources:(0,e.qe)("avm-ptn-aks-production"),versions:">= 0.2",checkedAgainst:"0.5.0",files:[M,u]},...A]}0&&(module.exports={standIns});
