var o=Object.defineProperty;var g=Object.getOwnPropertyDescriptor;var h=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var y=(e,a)=>{for(var t in a)o(e,t,{get:a[t],enumerable:!0})},k=(e,a,t,s)=>{if(a&&typeof a=="object"||typeof a=="function")for(let _ of h(a))!b.call(e,_)&&_!==t&&o(e,_,{get:()=>a[_],enumerable:!(s=g(a,_))||s.enumerable});return e};var w=e=>k(o({},"__esModule",{value:!0}),e);var N={};y(N,{standIns:()=>f});module.exports=w(N);var v=require("./chunk-YFGB2MYL.js"),D=require("./chunk-MEA347X6.js"),l=require("./chunk-QYWN2MFT.js"),I=require("./chunk-4LXMPKEU.js"),x=`# aws-ia/eks-blueprints-addon/aws installs any one chart.

variable "create" { default = true }
variable "create_release" { default = true }
variable "chart" { default = "" }
variable "repository" { default = null }
variable "chart_version" { default = null }
variable "values" { default = null }
variable "set" { default = null }
variable "set_sensitive" { default = null }

resource "helm_release" "this" {
  count = var.create && var.create_release ? 1 : 0

  chart         = var.chart
  repository    = var.repository
  version       = var.chart_version
  values        = var.values
  set           = var.set
  set_list      = null
  set_sensitive = var.set_sensitive
}
`,z=`# aws-ia/eks-blueprints-addons/aws: its EKS add-ons, and the charts whose versions matter here.

variable "cluster_name" {}
variable "cluster_version" {}
variable "create_kubernetes_resources" { default = true }
variable "eks_addons" { default = {} }
variable "helm_releases" { default = {} }
variable "enable_karpenter" { default = false }
variable "karpenter" { default = {} }
variable "enable_cluster_autoscaler" { default = false }
variable "cluster_autoscaler" { default = {} }
variable "enable_aws_load_balancer_controller" { default = false }
variable "aws_load_balancer_controller" { default = {} }
variable "enable_ingress_nginx" { default = false }
variable "ingress_nginx" { default = {} }
variable "enable_cert_manager" { default = false }
variable "cert_manager" { default = {} }

locals {
  # No lock file holds a module back, so an open constraint gets the newest release.
  takes_newest = underkeel.module_version == null ? true : can(regex("^ *(~> *1(\\\\.\\\\d+)?|>=? *[\\\\d.]+) *$", underkeel.module_version))
  from = {
    for release in ["1.4", "1.5", "1.6", "1.7.2", "1.10", "1.16", "1.16.4", "1.21", "1.22"] :
    release => local.takes_newest ? true : underkeel::module_version_at_least(release)
  }

  # The image follows the cluster's minor, but for one row of the module's table.
  autoscaler_image = var.cluster_version == "1.33" && local.from["1.22"] ? "v1.32.1" : "v\${var.cluster_version}"
}

resource "aws_eks_addon" "this" {
  for_each = var.eks_addons

  cluster_name         = var.cluster_name
  addon_name           = try(each.value.name, each.key)
  addon_version        = try(each.value.addon_version, null)
  configuration_values = try(each.value.configuration_values, null)
}

resource "helm_release" "karpenter" {
  count = var.enable_karpenter && var.create_kubernetes_resources ? 1 : 0

  cluster_name  = var.cluster_name
  chart         = try(var.karpenter.chart, "karpenter")
  repository    = try(var.karpenter.repository, "oci://public.ecr.aws/karpenter")
  version       = try(var.karpenter.chart_version, local.from["1.16.4"] ? "0.37.0" : local.from["1.16"] ? "0.35.0" : local.from["1.10"] ? "v0.32.1" : local.from["1.7.2"] ? "v0.30.0" : local.from["1.5"] ? "v0.29.2" : "v0.27.2")
  values        = try(var.karpenter.values, null)
  set           = concat([{ name = "settings.clusterName", value = var.cluster_name }], try(var.karpenter.set, []))
  set_list      = null
  set_sensitive = try(var.karpenter.set_sensitive, null)
}

resource "helm_release" "cluster_autoscaler" {
  count = var.enable_cluster_autoscaler && var.create_kubernetes_resources ? 1 : 0

  cluster_name  = var.cluster_name
  chart         = try(var.cluster_autoscaler.chart, "cluster-autoscaler")
  repository    = try(var.cluster_autoscaler.repository, "https://kubernetes.github.io/autoscaler")
  version       = try(var.cluster_autoscaler.chart_version, local.from["1.16"] ? "9.35.0" : local.from["1.5"] ? "9.29.1" : "9.29.0")
  values        = try(var.cluster_autoscaler.values, null)
  set           = concat([{ name = "image.tag", value = try(var.cluster_autoscaler.image_tag_override, local.autoscaler_image) }], try(var.cluster_autoscaler.set, []))
  set_list      = null
  set_sensitive = try(var.cluster_autoscaler.set_sensitive, null)
}

resource "helm_release" "aws_load_balancer_controller" {
  count = var.enable_aws_load_balancer_controller && var.create_kubernetes_resources ? 1 : 0

  cluster_name  = var.cluster_name
  chart         = try(var.aws_load_balancer_controller.chart, "aws-load-balancer-controller")
  repository    = try(var.aws_load_balancer_controller.repository, "https://aws.github.io/eks-charts")
  version       = try(var.aws_load_balancer_controller.chart_version, local.from["1.16"] ? "1.7.1" : local.from["1.6"] ? "1.6.0" : local.from["1.5"] ? "1.5.5" : "1.4.8")
  values        = try(var.aws_load_balancer_controller.values, null)
  set           = concat([{ name = "clusterName", value = var.cluster_name }], try(var.aws_load_balancer_controller.set, []))
  set_list      = null
  set_sensitive = try(var.aws_load_balancer_controller.set_sensitive, null)
}

resource "helm_release" "ingress_nginx" {
  count = var.enable_ingress_nginx && var.create_kubernetes_resources ? 1 : 0

  cluster_name  = var.cluster_name
  chart         = try(var.ingress_nginx.chart, "ingress-nginx")
  repository    = try(var.ingress_nginx.repository, "https://kubernetes.github.io/ingress-nginx")
  version       = try(var.ingress_nginx.chart_version, local.from["1.21"] ? "4.12.1" : local.from["1.16"] ? "4.10.0" : local.from["1.4"] ? "4.7.1" : "4.6.1")
  values        = try(var.ingress_nginx.values, null)
  set           = try(var.ingress_nginx.set, null)
  set_list      = null
  set_sensitive = try(var.ingress_nginx.set_sensitive, null)
}

resource "helm_release" "cert_manager" {
  count = var.enable_cert_manager && var.create_kubernetes_resources ? 1 : 0

  cluster_name  = var.cluster_name
  chart         = try(var.cert_manager.chart, "cert-manager")
  repository    = try(var.cert_manager.repository, "https://charts.jetstack.io")
  version       = try(var.cert_manager.chart_version, local.from["1.16"] ? "v1.14.3" : local.from["1.5"] ? "v1.12.3" : "v1.11.1")
  values        = try(var.cert_manager.values, null)
  set           = concat([{ name = "installCRDs", value = true }], try(var.cert_manager.set, []))
  set_list      = null
  set_sensitive = try(var.cert_manager.set_sensitive, null)
}

resource "helm_release" "this" {
  for_each = var.helm_releases

  cluster_name  = var.cluster_name
  chart         = each.value.chart
  repository    = try(each.value.repository, null)
  version       = try(each.value.chart_version, null)
  values        = try(each.value.values, null)
  set           = try(each.value.set, null)
  set_list      = null
  set_sensitive = try(each.value.set_sensitive, null)
}
`,A=`# aws-ia/terraform-aws-eks-blueprints, which was a module in v4.

variable "create_eks" { default = true }
variable "cluster_name" { default = "" }
variable "cluster_version" { default = null }
variable "cluster_endpoint_public_access" { default = true }
variable "cluster_endpoint_private_access" { default = false }
variable "vpc_id" { default = null }
variable "private_subnet_ids" { default = [] }
variable "public_subnet_ids" { default = [] }
variable "control_plane_subnet_ids" { default = [] }
variable "cluster_service_ipv4_cidr" { default = null }
variable "cluster_ip_family" { default = null }
variable "managed_node_groups" { default = {} }
variable "self_managed_node_groups" { default = {} }

resource "aws_eks_cluster" "this" {
  count = var.create_eks ? 1 : 0

  name                      = var.cluster_name
  version                   = var.cluster_version
  upgrade_policy            = null
  compute_config            = null
  remote_network_config     = null
  kubernetes_network_config = { ip_family = var.cluster_ip_family, service_ipv4_cidr = var.cluster_service_ipv4_cidr }

  vpc_config = {
    vpc_id                  = var.vpc_id
    subnet_ids              = length(var.control_plane_subnet_ids) > 0 ? var.control_plane_subnet_ids : var.private_subnet_ids
    endpoint_public_access  = var.cluster_endpoint_public_access
    endpoint_private_access = var.cluster_endpoint_private_access
  }
}

locals {
  subnets = { private = var.private_subnet_ids, public = var.public_subnet_ids }
  shared  = { min_size = 1, max_size = 3, subnet_type = "private", subnet_ids = [], custom_ami_id = "" }
}

resource "aws_eks_node_group" "this" {
  for_each = { for key, group in var.managed_node_groups : key => merge(local.shared, group) }

  cluster_name    = aws_eks_cluster.this[0].name
  subnet_ids      = length(each.value.subnet_ids) > 0 ? each.value.subnet_ids : local.subnets[each.value.subnet_type]
  instance_types  = try(each.value.instance_types, ["m5.large"])
  version         = each.value.custom_ami_id == "" ? aws_eks_cluster.this[0].version : null
  ami_type        = each.value.custom_ami_id == "" ? try(each.value.ami_type, "AL2_x86_64") : null
  release_version = each.value.custom_ami_id == "" ? try(each.value.release_version, null) : null

  scaling_config {
    min_size     = each.value.min_size
    max_size     = each.value.max_size
    desired_size = try(each.value.desired_size, 3)
  }

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [scaling_config[0].desired_size]
  }
}

resource "underkeel_eks_self_managed_group" "this" {
  for_each = { for key, group in var.self_managed_node_groups : key => merge(local.shared, group) }

  cluster_name   = aws_eks_cluster.this[0].name
  subnet_ids     = length(each.value.subnet_ids) > 0 ? each.value.subnet_ids : local.subnets[each.value.subnet_type]
  instance_types = try(each.value.instance_types, [each.value.instance_type], ["m4.large"])
  version        = each.value.custom_ami_id == "" ? aws_eks_cluster.this[0].version : null
  min_size       = each.value.min_size
  max_size       = each.value.max_size
}

output "eks_cluster_id" { value = one(aws_eks_cluster.this[*].id) }
output "eks_cluster_endpoint" { value = one(aws_eks_cluster.this[*].endpoint) }
output "eks_cluster_version" { value = one(aws_eks_cluster.this[*].version) }
`,$=`# cloudposse/eks-cluster/aws

variable "kubernetes_version" { default = "" }
variable "endpoint_public_access" { default = true }
variable "endpoint_private_access" { default = false }
variable "subnet_ids" {}
variable "service_ipv4_cidr" { default = null }
variable "kubernetes_network_ipv6_enabled" { default = false }
variable "upgrade_policy" { default = null }
variable "auto_mode_compute_config" { default = null }
variable "remote_network_config" { default = null }
variable "cluster_attributes" { default = ["cluster"] }
variable "addons" { default = [] }
variable "cluster_encryption_config_enabled" { default = true }
variable "bootstrap_self_managed_addons_enabled" { default = null }

locals {
  default_version = underkeel::module_version_at_least("2") ? "1.21" : null
  has_auto_mode   = try(var.auto_mode_compute_config.enabled, false) == true

  parts = merge(local.label, { attributes = join("-", distinct(concat(local.label.attributes, var.cluster_attributes))) })
  order = try(coalescelist(local.label.label_order), ["namespace", "environment", "stage", "name", "attributes"])
}

resource "aws_eks_cluster" "default" {
  count = local.enabled ? 1 : 0

  underkeel_naming = lower(join("-", compact([for part in local.order : local.parts[part]])))

  version        = var.kubernetes_version != "" ? var.kubernetes_version : local.default_version
  upgrade_policy = var.upgrade_policy
  compute_config = var.auto_mode_compute_config

  encryption_config             = var.cluster_encryption_config_enabled ? [{}] : []
  bootstrap_self_managed_addons = var.bootstrap_self_managed_addons_enabled == null && local.has_auto_mode ? false : var.bootstrap_self_managed_addons_enabled

  kubernetes_network_config = {
    ip_family         = var.kubernetes_network_ipv6_enabled ? "ipv6" : null
    service_ipv4_cidr = var.kubernetes_network_ipv6_enabled ? null : var.service_ipv4_cidr
  }

  remote_network_config = {
    remote_node_networks = { cidrs = try(var.remote_network_config.remote_node_networks_cidrs, null) }
    remote_pod_networks  = { cidrs = try(var.remote_network_config.remote_pod_networks_cidrs, null) }
  }

  vpc_config = {
    subnet_ids              = var.subnet_ids
    endpoint_public_access  = var.endpoint_public_access
    endpoint_private_access = var.endpoint_private_access
  }
}

resource "aws_eks_addon" "cluster" {
  for_each = { for addon in var.addons : addon.addon_name => addon if local.enabled }

  cluster_name         = aws_eks_cluster.default[0].id
  addon_name           = each.key
  addon_version        = try(each.value.addon_version, null)
  configuration_values = try(each.value.configuration_values, null)
}

output "eks_cluster_id" { value = one(aws_eks_cluster.default[*].id) }
output "eks_cluster_arn" { value = one(aws_eks_cluster.default[*].arn) }
output "eks_cluster_endpoint" { value = one(aws_eks_cluster.default[*].endpoint) }
output "eks_cluster_version" { value = one(aws_eks_cluster.default[*].version) }
`,T=`# cloudposse/helm-release/aws installs any one chart.

variable "chart" {}
variable "repository" { default = null }
variable "chart_version" { default = null }
variable "values" { default = null }
variable "set" { default = null }
variable "set_sensitive" { default = null }

resource "helm_release" "this" {
  count = local.enabled ? 1 : 0

  chart         = var.chart
  repository    = var.repository
  version       = var.chart_version
  values        = var.values
  set           = var.set
  set_list      = null
  set_sensitive = var.set_sensitive
}
`,L=`# cloudposse/eks-node-group/aws. Its optional inputs are lists of none or one.

variable "cluster_name" {}
variable "subnet_ids" {}
variable "min_size" {}
variable "max_size" {}
variable "desired_size" {}
variable "capacity_type" { default = null }
variable "create_before_destroy" { default = null }

variable "instance_types" {
  default  = ["t3.medium"]
  nullable = false
}

variable "kubernetes_version" {
  default  = []
  nullable = false
}

variable "ami_type" {
  default  = "AL2_x86_64"
  nullable = false
}

variable "ami_release_version" {
  default  = []
  nullable = false
}

variable "ami_image_id" {
  default  = []
  nullable = false
}

variable "launch_template_id" {
  default  = []
  nullable = false
}

variable "metadata_http_put_response_hop_limit" {
  default  = 2
  nullable = false
}

variable "bootstrap_additional_options" {
  default  = []
  nullable = false
}

variable "kubelet_additional_options" {
  default  = []
  nullable = false
}

data "aws_eks_cluster" "this" {
  name = var.cluster_name
}

data "aws_ssm_parameter" "stock_image" {}

locals {
  has_own_image  = length(var.ami_image_id) > 0
  follows        = underkeel::module_version_at_least("3") ? data.aws_eks_cluster.this.version : null
  bootstrap_args = concat(var.bootstrap_additional_options, var.kubelet_additional_options)

  # To pass arguments to the bootstrap script, the module names the stock image itself and EKS keeps out.
  bootstraps = length(local.bootstrap_args) > 0 && startswith(var.ami_type, "AL2_")
}

resource "aws_eks_node_group" "default" {
  count = local.enabled ? 1 : 0

  cluster_name    = var.cluster_name
  subnet_ids      = var.subnet_ids
  instance_types  = var.instance_types
  capacity_type   = var.capacity_type
  ami_type        = local.has_own_image ? null : var.ami_type
  version         = local.has_own_image ? null : length(var.kubernetes_version) > 0 ? var.kubernetes_version[0] : local.follows
  release_version = local.has_own_image ? null : one(var.ami_release_version)
  launch_template = { id = length(var.launch_template_id) > 0 ? var.launch_template_id[0] : aws_launch_template.default.id }

  underkeel_creates_first = var.create_before_destroy != null ? var.create_before_destroy : underkeel::module_version_at_least("3")

  scaling_config {
    min_size     = var.min_size
    max_size     = var.max_size
    desired_size = var.desired_size
  }

  lifecycle { ignore_changes = [scaling_config[0].desired_size] }
}

resource "aws_launch_template" "default" {
  image_id         = local.has_own_image ? var.ami_image_id[0] : local.bootstraps ? data.aws_ssm_parameter.stock_image.value : null
  instance_type    = null
  metadata_options = { http_put_response_hop_limit = var.metadata_http_put_response_hop_limit }
  user_data        = local.bootstrap_args
}
`,n=`# The node groups of terraform-aws-modules/eks/aws from v18 on, and of its two submodules.
# The file beside this one sets \`cluster_name\`, \`managed_groups\` and \`self_managed_groups\`.

locals {
  from_v21 = underkeel::module_version_at_least("21")

  unset = {
    create                         = null
    name                           = null
    use_name_prefix                = null
    capacity_type                  = null
    disk_size                      = null
    remote_access                  = null
    kubernetes_version             = null
    min_size                       = null
    max_size                       = null
    desired_size                   = null
    instance_type                  = null
    instance_requirements          = null
    instance_types                 = null
    use_mixed_instances_policy     = null
    platform                       = null
    ami_id                         = null
    ami_type                       = null
    ami_release_version            = null
    use_latest_ami_release_version = null
    create_launch_template         = null
    use_custom_launch_template     = null
    launch_template_id             = null
    launch_template_name           = null
    metadata_options               = null
    enable_bootstrap_user_data     = null
    user_data_template_path        = null
    pre_bootstrap_user_data        = null
    bootstrap_extra_args           = null
    cloudinit_pre_nodeadm          = null
    cloudinit_post_nodeadm         = null
  }

  managed = { for key, group in local.managed_groups : key => merge(local.unset, group) if try(group.create, true) != false }
  self_managed = {
    for key, group in local.self_managed_groups : key => merge(local.unset, group)
    if try(group.create, true) != false && try(group.create_autoscaling_group, true) != false
  }

  default_ami_type  = local.from_v21 ? "AL2023_x86_64_STANDARD" : null
  default_min_size  = local.from_v21 ? 1 : 0
  default_hop_limit = local.from_v21 ? 1 : 2
  omitted_hop_limit = local.from_v21 ? 1 : null
}

# Managed groups

locals {
  managed_traits = {
    for key, group in local.managed : key => {
      name          = group.name == null ? key : group.name
      has_own_image = group.ami_id != null && group.ami_id != ""
      ami_type      = group.ami_type != null ? group.ami_type : local.default_ami_type
      has_template  = group.use_custom_launch_template != false && (underkeel::module_version_at_least("19") || group.create_launch_template != false || try(coalesce(group.launch_template_name), "") != "")
      system        = lower(split("_", coalesce(group.ami_type, group.platform, local.default_ami_type, "linux"))[0])
      bootstraps    = group.enable_bootstrap_user_data == true
    }
  }
}

resource "aws_eks_node_group" "this" {
  for_each = local.managed

  node_group_name        = each.value.use_name_prefix == false ? local.managed_traits[each.key].name : null
  node_group_name_prefix = each.value.use_name_prefix == false ? null : "\${local.managed_traits[each.key].name}-"
  capacity_type          = each.value.capacity_type
  disk_size              = local.managed_traits[each.key].has_template ? null : each.value.disk_size
  remote_access          = each.value.remote_access

  cluster_name   = local.cluster_name
  subnet_ids     = each.value.subnet_ids
  instance_types = each.value.instance_types

  # With an image of its own, EKS is told nothing of type, version or release.
  ami_type        = local.managed_traits[each.key].has_own_image ? null : local.managed_traits[each.key].ami_type
  version         = local.managed_traits[each.key].has_own_image ? null : each.value.kubernetes_version
  release_version = local.managed_traits[each.key].has_own_image || coalesce(each.value.use_latest_ami_release_version, local.from_v21) ? null : each.value.ami_release_version

  scaling_config {
    min_size     = coalesce(each.value.min_size, local.default_min_size)
    max_size     = coalesce(each.value.max_size, 3)
    desired_size = coalesce(each.value.desired_size, 1)
  }

  launch_template = !local.managed_traits[each.key].has_template ? null : {
    id   = each.value.create_launch_template != false ? aws_launch_template.this[each.key].id : each.value.launch_template_id
    name = each.value.create_launch_template != false ? null : each.value.launch_template_name
  }

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [scaling_config[0].desired_size]
  }
}

resource "aws_launch_template" "this" {
  for_each = local.managed

  image_id      = each.value.ami_id
  instance_type = null
  metadata_options = {
    http_put_response_hop_limit = each.value.metadata_options == null ? local.default_hop_limit : try(each.value.metadata_options.http_put_response_hop_limit, local.omitted_hop_limit)
  }

  # Each text stays apart, so that a finding can point into it.
  user_data = local.managed_traits[each.key].system == "al2023" ? concat(
    each.value.cloudinit_pre_nodeadm[*].content,
    local.managed_traits[each.key].bootstraps ? each.value.cloudinit_post_nodeadm[*].content : [],
    ) : [
    each.value.pre_bootstrap_user_data,
    local.managed_traits[each.key].bootstraps || local.managed_traits[each.key].system == "bottlerocket" ? each.value.bootstrap_extra_args : null,
  ]
}

# Self-managed groups

locals {
  self_managed_traits = {
    for key, group in local.self_managed : key => {
      has_own_image = (group.ami_id != null && group.ami_id != "") || group.create_launch_template == false
      # Until 20.9 the image was found by a name that only Amazon Linux 2 has.
      ami_type = underkeel::module_version_at_least("20.9") || group.ami_type != null && underkeel::module_version_at_least("20") ? coalesce(group.ami_type, local.default_ami_type, "AL2_x86_64") : "AL2_x86_64"
      system   = lower(split("_", coalesce(group.ami_type, group.platform, local.default_ami_type, "linux"))[0])
    }
  }
}

resource "underkeel_eks_self_managed_group" "this" {
  for_each = local.self_managed

  cluster_name = local.cluster_name
  subnet_ids   = each.value.subnet_ids
  min_size     = coalesce(each.value.min_size, local.default_min_size)
  max_size     = coalesce(each.value.max_size, 3)
  desired_size = coalesce(each.value.desired_size, 1)

  instance_types = each.value.instance_requirements != null ? null : try(
    each.value.use_mixed_instances_policy == true ? each.value.mixed_instances_policy.override[*].instance_type : [coalesce(each.value.instance_type, "m6i.large")],
    each.value.mixed_instances_policy.launch_template.override[*].instance_type,
    [coalesce(each.value.instance_type, "m6i.large")],
  )

  image_id = each.value.ami_id
  ami_type = local.self_managed_traits[each.key].has_own_image ? null : local.self_managed_traits[each.key].ami_type
  version  = local.self_managed_traits[each.key].has_own_image ? null : each.value.kubernetes_version

  # Late v20 looks the stock image up even where it is given another.
  looked_up_ami_type = local.self_managed_traits[each.key].has_own_image && underkeel::module_version_at_least("20.9") && !local.from_v21 ? local.self_managed_traits[each.key].ami_type : null
  looked_up_version  = each.value.kubernetes_version

  metadata_options = {
    http_put_response_hop_limit = each.value.metadata_options == null ? local.default_hop_limit : try(each.value.metadata_options.http_put_response_hop_limit, local.omitted_hop_limit)
  }

  user_data = local.self_managed_traits[each.key].system == "al2023" ? concat(
    each.value.cloudinit_pre_nodeadm[*].content,
    each.value.cloudinit_post_nodeadm[*].content,
  ) : [each.value.pre_bootstrap_user_data, each.value.bootstrap_extra_args]

  guesses_dns_address = (
    !underkeel::module_version_at_least("20.5.3")
    && local.self_managed_traits[each.key].system == "linux"
    && each.value.create_launch_template != false
    && (each.value.user_data_template_path == null || each.value.user_data_template_path == "")
  )

  lifecycle { ignore_changes = [desired_size] }
}
`,q=`# terraform-aws-modules/eks/aws//modules/karpenter makes only roles and a queue, but it shows that Karpenter adds nodes.

variable "create" { default = true }
variable "cluster_name" { default = null }

resource "underkeel_eks_karpenter" "this" {
  count        = var.create ? 1 : 0
  cluster_name = var.cluster_name
}
`,S=`# terraform-aws-modules/eks/aws, up to v17

variable "create_eks" { default = true }
variable "cluster_name" { default = "" }
variable "cluster_version" { default = null }
variable "cluster_endpoint_public_access" { default = true }
variable "cluster_endpoint_private_access" { default = false }
variable "vpc_id" { default = null }
variable "subnets" { default = [] }
variable "cluster_service_ipv4_cidr" { default = null }
variable "manage_cluster_iam_resources" { default = true }
variable "cluster_iam_role_name" { default = "" }
variable "node_groups" { default = {} }
variable "node_groups_defaults" { default = {} }
variable "worker_groups" { default = [] }
variable "worker_groups_launch_template" { default = [] }
variable "workers_group_defaults" { default = {} }
variable "worker_ami_name_filter" { default = "" }
variable "default_platform" { default = "linux" }

resource "aws_eks_cluster" "this" {
  count = var.create_eks ? 1 : 0

  name                      = var.cluster_name
  role_arn                  = var.manage_cluster_iam_resources ? aws_iam_role.cluster[0].arn : var.cluster_iam_role_name
  version                   = var.cluster_version != null ? var.cluster_version : local.default_version
  upgrade_policy            = null
  compute_config            = null
  remote_network_config     = null
  kubernetes_network_config = { ip_family = null, service_ipv4_cidr = var.cluster_service_ipv4_cidr }

  vpc_config = {
    vpc_id                  = var.vpc_id
    subnet_ids              = var.subnets
    endpoint_public_access  = var.cluster_endpoint_public_access
    endpoint_private_access = var.cluster_endpoint_private_access
  }
}

resource "aws_iam_role" "cluster" {
  count = var.manage_cluster_iam_resources ? 1 : 0

  name        = var.cluster_iam_role_name == "" ? null : var.cluster_iam_role_name
  name_prefix = var.cluster_iam_role_name == "" ? var.cluster_name : null
}

locals {
  default_version = (
    underkeel::module_version_at_least("13") ? null :
    underkeel::module_version_at_least("12") ? "1.16" :
    underkeel::module_version_at_least("10") ? "1.15" :
    underkeel::module_version_at_least("6") ? "1.14" : null
  )

  shared = merge({
    subnets                              = var.subnets
    asg_min_size                         = 1
    asg_max_size                         = 3
    asg_desired_capacity                 = 1
    instance_type                        = "m4.large"
    platform                             = var.default_platform
    ami_id                               = ""
    launch_template_id                   = null
    metadata_http_put_response_hop_limit = null
    userdata_template_file               = ""
    pre_userdata                         = ""
    bootstrap_extra_args                 = ""
    kubelet_extra_args                   = ""
  }, var.workers_group_defaults)

  managed = {
    for key, group in var.node_groups : key => merge(local.shared, {
      min_capacity           = local.shared.asg_min_size
      max_capacity           = local.shared.asg_max_size
      desired_capacity       = local.shared.asg_desired_capacity
      instance_types         = [local.shared.instance_type]
      version                = null
      ami_id                 = null
      ami_type               = null
      ami_release_version    = null
      create_launch_template = false
    }, var.node_groups_defaults, group) if var.create_eks
  }

  workers = merge([
    for input, groups in { worker_groups = var.worker_groups, worker_groups_launch_template = var.worker_groups_launch_template } : {
      for index, group in groups : "\${input}[\${index}]" => merge(local.shared, group) if var.create_eks
    }
  ]...)
}

resource "aws_eks_node_group" "this" {
  for_each = local.managed

  node_group_name        = try(each.value.name, null)
  node_group_name_prefix = can(each.value.name) ? null : try(each.value.name_prefix, "\${var.cluster_name}-\${each.key}")
  capacity_type          = try(each.value.capacity_type, null)

  cluster_name    = aws_eks_cluster.this[0].name
  subnet_ids      = each.value.subnets
  instance_types  = underkeel::module_version_at_least("14") ? each.value.instance_types : [each.value.instance_type]
  version         = each.value.version
  ami_type        = each.value.ami_type
  release_version = each.value.ami_release_version

  scaling_config {
    min_size     = each.value.min_capacity
    max_size     = each.value.max_capacity
    desired_size = each.value.desired_capacity
  }

  launch_template = each.value.launch_template_id != null ? { id = each.value.launch_template_id } : each.value.create_launch_template ? { id = aws_launch_template.this[each.key].id } : null

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [scaling_config[0].desired_size]
  }
}

# The kubelet's arguments are in the user data twice: as the script gets them, and bare, so that a fix can edit them.
resource "aws_launch_template" "this" {
  for_each = local.managed

  image_id         = each.value.ami_id
  instance_type    = null
  metadata_options = { http_put_response_hop_limit = each.value.metadata_http_put_response_hop_limit }
  user_data        = [each.value.pre_userdata, each.value.kubelet_extra_args == "" ? "" : "--kubelet-extra-args '\${each.value.kubelet_extra_args}'", each.value.kubelet_extra_args]
}

data "aws_ami" "named" {
  filter = [{ name = "name", values = [var.worker_ami_name_filter] }]
}

locals {
  has_stock_image = { for key, group in local.workers : key => group.ami_id == "" && var.worker_ami_name_filter == "" }
}

resource "underkeel_eks_self_managed_group" "this" {
  for_each = local.workers

  cluster_name   = aws_eks_cluster.this[0].name
  subnet_ids     = each.value.subnets
  min_size       = each.value.asg_min_size
  max_size       = each.value.asg_max_size
  desired_size   = each.value.asg_desired_capacity
  instance_types = try(each.value.override_instance_types, [each.value.instance_type])

  image_id           = local.has_stock_image[each.key] ? null : each.value.ami_id != "" ? each.value.ami_id : data.aws_ami.named.id
  ami_type           = local.has_stock_image[each.key] && each.value.platform == "linux" ? "AL2_x86_64" : null
  version            = local.has_stock_image[each.key] ? aws_eks_cluster.this[0].version : null
  looked_up_ami_type = null

  metadata_options    = { http_put_response_hop_limit = each.value.metadata_http_put_response_hop_limit }
  user_data           = [each.value.pre_userdata, each.value.bootstrap_extra_args, each.value.kubelet_extra_args == "" ? "" : "--kubelet-extra-args '\${each.value.kubelet_extra_args}'", each.value.kubelet_extra_args]
  guesses_dns_address = each.value.platform == "linux" && each.value.userdata_template_file == ""

  lifecycle { ignore_changes = [desired_size] }
}
`,m=`# terraform-aws-modules/eks/aws, v18 to v20

variable "create" { default = true }
variable "cluster_name" { default = "" }
variable "cluster_version" { default = null }
variable "cluster_endpoint_public_access" { default = null }
variable "cluster_endpoint_private_access" { default = null }
variable "outpost_config" { default = null }
variable "vpc_id" { default = null }
variable "subnet_ids" { default = [] }
variable "control_plane_subnet_ids" { default = [] }
variable "cluster_service_ipv4_cidr" { default = null }
variable "cluster_ip_family" { default = null }
variable "cluster_upgrade_policy" { default = null }
variable "cluster_compute_config" { default = null }
variable "cluster_remote_network_config" { default = null }
variable "bootstrap_self_managed_addons" { default = null }
variable "cluster_encryption_config" { default = null }
variable "cluster_addons" { default = {} }
variable "eks_managed_node_groups" { default = {} }
variable "eks_managed_node_group_defaults" { default = {} }
variable "self_managed_node_groups" { default = {} }
variable "self_managed_node_group_defaults" { default = {} }

resource "aws_eks_cluster" "this" {
  count = var.create ? 1 : 0

  name                      = var.cluster_name
  role_arn                  = local.role_arn
  encryption_config         = local.is_encrypted ? [{}] : []
  version                   = var.cluster_version
  upgrade_policy            = var.cluster_upgrade_policy
  compute_config            = var.cluster_compute_config
  remote_network_config     = var.cluster_remote_network_config
  outpost_config            = var.outpost_config
  kubernetes_network_config = { ip_family = var.cluster_ip_family, service_ipv4_cidr = var.cluster_service_ipv4_cidr }

  bootstrap_self_managed_addons = var.bootstrap_self_managed_addons == null && local.has_auto_mode ? false : var.bootstrap_self_managed_addons

  vpc_config = {
    vpc_id                  = var.vpc_id
    subnet_ids              = length(var.control_plane_subnet_ids) > 0 ? var.control_plane_subnet_ids : var.subnet_ids
    endpoint_public_access  = coalesce(var.cluster_endpoint_public_access, !underkeel::module_version_at_least("19"))
    endpoint_private_access = coalesce(var.cluster_endpoint_private_access, underkeel::module_version_at_least("19"))
  }
}

resource "aws_eks_addon" "this" {
  for_each = { for key, addon in var.cluster_addons : key => addon if var.create }

  cluster_name         = local.cluster_name
  addon_name           = try(each.value.name, each.key)
  addon_version        = try(each.value.addon_version, null)
  configuration_values = try(each.value.configuration_values, null)
}

locals {
  given_name    = var.cluster_name
  is_encrypted  = var.cluster_encryption_config == null ? underkeel::module_version_at_least("19") : length(var.cluster_encryption_config) > 0
  has_auto_mode = try(var.cluster_compute_config.enabled, false) == true
}

locals {
  cluster_name = aws_eks_cluster.this[0].name

  given = {
    managed      = { groups = var.eks_managed_node_groups, defaults = var.eks_managed_node_group_defaults }
    self_managed = { groups = var.self_managed_node_groups, defaults = var.self_managed_node_group_defaults }
  }

  groups = {
    for kind, given in local.given : kind => {
      for key, group in given.groups : key => merge({ subnet_ids = var.subnet_ids }, given.defaults, group, {
        create                                                   = try(group.create, true)
        kubernetes_version                                       = try(group.cluster_version, given.defaults.cluster_version, aws_eks_cluster.this[0].version)
      }) if var.create
    }
  }

  managed_groups      = local.groups.managed
  self_managed_groups = local.groups.self_managed
}
`,E=`# terraform-aws-modules/eks/aws, from v21

variable "create" { default = true }
variable "name" { default = "" }
variable "kubernetes_version" { default = null }
variable "endpoint_public_access" { default = false }
variable "endpoint_private_access" { default = true }
variable "outpost_config" { default = null }
variable "vpc_id" { default = null }
variable "subnet_ids" { default = [] }
variable "control_plane_subnet_ids" { default = [] }
variable "service_ipv4_cidr" { default = null }
variable "ip_family" { default = "ipv4" }
variable "upgrade_policy" { default = null }
variable "encryption_config" { default = {} }
variable "compute_config" { default = null }
variable "remote_network_config" { default = null }

variable "addons" {
  default  = {}
  nullable = false
}

variable "eks_managed_node_groups" {
  default  = {}
  nullable = false
}

variable "self_managed_node_groups" {
  default  = {}
  nullable = false
}

resource "aws_eks_cluster" "this" {
  count = var.create ? 1 : 0

  name                      = var.name
  role_arn                  = local.role_arn
  encryption_config         = var.encryption_config == null ? [] : [{}]
  version                   = var.kubernetes_version
  upgrade_policy            = var.upgrade_policy
  compute_config            = var.compute_config
  remote_network_config     = var.remote_network_config
  outpost_config            = var.outpost_config
  kubernetes_network_config = { ip_family = var.ip_family, service_ipv4_cidr = var.service_ipv4_cidr }

  vpc_config = {
    vpc_id                  = var.vpc_id
    subnet_ids              = length(var.control_plane_subnet_ids) > 0 ? var.control_plane_subnet_ids : var.subnet_ids
    endpoint_public_access  = var.endpoint_public_access
    endpoint_private_access = var.endpoint_private_access
  }
}

resource "aws_eks_addon" "this" {
  for_each = { for key, addon in var.addons : key => addon if var.create }

  cluster_name         = local.cluster_name
  addon_name           = coalesce(try(each.value.name, null), each.key)
  addon_version        = try(each.value.addon_version, null)
  configuration_values = try(each.value.configuration_values, null)
}

locals {
  given_name   = var.name
  cluster_name = aws_eks_cluster.this[0].name

  groups = {
    for kind, groups in { managed = var.eks_managed_node_groups, self_managed = var.self_managed_node_groups } : kind => {
      for key, group in groups : key => merge(group, {
        subnet_ids         = try(group.subnet_ids, null) == null ? var.subnet_ids : group.subnet_ids
        kubernetes_version = try(group.kubernetes_version, null) == null ? aws_eks_cluster.this[0].version : group.kubernetes_version
      }) if var.create
    }
  }

  managed_groups      = local.groups.managed
  self_managed_groups = local.groups.self_managed
}
`,i=`# The outputs of terraform-aws-modules/eks/aws that tie other things to its cluster.

output "cluster_id" { value = one(aws_eks_cluster.this[*].id) }
output "cluster_name" { value = one(aws_eks_cluster.this[*].name) }
output "cluster_arn" { value = one(aws_eks_cluster.this[*].arn) }
output "cluster_endpoint" { value = one(aws_eks_cluster.this[*].endpoint) }
output "cluster_version" { value = one(aws_eks_cluster.this[*].version) }
`,c=`# The control plane's IAM role in terraform-aws-modules/eks/aws from v18 on. The file beside this one sets \`given_name\`.

variable "create_iam_role" { default = true }
variable "iam_role_arn" { default = null }
variable "iam_role_name" { default = null }
variable "iam_role_use_name_prefix" { default = true }
variable "prefix_separator" { default = "-" }

locals {
  role_name = var.iam_role_name == null || var.iam_role_name == "" ? "\${local.given_name}-cluster" : var.iam_role_name
  role_arn  = var.create_iam_role ? aws_iam_role.this[0].arn : var.iam_role_arn
}

resource "aws_iam_role" "this" {
  count = var.create_iam_role ? 1 : 0

  name        = var.iam_role_use_name_prefix ? null : local.role_name
  name_prefix = var.iam_role_use_name_prefix ? "\${local.role_name}\${var.prefix_separator}" : null
}
`,K=`# The inputs of the two node-group submodules of terraform-aws-modules/eks/aws, gathered into one group.

variable "cluster_name" { default = null }
variable "name" { default = null }
variable "use_name_prefix" { default = null }
variable "capacity_type" { default = null }
variable "disk_size" { default = null }
variable "remote_access" { default = null }
variable "create" { default = null }
variable "create_autoscaling_group" { default = null }
variable "subnet_ids" { default = null }
variable "min_size" { default = null }
variable "max_size" { default = null }
variable "desired_size" { default = null }
variable "instance_type" { default = null }
variable "instance_requirements" { default = null }
variable "instance_types" { default = null }
variable "use_mixed_instances_policy" { default = null }
variable "mixed_instances_policy" { default = null }
variable "platform" { default = null }
variable "ami_id" { default = null }
variable "ami_type" { default = null }
variable "ami_release_version" { default = null }
variable "use_latest_ami_release_version" { default = null }
variable "create_launch_template" { default = null }
variable "use_custom_launch_template" { default = null }
variable "launch_template_id" { default = null }
variable "launch_template_name" { default = null }
variable "metadata_options" { default = null }
variable "enable_bootstrap_user_data" { default = null }
variable "user_data_template_path" { default = null }
variable "pre_bootstrap_user_data" { default = null }
variable "bootstrap_extra_args" { default = null }
variable "cloudinit_pre_nodeadm" { default = null }
variable "cloudinit_post_nodeadm" { default = null }

locals {
  cluster_name = var.cluster_name

  group = {
    kubernetes_version             = local.version
    create                         = var.create
    name                           = var.name
    use_name_prefix                = var.use_name_prefix
    capacity_type                  = var.capacity_type
    disk_size                      = var.disk_size
    remote_access                  = var.remote_access
    create_autoscaling_group       = var.create_autoscaling_group
    subnet_ids                     = var.subnet_ids
    min_size                       = var.min_size
    max_size                       = var.max_size
    desired_size                   = var.desired_size
    instance_type                  = var.instance_type
    instance_requirements          = var.instance_requirements
    instance_types                 = var.instance_types
    use_mixed_instances_policy     = var.use_mixed_instances_policy
    mixed_instances_policy         = var.mixed_instances_policy
    platform                       = var.platform
    ami_id                         = var.ami_id
    ami_type                       = var.ami_type
    ami_release_version            = var.ami_release_version
    use_latest_ami_release_version = var.use_latest_ami_release_version
    create_launch_template         = var.create_launch_template
    use_custom_launch_template     = var.use_custom_launch_template
    launch_template_id             = var.launch_template_id
    launch_template_name           = var.launch_template_name
    metadata_options               = var.metadata_options
    enable_bootstrap_user_data     = var.enable_bootstrap_user_data
    user_data_template_path        = var.user_data_template_path
    pre_bootstrap_user_data        = var.pre_bootstrap_user_data
    bootstrap_extra_args           = var.bootstrap_extra_args
    cloudinit_pre_nodeadm          = var.cloudinit_pre_nodeadm
    cloudinit_post_nodeadm         = var.cloudinit_post_nodeadm
  }
}
`,d={versions:">= 18, < 21",checkedAgainst:"20.37.2"},u={versions:">= 21",checkedAgainst:"21.19.0"};function r(...e){return(0,l.ne)("terraform-aws-modules","eks",...e)}function p(e,a){let t=s=>[K,n,`variable "${s}" { default = null }
    locals {
      version = var.${s}
      managed_groups = ${a==="managed"?'{ "" = local.group }':"{}"}
      self_managed_groups = ${a==="managed"?"{}":'{ "" = local.group }'}
    }`];return[{sources:r(e),...d,files:t("cluster_version")},{sources:r(e),...u,files:t("kubernetes_version")}]}function f(){return[{sources:r(),versions:"< 18",checkedAgainst:"17.24.0",files:[S,i]},{sources:r(),...d,versions:">= 18, < 20",files:[m,c,n,i]},{sources:r(),...d,versions:">= 20, < 21",files:[m,c,n,i,(0,v.a)("aws","5.34")]},{sources:r(),...u,files:[E,c,n,i,(0,v.a)("aws","6.0")]},...p("eks-managed-node-group","managed"),...p("self-managed-node-group","self_managed"),{sources:r("karpen\
ter"),checkedAgainst:u.checkedAgainst,files:[q]},{sources:r("aws-auth","capability","fargate","fargate-profile","hybrid-node-role","_user_data"),checkedAgainst:u.checkedAgainst,files:[]},{...(0,l.oe)("eks-cluster",$),checkedAgainst:"4.11.0"},{...(0,l.oe)("eks-node-group",L),versions:">= 0.25",checkedAgainst:"3.4.0"},{...(0,l.oe)("helm-release",T),checkedAgainst:"0.10.1"},{sources:["github.com/aws-ia/terraform-aws-eks-blueprints"],versions:">= 4, < 5",checkedAgainst:"4.32.1",files:[A]},{sources:(0,l.ne)(
"aws-ia","eks-blueprints-addons"),versions:">= 1",checkedAgainst:"1.24.3",files:[z]},{sources:(0,l.ne)("aws-ia","eks-blueprints-addon"),checkedAgainst:"1.1.1",files:[x]},...l.pe]}0&&(module.exports={standIns});
