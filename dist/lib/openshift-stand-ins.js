var c=Object.defineProperty;var d=Object.getOwnPropertyDescriptor;var h=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var m=(e,a)=>{for(var l in a)c(e,l,{get:a[l],enumerable:!0})},f=(e,a,l,i)=>{if(a&&typeof a=="object"||typeof a=="function")for(let r of h(a))!b.call(e,r)&&r!==l&&c(e,r,{get:()=>a[r],enumerable:!(i=d(a,r))||i.enumerable});return e};var x=e=>f(c({},"__esModule",{value:!0}),e);var I={};m(I,{standIns:()=>n});module.exports=x(I);var M=require("./chunk-MEA347X6.js"),P=require("./chunk-QYWN2MFT.js"),T=require("./chunk-4LXMPKEU.js"),g=`variable "multi_az" { default = null }
variable "autoscaling_enabled" { default = null }
variable "max_replicas" { default = null }

resource "rhcs_cluster_rosa_classic" "this" {
  name                = var.cluster_name
  version             = var.openshift_version
  machine_cidr        = var.machine_cidr
  service_cidr        = var.service_cidr
  pod_cidr            = var.pod_cidr
  host_prefix         = var.host_prefix
  replicas            = var.replicas
  autoscaling_enabled = var.autoscaling_enabled
  max_replicas        = var.max_replicas
  multi_az            = var.multi_az
  aws_subnet_ids      = var.aws_subnet_ids
  proxy               = local.proxy
}

output "cluster_id" { value = rhcs_cluster_rosa_classic.this.id }
`,y=`variable "cluster_id" { default = null }
variable "name" { default = null }
variable "replicas" { default = null }
variable "autoscaling_enabled" { default = null }
variable "min_replicas" { default = null }
variable "max_replicas" { default = null }
variable "subnet_id" { default = null }

resource "rhcs_machine_pool" "this" {
  cluster             = var.cluster_id
  name                = var.name
  replicas            = var.replicas
  autoscaling_enabled = var.autoscaling_enabled
  min_replicas        = var.min_replicas
  max_replicas        = var.max_replicas
  subnet_id           = var.subnet_id
}
`,k=`variable "machine_pools" { default = {} }

resource "rhcs_machine_pool" "this" {
  for_each = var.machine_pools

  cluster             = rhcs_cluster_rosa_classic.this.id
  name                = each.value.name
  replicas            = lookup(each.value, "replicas", null)
  autoscaling_enabled = lookup(each.value, "autoscaling_enabled", null)
  min_replicas        = lookup(each.value, "min_replicas", null)
  max_replicas        = lookup(each.value, "max_replicas", null)
  subnet_id           = lookup(each.value, "subnet_id", null)
}
`,z=`resource "rhcs_cluster_rosa_hcp" "this" {
  name               = var.cluster_name
  version            = var.openshift_version
  machine_cidr       = var.machine_cidr
  service_cidr       = var.service_cidr
  pod_cidr           = var.pod_cidr
  host_prefix        = var.host_prefix
  replicas           = var.replicas
  aws_subnet_ids     = var.aws_subnet_ids
  availability_zones = var.aws_availability_zones
  proxy              = local.proxy
}

output "cluster_id" { value = rhcs_cluster_rosa_hcp.this.id }
`,w=`variable "cluster_id" { default = null }
variable "name" { default = null }
variable "openshift_version" { default = null }
variable "replicas" { default = null }
variable "autoscaling" { default = null }
variable "subnet_id" { default = null }

resource "rhcs_hcp_machine_pool" "this" {
  cluster     = var.cluster_id
  name        = var.name
  version     = var.openshift_version
  replicas    = var.replicas
  autoscaling = var.autoscaling
  subnet_id   = var.subnet_id
}
`,A=`variable "machine_pools" { default = {} }

resource "rhcs_hcp_machine_pool" "this" {
  for_each = var.machine_pools

  cluster     = rhcs_cluster_rosa_hcp.this.id
  name        = each.value.name
  version     = lookup(each.value, "openshift_version", null)
  replicas    = lookup(each.value, "replicas", null)
  autoscaling = lookup(each.value, "autoscaling", null)
  subnet_id   = lookup(each.value, "subnet_id", null)
}
`,t=`variable "cluster_name" { default = null }
variable "openshift_version" { default = null }
variable "machine_cidr" { default = null }
variable "service_cidr" { default = null }
variable "pod_cidr" { default = null }
variable "host_prefix" { default = null }
variable "replicas" { default = null }
variable "aws_subnet_ids" { default = [] }
variable "aws_availability_zones" { default = [] }
variable "http_proxy" { default = null }
variable "https_proxy" { default = null }

locals {
  proxy = var.http_proxy == null && var.https_proxy == null ? null : { http_proxy = var.http_proxy, https_proxy = var.https_proxy }
}
`,$=`variable "vpc_cidr" { default = "10.0.0.0/16" }
variable "availability_zones" { default = null }
variable "availability_zones_count" { default = null }

locals {
  zones = var.availability_zones != null ? length(var.availability_zones) : var.availability_zones_count
}

resource "aws_vpc" "vpc" {
  cidr_block = var.vpc_cidr
}

# Each zone makes every subnet four times smaller. The public ones come first.
resource "aws_subnet" "public_subnet" {
  count      = local.zones
  vpc_id     = aws_vpc.vpc.id
  cidr_block = cidrsubnet(var.vpc_cidr, 2 * local.zones, count.index)
}

resource "aws_subnet" "private_subnet" {
  count      = local.zones
  vpc_id     = aws_vpc.vpc.id
  cidr_block = cidrsubnet(var.vpc_cidr, 2 * local.zones, local.zones + count.index)
}

output "vpc_id" { value = aws_vpc.vpc.id }
output "cidr_block" { value = var.vpc_cidr }
output "public_subnets" { value = aws_subnet.public_subnet[*].id }
output "private_subnets" { value = aws_subnet.private_subnet[*].id }
`,E=["account-iam-resources","additional-cp-sg","bastion-host","idp","image-mirrors","kubelet-configs","log-forwarder","ocm-role","oidc-config-and-provider","operator-policies","operator-roles","shared-vpc-policy-and-hosted-zone","shared-vpc-resources","trusted_ip_addresses"];function o(e,a,l,i,r){let u=[`terraform-redhat/rosa-${e}/rhcs`,`github.com/terraform-redhat/terraform-rhcs-rosa-${e}`],s=(..._)=>u.flatMap(v=>_.map(p=>`${v}//modules/${p}`));return[{sources:u,checkedAgainst:a,files:[t,l,i]},
{sources:s(`rosa-cluster-${e}`),checkedAgainst:a,files:[t,l]},{sources:s("machine-pool"),checkedAgainst:a,files:[r]},{sources:s("vpc"),checkedAgainst:a,files:[$]},{sources:s(...E),checkedAgainst:a,files:[]}]}function n(){return[...o("hcp","1.7.4",z,A,w),...o("classic","1.7.3",g,k,y)]}0&&(module.exports={standIns});
