var c=Object.defineProperty;var x=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var A=Object.prototype.hasOwnProperty;var E=(a,o)=>{for(var l in o)c(a,l,{get:o[l],enumerable:!0})},T=(a,o,l,n)=>{if(o&&typeof o=="object"||typeof o=="function")for(let t of j(o))!A.call(a,t)&&t!==l&&c(a,t,{get:()=>o[t],enumerable:!(n=x(o,t))||n.enumerable});return a};var $=a=>T(c({},"__esModule",{value:!0}),a);var L={};E(L,{standIns:()=>k});module.exports=$(L);var m=require("./chunk-YFGB2MYL.js"),B=require("./chunk-MEA347X6.js"),e=require("./chunk-QYWN2MFT.js"),J=require("./chunk-4LXMPKEU.js"),C=`# Cloud Foundation Fabric's net-vpc.

variable "project_id" {}
variable "name" {}
variable "subnets" { default = [] }
variable "subnets_proxy_only" { default = [] }
variable "subnets_psc" { default = [] }
variable "subnets_private_nat" { default = [] }
variable "psa_configs" { default = [] }
variable "psa_config" { default = null }
variable "peering_config" { default = null }
variable "factories_config" { default = {} }
variable "data_folder" { default = null }
variable "context" { default = {} }
variable "vpc_create" { default = true }
variable "vpc_reuse" { default = null }

locals {
  # A value such as \`$cidr_ranges:pods\` stands for an entry of \`context\`.
  cidrs   = { for key, value in try(var.context.cidr_ranges, {}) : format("$cidr_ranges:%s", key) => value }
  regions = merge([for kind in ["regions", "locations"] : { for key, value in try(var.context[kind], {}) : format("$%s:%s", kind, key) => value }]...)

  folder = try(var.factories_config.subnets_folder, var.data_folder)
  files  = local.folder == null ? [] : fileset(local.folder, "**/*.yaml")
  from_files = [
    for path in local.files : merge({ name = trimsuffix(basename(path), ".yaml") }, yamldecode(file("\${local.folder}/\${path}")))
  ]

  subnets = {
    for subnet in concat(coalesce(var.subnets, []), local.from_files) :
    "\${lookup(local.regions, subnet.region, subnet.region)}/\${subnet.name}" => subnet
  }
  special  = concat([for list in [var.subnets_proxy_only, var.subnets_psc, var.subnets_private_nat] : list if list != null]...)
  reserved = merge([for config in concat(coalesce(var.psa_configs, []), var.psa_config[*]) : config.ranges]...)

  creates = var.vpc_create && var.vpc_reuse == null
  network = local.creates ? google_compute_network.network[0] : data.google_compute_network.network
}

resource "google_compute_network" "network" {
  count   = local.creates ? 1 : 0
  name    = var.name
  project = var.project_id
}

data "google_compute_network" "network" {
  name    = var.name
  project = var.project_id
}

resource "google_compute_subnetwork" "subnetwork" {
  for_each = local.subnets

  name          = each.value.name
  project       = var.project_id
  region        = lookup(local.regions, each.value.region, each.value.region)
  network       = local.network.id
  ip_cidr_range = try(each.value.ipv6.ipv6_only, false) ? null : try(local.cidrs[each.value.ip_cidr_range], each.value.ip_cidr_range, null)

  # A range is a CIDR up to v44 and an object after that.
  secondary_ip_range = [
    for name, range in merge(try(each.value.secondary_ip_ranges, null), {}) : {
      range_name    = name
      ip_cidr_range = try(local.cidrs[range.ip_cidr_range], range.ip_cidr_range, local.cidrs[range], tostring(range), null)
    }
  ]
}

resource "google_compute_subnetwork" "special" {
  for_each = { for subnet in local.special : "\${subnet.region}/\${subnet.name}" => subnet }

  name               = each.value.name
  project            = var.project_id
  region             = lookup(local.regions, each.value.region, each.value.region)
  network            = local.network.id
  ip_cidr_range      = lookup(local.cidrs, each.value.ip_cidr_range, each.value.ip_cidr_range)
  secondary_ip_range = null
}

resource "google_compute_global_address" "psa_ranges" {
  for_each = { for name, range in local.reserved : name => split("/", lookup(local.cidrs, range, range)) }

  project       = var.project_id
  network       = local.network.id
  purpose       = "VPC_PEERING"
  address       = each.value[0]
  prefix_length = each.value[1]
}

resource "google_compute_network_peering" "local" {
  count        = var.peering_config == null ? 0 : 1
  project      = var.project_id
  network      = local.network.id
  peer_network = var.peering_config.peer_vpc_self_link
}

output "id" { value = local.network.id }
output "name" { value = local.network.name }
output "self_link" { value = local.network.self_link }
output "network" { value = local.network }
output "project_id" { value = var.project_id }
output "subnets" { value = google_compute_subnetwork.subnetwork }
output "subnet_ids" { value = { for key, subnet in google_compute_subnetwork.subnetwork : key => subnet.id } }
output "subnet_self_links" { value = { for key, subnet in google_compute_subnetwork.subnetwork : key => subnet.self_link } }
output "subnet_ips" { value = { for key, subnet in google_compute_subnetwork.subnetwork : key => subnet.ip_cidr_range } }
output "subnet_regions" { value = { for key, subnet in google_compute_subnetwork.subnetwork : key => subnet.region } }

output "subnet_secondary_ranges" {
  value = {
    for key, subnet in google_compute_subnetwork.subnetwork :
    key => { for range in subnet.secondary_ip_range : range.range_name => range.ip_cidr_range }
  }
}
`,D=`# The root of terraform-google-modules/network, which joins its network and subnets.

locals {
  network = google_compute_network.network.name

  # From v2 on, the lists are sorted by region and name.
  order  = underkeel::module_version_at_least("2") && length(local.keys) > 1 ? values(local.key_by_place) : local.keys
  listed = [for key in local.order : google_compute_subnetwork.subnetwork[key]]
}

output "network" {
  value = {
    network           = google_compute_network.network
    network_name      = google_compute_network.network.name
    network_id        = google_compute_network.network.id
    network_self_link = google_compute_network.network.self_link
    project_id        = var.project_id
  }
}

output "subnets_names" { value = local.listed[*].name }
output "subnets_ids" { value = local.listed[*].id }
output "subnets_self_links" { value = local.listed[*].self_link }
output "subnets_ips" { value = local.listed[*].ip_cidr_range }
output "subnets_regions" { value = local.listed[*].region }
output "subnets_secondary_ranges" { value = local.listed[*].secondary_ip_range }
`,v=`# The peering modules of terraform-google-modules/network and of Cloud Foundation Fabric.

variable "local_network" {}
variable "peer_network" {}

resource "google_compute_network_peering" "local_network_peering" {
  project      = null
  network      = var.local_network
  peer_network = var.peer_network
}
`,g=`# terraform-google-modules/network and its \`subnets\` submodules: the subnets of \`local.network\`.

variable "subnets" { default = [] }
variable "subnets_region" { default = null }
variable "secondary_ranges" { default = {} }

locals {
  placed = [
    for subnet in var.subnets : {
      name   = subnet.subnet_name
      cidr   = try(subnet.subnet_ip, null)
      region = var.subnets_region == null ? subnet.subnet_region : var.subnets_region
    }
  ]

  # The module keys a subnet by region and name. The name alone keeps it known where the region has no value.
  names = local.placed[*].name
  keys = [
    for subnet in local.placed :
    length([for name in local.names : name if name == subnet.name]) > 1 ? "\${subnet.region}/\${subnet.name}" : subnet.name
  ]
  key_by_place = { for index, subnet in local.placed : "\${subnet.region}/\${subnet.name}" => local.keys[index] }
}

resource "google_compute_subnetwork" "subnetwork" {
  for_each = { for index, subnet in local.placed : local.keys[index] => subnet }

  name               = each.value.name
  project            = var.project_id
  region             = each.value.region
  network            = local.network
  ip_cidr_range      = each.value.cidr
  secondary_ip_range = try(var.secondary_ranges[each.value.name], [])

  # The provider computes these two, and callers take the name back out of them.
  id        = "projects/\${var.project_id}/regions/\${each.value.region}/subnetworks/\${each.value.name}"
  self_link = "https://www.googleapis.com/compute/v1/projects/\${var.project_id}/regions/\${each.value.region}/subnetworks/\${each.value.name}"

  # Not an argument of the resource: the keys that the module drops, for the message about a missing range.
  unclaimed_range_keys = [for key in keys(var.secondary_ranges) : key if !contains(local.names, key)]
}

output "subnets" { value = { for place, key in local.key_by_place : place => google_compute_subnetwork.subnetwork[key] } }
`,f=`# terraform-google-modules/network and its \`vpc\` submodule: the network itself.

variable "project_id" {}
variable "network_name" {}

resource "google_compute_network" "network" {
  name    = var.network_name
  project = var.project_id
}

output "network_name" { value = google_compute_network.network.name }
output "network_id" { value = google_compute_network.network.id }
output "network_self_link" { value = google_compute_network.network.self_link }
output "project_id" { value = var.project_id }
`,i="18.1.0",I=["fabric-net-firewall","fabric-net-svpc-access","firewall-rules","hierarchical-firewall-policy","network-connectivity-center","network-firewall-policy","private-service-connect","routes","routes-beta"],N=[...(0,e.ue)({sources:(0,e.se)("network"),checkedAgainst:i},[0,2],()=>[f,g,D]),{sources:(0,e.se)("network","vpc"),checkedAgainst:i,files:[f]},{sources:(0,e.se)("network","subnets","subnets-beta"),checkedAgainst:i,files:[g,`variable "project_id" {}
variable "network_name" {}
locals { network = var.network_name }`]},{sources:(0,e.se)("network","network-peering"),checkedAgainst:i,files:[v]},{sources:(0,e.se)("network",...I),checkedAgainst:i,files:[]},{sources:(0,e.te)("net-vpc"),versions:">= 19",checkedAgainst:e.re,files:[C]},{sources:(0,e.te)("net-vpc-peering"),checkedAgainst:e.re,files:[v]},{sources:(0,e.te)("net-vpc-firewall"),checkedAgainst:e.re,files:[]}],z=`# Cloud Foundation Fabric's gke-cluster-standard and gke-cluster-autopilot, and the gke-cluster that came \
before them.

variable "project_id" {}
variable "name" {}
variable "location" {}
variable "description" { default = null }
variable "node_locations" { default = [] }
variable "min_master_version" { default = null }
variable "max_pods_per_node" { default = 110 }
variable "private_cluster_config" { default = null }
variable "cluster_autoscaling" { default = null }
variable "enable_features" { default = {} }
variable "enable_addons" { default = {} }
variable "issue_client_certificate" { default = false }

variable "vpc_config" {
  type = object({
    network                    = string
    subnetwork                 = string
    master_ipv4_cidr_block     = optional(string)
    master_endpoint_subnetwork = optional(string)
    additional_ranges          = optional(list(string))
    secondary_range_blocks     = optional(object({ pods = optional(string), services = optional(string) }))
    secondary_range_names      = optional(object({ pods = optional(string), services = optional(string) }))
  })
}

variable "access_config" {
  type     = object({ private_nodes = optional(bool, true), master_ipv4_cidr_block = optional(string), ip_access = optional(any) })
  default  = {}
  nullable = false
}

variable "default_nodepool" {
  type     = object({ remove_pool = optional(bool, true), initial_node_count = optional(number, 1) })
  default  = {}
  nullable = false
}

locals {
  blocks = var.vpc_config.secondary_range_blocks
  names  = var.vpc_config.secondary_range_names

  # Up to v25 the names have defaults, and from then up to v32 only where the object is given.
  names_have_defaults = !underkeel::module_version_at_least("26") ? local.blocks == null : !underkeel::module_version_at_least("33") && local.names != null
  pods_name           = try(local.names.pods, null)
  services_name       = try(local.names.services, null)

  is_private = underkeel::module_version_at_least("36.1") ? var.access_config.private_nodes : var.private_cluster_config != null
}

resource "google_container_cluster" "cluster" {
  name                = var.name
  description         = var.description
  project             = var.project_id
  location            = var.location
  node_locations      = var.node_locations
  enable_autopilot    = local.autopilot
  deletion_protection = var.deletion_protection

  min_master_version = var.min_master_version
  node_version       = null
  release_channel    = { channel = var.release_channel }

  network                   = var.vpc_config.network
  subnetwork                = var.vpc_config.subnetwork
  networking_mode           = "VPC_NATIVE"
  cluster_ipv4_cidr         = null
  default_max_pods_per_node = local.autopilot ? null : var.max_pods_per_node

  ip_allocation_policy = {
    cluster_secondary_range_name  = local.names_have_defaults && local.pods_name == null ? "pods" : local.pods_name
    services_secondary_range_name = local.names_have_defaults && local.services_name == null ? "services" : local.services_name
    cluster_ipv4_cidr_block       = try(local.blocks.pods, null)
    services_ipv4_cidr_block      = try(local.blocks.services, null)
    additional_pod_ranges_config  = { pod_range_names = var.vpc_config.additional_ranges }
  }

  private_cluster_config = local.is_private ? {
    enable_private_nodes   = true
    master_ipv4_cidr_block = underkeel::module_version_at_least("36.1") ? var.access_config.master_ipv4_cidr_block : var.vpc_config.master_ipv4_cidr_block
    private_endpoint_subnetwork = try(
      var.access_config.ip_access.private_endpoint_config.endpoint_subnetwork,
      var.vpc_config.master_endpoint_subnetwork,
    )
  } : null

  initial_node_count       = var.default_nodepool.initial_node_count
  remove_default_node_pool = var.default_nodepool.remove_pool
  node_pool                = null
  node_config              = null
  cluster_autoscaling      = local.autopilot || var.cluster_autoscaling == null ? null : merge({ enabled = true }, var.cluster_autoscaling)

  enable_tpu               = try(var.enable_features.tpu, false)
  enable_multi_networking  = try(var.enable_features.multi_networking, false)
  enable_l4_ilb_subsetting = try(var.enable_features.l4_ilb_subsetting, false)
  master_auth              = { client_certificate_config = { issue_client_certificate = var.issue_client_certificate } }

  datapath_provider           = try(var.enable_features.dataplane_v2, underkeel::module_version_at_least("38.1")) == true ? "ADVANCED_DATAPATH" : "LEGACY_DATAPATH"
  network_policy              = { enabled = try(var.enable_addons.network_policy, false) }
  gateway_api_config          = try(var.enable_features.gateway_api, false) == true ? { channel = "CHANNEL_STANDARD" } : null
  enable_intranode_visibility = try(var.enable_features.intranode_visibility, false)
  database_encryption         = try(var.enable_features.database_encryption, null)
  workload_identity_config    = try(var.enable_features.workload_identity, true) == false ? null : { workload_pool = "enabled" }
  node_pool_defaults          = { node_config_defaults = { gcfs_config = { enabled = try(var.enable_features.image_streaming, false) } } }
  addons_config               = { gcs_fuse_csi_driver_config = { enabled = try(var.enable_addons.gcs_fuse_csi_driver, underkeel::module_version_at_least("38.1")) } }
}

output "cluster" { value = google_container_cluster.cluster }
output "id" { value = google_container_cluster.cluster.id }
output "name" { value = google_container_cluster.cluster.name }
output "location" { value = var.location }
output "endpoint" { value = google_container_cluster.cluster.endpoint }
output "master_version" { value = google_container_cluster.cluster.master_version }
`,P=`# Cloud Foundation Fabric's gke-nodepool.

variable "project_id" {}
variable "location" {}
variable "cluster_name" {}
variable "cluster_id" { default = null }
variable "name" { default = null }
variable "gke_version" { default = null }
variable "max_pods_per_node" { default = null }
variable "node_locations" { default = null }
variable "node_count" { default = { initial = 1 } }
variable "nodepool_config" { default = null }
variable "node_config" { default = {} }
variable "network_config" { default = null }
variable "pod_range" { default = null }
variable "service_account" { default = {} }

locals {
  scaling = try(var.nodepool_config.autoscaling, null)
  totals  = try(local.scaling.use_total_nodes, false) == true
  fewest  = try(local.scaling.min_node_count, null)
  most    = try(local.scaling.max_node_count, null)

  # As it is given from v39.1, from v21, and before that.
  range = try(var.network_config.pod_range, var.pod_range.secondary_pod_range, var.pod_range)
}

resource "google_container_node_pool" "nodepool" {
  name               = var.name
  project            = var.project_id
  cluster            = var.cluster_id == null ? var.cluster_name : var.cluster_id
  location           = var.location
  node_locations     = var.node_locations
  version            = var.gke_version
  max_pods_per_node  = var.max_pods_per_node
  initial_node_count = try(var.node_count.initial, 1)
  node_count         = try(var.node_count.current, null)
  management         = try(var.nodepool_config.management, null)
  upgrade_settings   = try(var.nodepool_config.upgrade_settings, null)

  autoscaling = {
    min_node_count       = local.totals ? null : local.fewest
    max_node_count       = local.totals ? null : local.most
    total_min_node_count = local.totals ? local.fewest : null
    total_max_node_count = local.totals ? local.most : null
  }

  network_config = {
    create_pod_range              = try(local.range.create, null)
    pod_range                     = try(local.range.name, null)
    pod_ipv4_cidr_block           = try(local.range.cidr, null)
    pod_cidr_overprovision_config = { disabled = try(var.network_config.pod_cidr_overprovisioning_disabled, null) }
  }

  node_config = {
    spot              = try(var.node_config.spot, null)
    preemptible       = try(var.node_config.preemptible, null)
    image_type        = try(var.node_config.image_type, null)
    machine_type      = try(var.node_config.machine_type, null)
    gcfs_config       = try({ enabled = var.node_config.gcfs }, null)
    linux_node_config = { cgroup_mode = try(var.node_config.linux_node_config.cgroup_mode, null) }
    guest_accelerator = try(var.node_config.guest_accelerator, null)
    sandbox_config    = try(var.node_config.sandbox_config_gvisor, false) == true ? { sandbox_type = "gvisor" } : null

    service_account          = try(var.service_account.create, false) == true ? null : try(var.service_account.email, null)
    oauth_scopes             = try(var.service_account.oauth_scopes, null)
    local_ssd_count          = try(var.node_config.local_ssd_count, null)
    min_cpu_platform         = try(var.node_config.min_cpu_platform, null)
    shielded_instance_config = try(var.node_config.shielded_instance_config, null)
  }
}

output "name" { value = var.name }
`,R=`# The cluster of terraform-google-modules/kubernetes-engine and of its variants.
# Inputs whose defaults vary are declared in stand-ins.ts, as is \`local.variant\`.

variable "project_id" {}
variable "name" {}
variable "description" { default = "" }
variable "network" {}
variable "subnetwork" {}
variable "ip_range_pods" {}
variable "ip_range_services" { default = null }
variable "network_project_id" { default = "" }
variable "regional" { default = true }
variable "region" { default = null }
variable "zones" { default = [] }
variable "additional_ip_range_pods" { default = [] }
variable "additional_ip_ranges_config" { default = [] }
variable "default_max_pods_per_node" { default = 110 }
variable "private_endpoint_subnetwork" { default = null }
variable "initial_node_count" { default = 0 }
variable "cluster_autoscaling" { default = { enabled = false } }
variable "gateway_api_channel" { default = null }
variable "enable_intranode_visibility" { default = false }
variable "enable_confidential_nodes" { default = false }
variable "enable_kubernetes_alpha" { default = false }
variable "enable_tpu" { default = false }
variable "enable_multi_networking" { default = null }
variable "enable_l4_ilb_subsetting" { default = false }
variable "enable_fqdn_network_policy" { default = null }
variable "issue_client_certificate" { default = false }
variable "stack_type" { default = "IPV4" }
variable "enable_gcfs" { default = false }
variable "gcs_fuse_csi_driver" { default = false }
variable "ray_operator_config" { default = { enabled = false } }
variable "database_encryption" { default = [{ state = "DECRYPTED" }] }

locals {
  location        = var.regional ? var.region : var.zones[0]
  region          = var.regional ? var.region : regex("^(.*)-[a-z]$", var.zones[0])[0]
  network_project = var.network_project_id == "" ? var.project_id : var.network_project_id

  # Given no zones, the module picks three. Only their number matters.
  given_zones = compact(var.zones)
  zones       = length(local.given_zones) > 0 ? local.given_zones : ["first", "second", "third"]

  # Up to v26 a channel displaces the version, and before v22.1 even "UNSPECIFIED" does.
  has_channel   = var.release_channel != null && (!underkeel::module_version_at_least("22.1") || var.release_channel != "UNSPECIFIED")
  drops_version = !underkeel::module_version_at_least("27") ? local.has_channel : false
  floor         = local.drops_version ? null : var.kubernetes_version == "latest" ? null : var.kubernetes_version

  own_endpoint_subnet = underkeel::module_version_at_least("33.1") && var.private_endpoint_subnetwork != null
  raises_default_pool = local.variant.safer && underkeel::module_version_at_least("21") && var.initial_node_count == 0
}

data "google_compute_network" "network" {
  name    = var.network
  project = local.network_project
}

data "google_compute_subnetwork" "subnetwork" {
  name      = var.subnetwork
  project   = local.network_project
  region    = local.region
  self_link = null
}

resource "google_container_cluster" "primary" {
  name                = var.name
  description         = var.description
  project             = var.project_id
  location            = local.location
  node_locations      = local.zones
  enable_autopilot    = local.variant.autopilot
  deletion_protection = var.deletion_protection

  min_master_version = local.floor
  node_version       = null
  release_channel    = { channel = var.release_channel }

  network                   = data.google_compute_network.network.id
  subnetwork                = data.google_compute_subnetwork.subnetwork.id
  networking_mode           = "VPC_NATIVE"
  cluster_ipv4_cidr         = null
  default_max_pods_per_node = local.variant.autopilot ? null : var.default_max_pods_per_node

  ip_allocation_policy = {
    cluster_secondary_range_name  = var.ip_range_pods
    services_secondary_range_name = var.ip_range_services
    stack_type                    = var.stack_type
    additional_pod_ranges_config  = { pod_range_names = var.additional_ip_range_pods }
    additional_ip_ranges_config   = var.additional_ip_ranges_config
  }

  private_cluster_config = var.enable_private_nodes ? {
    enable_private_nodes        = true
    master_ipv4_cidr_block      = local.own_endpoint_subnet ? null : var.master_ipv4_cidr_block
    private_endpoint_subnetwork = var.private_endpoint_subnetwork
  } : null

  remove_default_node_pool = var.remove_default_node_pool
  node_pool = [{
    name               = "default-pool"
    node_locations     = local.zones
    initial_node_count = local.raises_default_pool ? 1 : var.initial_node_count
  }]

  cluster_autoscaling = {
    enabled                    = var.cluster_autoscaling.enabled
    auto_provisioning_defaults = { image_type = try(var.cluster_autoscaling.image_type, null) }
  }

  confidential_nodes         = { enabled = var.enable_confidential_nodes }
  enable_kubernetes_alpha    = var.enable_kubernetes_alpha
  enable_tpu                 = var.enable_tpu
  enable_multi_networking    = var.enable_multi_networking
  enable_l4_ilb_subsetting   = var.enable_l4_ilb_subsetting
  enable_fqdn_network_policy = var.enable_fqdn_network_policy
  master_auth                = { client_certificate_config = { issue_client_certificate = var.issue_client_certificate } }

  datapath_provider           = var.datapath_provider
  network_policy              = { enabled = local.variant.safer ? var.datapath_provider != "ADVANCED_DATAPATH" : var.network_policy }
  gateway_api_config          = var.gateway_api_channel == null ? null : { channel = var.gateway_api_channel }
  enable_intranode_visibility = var.enable_intranode_visibility
  database_encryption         = var.database_encryption
  node_config                 = null
  node_pool_defaults          = { node_config_defaults = { gcfs_config = { enabled = var.enable_gcfs } } }

  workload_identity_config = var.identity_namespace == null || var.identity_namespace == "null" ? null : {
    workload_pool = var.identity_namespace
  }

  addons_config = {
    gcs_fuse_csi_driver_config = { enabled = var.gcs_fuse_csi_driver }
    ray_operator_config        = var.ray_operator_config
  }

  lifecycle {
    ignore_changes = [node_pool]
  }
}

output "cluster_id" { value = google_container_cluster.primary.id }
output "name" { value = google_container_cluster.primary.name }
output "location" { value = local.location }
output "region" { value = local.region }
output "release_channel" { value = var.release_channel }
output "endpoint" { value = google_container_cluster.primary.endpoint }
output "min_master_version" { value = google_container_cluster.primary.min_master_version }
output "master_version" { value = google_container_cluster.primary.master_version }
output "master_ipv4_cidr_block" { value = google_container_cluster.primary.private_cluster_config.master_ipv4_cidr_block }
`,F=`# The pools of terraform-google-modules/kubernetes-engine. Each is a loose map, and a key that is not read here is dropped.

variable "windows_node_pools" { default = [] }
variable "sandbox_enabled" { default = false }
variable "service_account" { default = "" }
variable "node_pools_metadata" { default = {} }
variable "node_pools_cgroup_mode" { default = {} }
variable "node_pools_oauth_scopes" { default = {} }

locals {
  pools = concat([for pool in var.node_pools : pool], [for pool in var.windows_node_pools : pool])

  upgrades_by_default = underkeel::module_version_at_least("26") ? (var.regional ? true : var.release_channel != "UNSPECIFIED") : var.regional

  # Before v21.2, a pool's version is dropped only where \`auto_upgrade\` is written as true.
  unpinned_by_default = underkeel::module_version_at_least("21.2") ? local.upgrades_by_default : false

  scopes = merge({ all = ["https://www.googleapis.com/auth/cloud-platform"] }, var.node_pools_oauth_scopes)

  # The releases whose update variants changed the keepers behind the pools' names.
  renamings = ["13", "17.2", "21", "21.2", "22", "24", "29", "31", "32", "33", "33.1", "34", "35", "37", "37.1", "38"]

  keepers = [for release in local.renamings : release if underkeel::module_version_at_least(release)]
  naming  = local.variant.update ? "the keepers of v\${try(reverse(local.keepers)[0], "12")}" : "the given name"

  takes_totals    = underkeel::module_version_at_least("24")
  takes_pod_range = underkeel::module_version_at_least(local.variant.beta ? "17" : "30")
  takes_zones     = local.variant.beta || underkeel::module_version_at_least("12")
  default_images  = [for pool in local.pools : underkeel::module_version_at_least("19") ? "COS_CONTAINERD" : lookup(pool, "sandbox_enabled", var.sandbox_enabled) ? "COS_CONTAINERD" : "COS"]
}

resource "google_container_node_pool" "pools" {
  count = length(local.pools)

  name              = local.pools[count.index].name
  underkeel_naming  = local.naming
  cluster           = google_container_cluster.primary.id
  max_pods_per_node = lookup(local.pools[count.index], "max_pods_per_node", null)
  network_config    = { pod_range = local.takes_pod_range ? lookup(local.pools[count.index], "pod_range", null) : null }

  node_locations = (
    local.takes_zones && lookup(local.pools[count.index], "node_locations", "") != ""
    ? split(",", local.pools[count.index].node_locations)
    : local.zones
  )

  management = { auto_upgrade = lookup(local.pools[count.index], "auto_upgrade", local.upgrades_by_default) }
  version = (
    lookup(local.pools[count.index], "auto_upgrade", local.unpinned_by_default)
    ? null
    : lookup(local.pools[count.index], "version", local.floor)
  )

  node_count = lookup(local.pools[count.index], "autoscaling", true) ? null : lookup(local.pools[count.index], "node_count", 1)
  initial_node_count = (
    lookup(local.pools[count.index], "autoscaling", true)
    ? lookup(local.pools[count.index], "initial_node_count", lookup(local.pools[count.index], "min_count", 1))
    : null
  )

  dynamic "autoscaling" {
    for_each = [for pool in [local.pools[count.index]] : pool if lookup(pool, "autoscaling", true)]
    iterator = pool
    content {
      total_min_node_count = local.takes_totals ? lookup(pool.value, "total_min_count", null) : null
      total_max_node_count = local.takes_totals ? lookup(pool.value, "total_max_count", null) : null
      min_node_count       = local.takes_totals && contains(keys(pool.value), "total_min_count") ? null : lookup(pool.value, "min_count", 1)
      max_node_count       = local.takes_totals && contains(keys(pool.value), "total_max_count") ? null : lookup(pool.value, "max_count", 100)
    }
  }

  underkeel_creates_first = local.variant.update

  queued_provisioning = { enabled = lookup(local.pools[count.index], "queued_provisioning", null) }
  placement_policy    = lookup(local.pools[count.index], "placement_policy", "") == "" ? null : { policy_name = lookup(local.pools[count.index], "policy_name", null) }

  upgrade_settings = {
    strategy  = lookup(local.pools[count.index], "strategy", "SURGE")
    max_surge = lookup(local.pools[count.index], "max_surge", 1)
  }

  node_config = {
    spot            = lookup(local.pools[count.index], "spot", false)
    preemptible     = lookup(local.pools[count.index], "preemptible", false)
    local_ssd_count = lookup(local.pools[count.index], "local_ssd_count", 0)
    service_account = lookup(local.pools[count.index], "service_account", var.service_account)
    oauth_scopes    = concat(local.scopes.all, try(local.scopes[local.pools[count.index].name], []))

    metadata          = merge(try(var.node_pools_metadata.all, {}), try(var.node_pools_metadata[local.pools[count.index].name], {}))
    min_cpu_platform  = lookup(local.pools[count.index], "min_cpu_platform", null)
    boot_disk_kms_key = lookup(local.pools[count.index], "boot_disk_kms_key", null)
    disk_size_gb      = lookup(local.pools[count.index], "disk_size_gb", 100)
    disk_type         = lookup(local.pools[count.index], "disk_type", "pd-standard")
    flex_start        = lookup(local.pools[count.index], "flex_start", null)
    max_run_duration  = lookup(local.pools[count.index], "max_run_duration", null)

    gvnic                              = { enabled = lookup(local.pools[count.index], "enable_gvnic", null) }
    advanced_machine_features          = { threads_per_core = lookup(local.pools[count.index], "threads_per_core", null) }
    ephemeral_storage_local_ssd_config = { local_ssd_count = lookup(local.pools[count.index], "local_ssd_ephemeral_storage_count", null) }
    local_nvme_ssd_block_config        = { local_ssd_count = lookup(local.pools[count.index], "local_nvme_ssd_count", null) }
    reservation_affinity               = { consume_reservation_type = lookup(local.pools[count.index], "consume_reservation_type", null) }
    secondary_boot_disks               = lookup(local.pools[count.index], "secondary_boot_disk", "") == "" ? null : {}

    linux_node_config = {
      cgroup_mode = (
        try(var.node_pools_cgroup_mode[local.pools[count.index].name], "") != ""
        ? var.node_pools_cgroup_mode[local.pools[count.index].name]
        : try(var.node_pools_cgroup_mode.all, null)
      )
    }

    shielded_instance_config = {
      enable_secure_boot          = lookup(local.pools[count.index], "enable_secure_boot", false)
      enable_integrity_monitoring = lookup(local.pools[count.index], "enable_integrity_monitoring", true)
    }

    image_type     = lookup(local.pools[count.index], "image_type", local.default_images[count.index])
    machine_type   = lookup(local.pools[count.index], "machine_type", "e2-medium")
    gcfs_config    = [for enabled in lookup(local.pools[count.index], "enable_gcfs", null)[*] : { enabled = enabled }]
    sandbox_config = lookup(local.pools[count.index], "sandbox_enabled", var.sandbox_enabled) ? { sandbox_type = "gvisor" } : null
    guest_accelerator = [
      for pool in [local.pools[count.index]] : { type = lookup(pool, "accelerator_type", ""), count = pool.accelerator_count }
      if lookup(pool, "accelerator_count", 0) > 0
    ]
  }

  lifecycle {
    ignore_changes = [initial_node_count]
  }
}
`,V=`# The gke-standard-cluster and gke-autopilot-cluster submodules, whose inputs are the resource's own arguments.

variable "project_id" {}
variable "name" {}
variable "location" {}
variable "description" { default = null }
variable "network" {}
variable "subnetwork" {}
variable "node_locations" { default = null }
variable "min_master_version" { default = null }
variable "node_version" { default = null }
variable "cluster_ipv4_cidr" { default = null }
variable "ip_allocation_policy" { default = null }
variable "private_cluster_config" { default = { enable_private_nodes = true } }
variable "default_max_pods_per_node" { default = 110 }
variable "initial_node_count" { default = 0 }
variable "remove_default_node_pool" { default = true }
variable "node_pool" { default = null }
variable "node_config" { default = null }
variable "node_pool_defaults" { default = null }
variable "cluster_autoscaling" { default = null }
variable "deletion_protection" { default = false }
variable "addons_config" { default = null }
variable "database_encryption" { default = null }
variable "datapath_provider" { default = null }
variable "enable_intranode_visibility" { default = null }
variable "gateway_api_config" { default = null }
variable "network_policy" { default = null }
variable "workload_identity_config" { default = null }
variable "confidential_nodes" { default = null }
variable "master_auth" { default = null }
variable "enable_kubernetes_alpha" { default = null }
variable "enable_tpu" { default = null }
variable "enable_l4_ilb_subsetting" { default = null }
variable "enable_fqdn_network_policy" { default = null }
variable "enable_multi_networking" { default = null }

resource "google_container_cluster" "main" {
  name                = var.name
  description         = var.description
  project             = var.project_id
  location            = var.location
  node_locations      = var.node_locations
  enable_autopilot    = local.autopilot
  deletion_protection = var.deletion_protection

  min_master_version = var.min_master_version
  node_version       = var.node_version
  release_channel    = var.release_channel

  network                   = var.network
  subnetwork                = var.subnetwork
  networking_mode           = "VPC_NATIVE"
  cluster_ipv4_cidr         = var.cluster_ipv4_cidr
  ip_allocation_policy      = var.ip_allocation_policy
  private_cluster_config    = var.private_cluster_config
  default_max_pods_per_node = local.autopilot ? null : var.default_max_pods_per_node

  initial_node_count       = var.initial_node_count
  remove_default_node_pool = var.remove_default_node_pool
  node_config              = var.node_config
  node_pool_defaults       = var.node_pool_defaults
  cluster_autoscaling      = local.autopilot ? null : var.cluster_autoscaling

  node_pool = var.node_pool == null ? [] : [
    for pool in var.node_pool : merge({ node_count = 1 }, pool, { version = try(pool.kubernetes_version, null) })
  ]

  addons_config               = var.addons_config
  database_encryption         = var.database_encryption
  datapath_provider           = var.datapath_provider
  enable_intranode_visibility = var.enable_intranode_visibility
  gateway_api_config          = var.gateway_api_config
  network_policy              = var.network_policy
  workload_identity_config    = var.workload_identity_config

  confidential_nodes         = var.confidential_nodes
  master_auth                = var.master_auth
  enable_kubernetes_alpha    = var.enable_kubernetes_alpha
  enable_tpu                 = var.enable_tpu
  enable_l4_ilb_subsetting   = var.enable_l4_ilb_subsetting
  enable_fqdn_network_policy = var.enable_fqdn_network_policy
  enable_multi_networking    = var.enable_multi_networking

  lifecycle {
    ignore_changes = [node_pool, initial_node_count]
  }
}

output "cluster_id" { value = google_container_cluster.main.id }
output "cluster_name" { value = google_container_cluster.main.name }
output "location" { value = var.location }
output "node_locations" { value = google_container_cluster.main.node_locations }
output "endpoint" { value = google_container_cluster.main.endpoint }
output "min_master_version" { value = google_container_cluster.main.min_master_version }
`,q=`# The gke-node-pool submodule, whose inputs are the resource's own arguments.

variable "project_id" {}
variable "cluster" {}
variable "name" { default = null }
variable "location" { default = null }
variable "node_locations" { default = null }
variable "kubernetes_version" { default = null }
variable "node_count" { default = 1 }
variable "initial_node_count" { default = null }
variable "autoscaling" { default = { min_node_count = 1, max_node_count = 100 } }
variable "management" { default = { auto_upgrade = true } }
variable "upgrade_settings" { default = { max_surge = 1 } }
variable "max_pods_per_node" { default = null }
variable "network_config" { default = null }
variable "name_prefix" { default = null }
variable "placement_policy" { default = null }
variable "queued_provisioning" { default = null }
variable "node_config" { default = { machine_type = "e2-medium" } }

resource "google_container_node_pool" "main" {
  name               = var.name
  project            = var.project_id
  cluster            = var.cluster
  location           = var.location
  node_locations     = var.node_locations
  version            = var.kubernetes_version
  node_count         = var.node_count
  initial_node_count = var.initial_node_count
  autoscaling        = var.autoscaling
  management         = var.management
  upgrade_settings   = var.upgrade_settings
  max_pods_per_node  = var.max_pods_per_node
  network_config     = var.network_config
  node_config        = var.node_config

  name_prefix         = var.name_prefix
  placement_policy    = var.placement_policy
  queued_provisioning = var.queued_provisioning

  lifecycle {
    ignore_changes = [initial_node_count]
  }
}

output "name" { value = var.name }
`,s="44.2.0",S=[0,12,14,17,18,19,21,21.2,22.1,24,26,27,29,30,30.3,33,33.1,35],U=[[24,"4.36"],[27,"4.51"],[29,"5.0"],[30.3,"5.9"],[33,"5.40"],[35,"6.11"]],G=[19,26,28,33,36.1,38.1],O=["acm","asm","auth","binary-authorization","config-sync","fleet-app-operator-permissions","fleet-membership","hub","hub-legacy","k8s-operator-crd-support","services","workload-identity"];function r(...a){return(0,e.se)("kubernetes-engine",...a)}function u(a,o){return[..._(r(a),o),..._(r(`${a}-update-variant`),{...o,update:!0})]}
function H(a,o){let{autopilot:l,safer:n}=a,t=n||o<(l?30.3:35);return{kubernetes_version:n?null:"latest",release_channel:n||o>=26?"REGULAR":null,enable_private_nodes:!!(n||a.private&&o>=33),master_ipv4_cidr_block:t?"10.0.0.0/28":null,remove_default_node_pool:!!n,network_policy:!l&&o<14,datapath_provider:n&&o>=18?"ADVANCED_DATAPATH":"DATAPATH_PROVIDER_UNSPECIFIED",identity_namespace:o>=12?"enabled":null,deletion_protection:o>=29,node_pools:l?[]:[{name:"default-node-pool"}]}}function _(a,o){let{autopilot:l=!1,
beta:n=!1,safer:t=!1,update:y=!1}=o,w=`locals { variant = { autopilot = ${l}, beta = ${n}, safer = ${t}, update = ${y} } }`;return(0,e.ue)({sources:a,checkedAgainst:s},S,p=>[R,F,(0,e.ve)(H(o,p)),w,(0,m.a)("google",U.findLast(([h])=>p>=h)?.[1]??"0")])}function d(a,o){let l={sources:(0,e.te)(a),checkedAgainst:e.re};return(0,e.ue)(l,G,n=>[z,(0,e.ve)({release_channel:a==="gke-cluster-autopilot"&&n>=26?"REGULAR":null,deletion_protection:n>=28}),`locals { autopilot = ${o} }`])}function b(a,o){let l=(0,e.ve)(
{release_channel:o?{channel:"REGULAR"}:null});return{sources:r(a),checkedAgainst:s,files:[V,l,`locals { autopilot = ${o} }`]}}function k(){return[..._(r(),{}),...u("private-cluster",{private:!0}),...u("beta-public-cluster",{beta:!0}),...u("beta-private-cluster",{beta:!0,private:!0}),...u("safer-cluster",{beta:!0,private:!0,safer:!0}),..._(r("beta-autopilot-public-cluster"),{beta:!0,autopilot:!0}),..._(r("beta-autopilot-private-cluster"),{beta:!0,private:!0,autopilot:!0}),b("gke-standard-cluster",
!1),b("gke-autopilot-cluster",!0),{sources:r("gke-node-pool"),checkedAgainst:s,files:[q]},{sources:r(...O),checkedAgainst:s,files:[]},...d("gke-cluster-standard","false"),...d("gke-cluster-autopilot","true"),...d("gke-cluster","try(var.enable_features.autopilot, false) == true"),{sources:(0,e.te)("gke-nodepool"),versions:">= 19",checkedAgainst:e.re,files:[P]},{sources:(0,e.te)("gke-hub"),checkedAgainst:e.re,files:[]},...N]}0&&(module.exports={standIns});
