var t=Object.defineProperty;var d=Object.getOwnPropertyDescriptor;var c=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var k=(l,e)=>{for(var r in e)t(l,r,{get:e[r],enumerable:!0})},p=(l,e,r,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of c(e))!v.call(l,o)&&o!==r&&t(l,o,{get:()=>e[o],enumerable:!(n=d(e,o))||n.enumerable});return l};var b=l=>p(t({},"__esModule",{value:!0}),l);var y={};k(y,{standIns:()=>_});module.exports=b(y);var T=require("./chunk-MEA347X6.js"),$=require("./chunk-QYWN2MFT.js"),A=require("./chunk-4LXMPKEU.js"),m=`variable "cluster_name" { default = null }

# The module's own default versions move with nearly every release, so they are left unknown.
variable "kubernetes_version" { default = null }
variable "talos_version" { default = null }

variable "hcloud_network" { default = null }
variable "hcloud_network_id" { default = null }
variable "network_ipv4_cidr" { default = "10.0.0.0/16" }
variable "network_node_ipv4_cidr" { default = null }
variable "network_service_ipv4_cidr" { default = null }
variable "network_pod_ipv4_cidr" { default = null }
variable "cilium_enabled" { default = true }
variable "control_plane_nodepools" { default = [] }
variable "worker_nodepools" { default = [] }
variable "cluster_autoscaler_nodepools" { default = [] }
variable "bare_metal_nodepools" { default = [] }

data "hcloud_network" "existing" {}

locals {
  network = var.hcloud_network == null && var.hcloud_network_id == null ? var.network_ipv4_cidr : data.hcloud_network.existing.ip_range

  # Services get the fourth eighth of the network, cut down to a /12.
  fourth_eighth  = cidrsubnet(local.network, 3, 3)
  stock_services = tonumber(split("/", local.fourth_eighth)[1]) >= 12 ? local.fourth_eighth : "\${cidrhost(local.fourth_eighth, 0)}/12"
}

resource "underkeel_cluster" "this" {
  name               = var.cluster_name
  tool               = "talos"
  kubernetes_version = var.kubernetes_version
  talos_version      = var.talos_version
  parent_cidr        = local.network
  node_cidr          = var.network_node_ipv4_cidr != null ? var.network_node_ipv4_cidr : cidrsubnet(local.network, 3, 2)
  service_cidr       = var.network_service_ipv4_cidr != null ? var.network_service_ipv4_cidr : local.stock_services
  pod_cidr           = var.network_pod_ipv4_cidr != null ? var.network_pod_ipv4_cidr : cidrsubnet(local.network, 1, 1)

  # The module sets Cilium to use the node blocks.
  network_plugin = var.cilium_enabled ? "host-local" : "other"

  node_pools = concat(
    [for pool in var.control_plane_nodepools : { name = pool.name, max_nodes = lookup(pool, "count", 1) }],
    [for pool in var.worker_nodepools : { name = pool.name, max_nodes = lookup(pool, "count", 1) }],
    [for pool in var.cluster_autoscaler_nodepools : { name = pool.name, max_nodes = pool.max }],
    [for pool in var.bare_metal_nodepools : { name = pool.name, max_nodes = length(pool.servers) }],
  )
}
`,h=`variable "cluster_name" { default = null }
variable "kubernetes_version" { default = null }
variable "talos_version" { default = null }
variable "network_ipv4_cidr" { default = "10.0.0.0/16" }
variable "node_ipv4_cidr" { default = "10.0.1.0/24" }
variable "pod_ipv4_cidr" { default = "10.0.16.0/20" }
variable "service_ipv4_cidr" { default = "10.0.8.0/21" }
variable "deploy_cilium" { default = true }
variable "cilium_values" { default = null }

# Version 2 takes counts, and version 3 lists.
variable "control_plane_count" { default = null }
variable "control_plane_nodes" { default = [] }
variable "worker_count" { default = 0 }
variable "worker_nodes" { default = [] }

locals {
  stock_version = (
    underkeel::module_version_at_least("3.0.0") ? null :
    underkeel::module_version_at_least("2.8.10") ? "1.30.3" : null
  )
}

resource "underkeel_cluster" "this" {
  name               = var.cluster_name
  tool               = "talos"
  kubernetes_version = var.kubernetes_version != null ? var.kubernetes_version : local.stock_version
  talos_version      = var.talos_version
  parent_cidr        = var.network_ipv4_cidr
  node_cidr          = var.node_ipv4_cidr
  pod_cidr           = var.pod_ipv4_cidr
  service_cidr       = var.service_ipv4_cidr
  node_mask          = split("/", var.node_ipv4_cidr)[1]

  # With the module's own values, Cilium uses the node blocks.
  network_plugin = var.deploy_cilium && var.cilium_values == null ? "host-local" : "other"

  node_pools = [
    {
      name      = "control plane"
      max_nodes = var.control_plane_count != null ? var.control_plane_count : length(var.control_plane_nodes)
    },
    {
      name      = "workers"
      max_nodes = length(var.worker_nodes) == 0 ? var.worker_count : var.worker_count + length(var.worker_nodes)
    },
  ]
}
`,f=`variable "cluster_name" { default = "k3s" }
variable "install_k3s_version" { default = "" }
variable "initial_k3s_channel" { default = null }
variable "network_ipv4_cidr" { default = "10.0.0.0/8" }
variable "existing_network_id" { default = [] }
variable "cluster_ipv4_cidr" { default = "10.42.0.0/16" }
variable "service_ipv4_cidr" { default = "10.43.0.0/16" }
variable "cluster_dns_ipv4" { default = null }
variable "cni_plugin" { default = "flannel" }
variable "control_plane_nodepools" { default = [] }
variable "agent_nodepools" { default = [] }
variable "autoscaler_nodepools" { default = [] }
variable "k3s_global_kubelet_args" { default = [] }
variable "k3s_control_plane_kubelet_args" { default = [] }
variable "k3s_agent_kubelet_args" { default = [] }
variable "k3s_autoscaler_kubelet_args" { default = [] }

locals {
  stock_channel = (
    underkeel::module_version_at_least("2.19.0") ? null :
    underkeel::module_version_at_least("2.17.0") ? "v1.31" :
    underkeel::module_version_at_least("2.15.3") ? "v1.30" :
    underkeel::module_version_at_least("2.15.0") ? "stable" :
    underkeel::module_version_at_least("2.13.0") ? "v1.29" :
    underkeel::module_version_at_least("2.10.0") ? "v1.28" :
    underkeel::module_version_at_least("2.5.1") ? "v1.27" : null
  )

  # Before and after these releases, the address follows the service range.
  stock_dns = (
    underkeel::module_version_at_least("2.17.1") ? null :
    underkeel::module_version_at_least("2.9.2") ? "10.43.0.10" : null
  )

  # The arguments of each kind of node, of which the last wins.
  kubelet_args = concat(
    [for pool in var.control_plane_nodepools : concat(lookup(pool, "kubelet_args", []), var.k3s_global_kubelet_args, var.k3s_control_plane_kubelet_args)],
    [for pool in var.agent_nodepools : concat(lookup(pool, "kubelet_args", []), var.k3s_global_kubelet_args, var.k3s_agent_kubelet_args)],
    [for pool in var.autoscaler_nodepools : concat(lookup(pool, "kubelet_args", []), var.k3s_global_kubelet_args, var.k3s_autoscaler_kubelet_args)],
  )
  pod_limits = [for args in local.kubelet_args : [for arg in args : tonumber(trimprefix(arg, "max-pods=")) if startswith(arg, "max-pods=")]]
  max_pods   = [for limits in local.pod_limits : limits[length(limits) - 1] if length(limits) > 0]
}

resource "underkeel_cluster" "this" {
  name               = var.cluster_name
  tool               = "k3s"
  k3s_version        = var.install_k3s_version
  kubernetes_version = var.initial_k3s_channel != null ? var.initial_k3s_channel : local.stock_channel
  pod_cidr           = var.cluster_ipv4_cidr
  service_cidr       = var.service_ipv4_cidr
  dns_address        = var.cluster_dns_ipv4 != null ? var.cluster_dns_ipv4 : local.stock_dns
  parent_cidr        = length(var.existing_network_id) == 0 ? var.network_ipv4_cidr : null
  max_pods           = length(local.max_pods) > 0 ? max(local.max_pods...) : null

  # The module sets Cilium to use the node blocks.
  network_plugin = var.cni_plugin == "cilium" ? "host-local" : var.cni_plugin

  node_subnets = merge(
    { for i, pool in var.agent_nodepools : "agent_nodepools[\${i}]" => cidrsubnet(var.network_ipv4_cidr, 8, i) },
    { for i, pool in var.control_plane_nodepools : "control_plane_nodepools[\${i}]" => cidrsubnet(var.network_ipv4_cidr, 8, 255 - i) },
  )

  node_pools = concat(
    [for pool in var.control_plane_nodepools : { name = pool.name, max_nodes = pool.count }],
    [for pool in var.agent_nodepools : {
      name      = pool.name
      max_nodes = lookup(pool, "count", null) != null ? pool.count : length(pool.nodes)
    }],
    [for pool in var.autoscaler_nodepools : { name = pool.name, max_nodes = pool.max_nodes }],
  )
}
`,s=`variable "cluster_name" { default = null }
variable "pod_cidr" { default = null }
variable "service_cidr" { default = "10.3.0.0/16" }
variable "networking" { default = null }

locals {
  stock_pods   = underkeel::module_version_at_least("1.32.0") ? "10.20.0.0/14" : "10.2.0.0/16"
  stock_plugin = underkeel::module_version_at_least("1.23.4") ? "cilium" : "calico"
  plugin       = var.networking != null ? var.networking : local.stock_plugin
}

# Each release of Typhoon is named after the Kubernetes that it installs.
resource "underkeel_cluster" "this" {
  name               = var.cluster_name
  kubernetes_version = underkeel.module_version
  pod_cidr           = var.pod_cidr != null ? var.pod_cidr : local.stock_pods
  service_cidr       = var.service_cidr
  node_cidr          = local.hosts

  # The module has Cilium cut the pod range into a /24 for each node.
  network_plugin = local.plugin == "cilium" ? "host-local" : local.plugin

  node_pools = [
    { name = "controllers", max_nodes = local.controllers },
    { name = "workers", max_nodes = local.workers },
  ]
}

# A worker pool joins the cluster whose kubeconfig it is given.
output "kubeconfig" { value = underkeel_cluster.this.id }
`,g=`variable "controller_count" { default = 1 }
variable "worker_count" { default = 1 }
variable "host_cidr" { default = "10.0.0.0/16" }

locals {
  controllers = var.controller_count
  workers     = var.worker_count
  hosts       = var.host_cidr
}
`,w=`variable "controller_count" { default = 1 }
variable "worker_count" { default = 1 }

locals {
  controllers = var.controller_count
  workers     = var.worker_count
  hosts       = null
}
`,x=`variable "controllers" { default = [] }
variable "workers" { default = [] }

locals {
  controllers = length(var.controllers)
  workers     = length(var.workers)
  hosts       = null
}
`,i=`variable "kubeconfig" { default = null }
variable "worker_count" { default = 1 }

resource "underkeel_node_pool" "this" {
  cluster            = var.kubeconfig
  kubernetes_version = underkeel.module_version
  max_nodes          = var.worker_count
}
`;function a(l,e,r){let n=["fedora-coreos","flatcar-linux","container-linux"];return{sources:l.flatMap(o=>n.map(u=>`github.com/poseidon/typhoon//${o}/${u}/${e}`)),checkedAgainst:"1.36.1",files:r}}function _(){return[{sources:["kube-hetzner/kube-hetzner/hcloud","github.com/kube-hetzner/terraform-hcloud-kube-hetzner","github.com/mysticaltech/terraform-hcloud-kube-hetzner"],checkedAgainst:"2.18.4",files:[f]},{sources:["hcloud-talos/talos/hcloud","github.com/hcloud-talos/terraform-hcloud-talos"],checkedAgainst:"\
3.4.15",files:[h]},{sources:["hcloud-k8s/kubernetes/hcloud","github.com/hcloud-k8s/terraform-hcloud-kubernetes"],checkedAgainst:"5.6.0",files:[m]},a(["aws"],"kubernetes",[s,g]),a(["azure","digital-ocean","google-cloud"],"kubernetes",[s,w]),a(["bare-metal"],"kubernetes",[s,x]),a(["aws","azure","google-cloud"],"kubernetes/workers",[i]),a(["bare-metal"],"kubernetes/worker",[i])]}0&&(module.exports={standIns});
