var m=Object.defineProperty;var k=Object.getOwnPropertyDescriptor;var v=Object.getOwnPropertyNames;var y=Object.prototype.hasOwnProperty;var _=(t,e)=>{for(var s in e)m(t,s,{get:e[s],enumerable:!0})},A=(t,e,s,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let a of v(e))!y.call(t,a)&&a!==s&&m(t,a,{get:()=>e[a],enumerable:!(r=k(e,a))||r.enumerable});return t};var x=t=>A(m({},"__esModule",{value:!0}),t);var Z={};_(Z,{pageOf:()=>f});module.exports=x(Z);var g=require("./chunk-6ZXMWQNA.js"),te=require("./chunk-MEA347X6.js"),o=require("./chunk-QYWN2MFT.js"),n=require("./chunk-4LXMPKEU.js"),S=(0,n.c)((t,e)=>{e.exports="# Rules\n\n`underkeel explain RULE` prints any of these pages. They use a few words in a fixed sense:\n\n- The **base** is the files before the change. It is **known to be running** with a [plan](../plans.md) or `base-is-running`.\n- A **minor** is a minor version, such as 1.34.\n- A pool's\
 **ceiling** is the most nodes that it can have. A node's **block** is the part of the pod range that it takes.\n- A **floor** is a written version from which the platform upgrades by itself.\n- A check is **unknown** where a value that it needs cannot be worked out. It then neither passes nor fails.\n\n| rule | fires when |\n| --- | --- |\n| [`cidr/pod-range-too-small`](cidr/pod-range-too-small.md) | The pod range holds fewer per-node blocks than the cluster can have nodes. |\n| [`cidr/subnet-too-smal\
l`](cidr/subnet-too-small.md) | A subnet holds fewer addresses than its nodes, and the pods that draw on it, need. |\n| [`cidr/max-pods`](cidr/max-pods.md) | Pods per node exceed the per-node block, the instance type or the platform's limit. |\n| [`cidr/size-not-allowed`](cidr/size-not-allowed.md) | A prefix length is outside what the platform accepts. |\n| [`cidr/overlap`](cidr/overlap.md) | Two ranges that must be disjoint overlap. |\n| [`cidr/reserved-range`](cidr/reserved-range.md) | A range tou\
ches addresses that the platform keeps, or lies outside those that it allows. |\n| [`cidr/outside-parent`](cidr/outside-parent.md) | A range is not inside the one that must contain it. |\n| [`cidr/dns-ip`](cidr/dns-ip.md) | The DNS address is outside the service range, or is one that cannot be given out. |\n| [`cidr/invalid`](cidr/invalid.md) | A range is not a CIDR, or has host bits set where that is refused. |\n| [`cidr/unknown-range`](cidr/unknown-range.md) | A named secondary range does not exis\
t on the subnet. |\n| [`cidr/immutable-change`](cidr/immutable-change.md) | The change edits a range that cannot be edited in place, so the cluster or subnet is replaced. It needs a base or a plan. |\n| [`change/cluster-replaced`](change/cluster-replaced.md) | The change makes Terraform destroy the cluster and create another. It needs a base or a plan. |\n| [`change/pool-replaced`](change/pool-replaced.md) | The change makes Terraform destroy a node pool and create another. It needs a base or a pla\
n. |\n| [`skew/node-newer`](skew/node-newer.md) | Nodes are newer than the control plane. |\n| [`skew/node-too-old`](skew/node-too-old.md) | Nodes are further behind the control plane than is supported. |\n| [`skew/skipped-minor`](skew/skipped-minor.md) | The change moves the control plane by more than one minor version. It needs a base or a plan. |\n| [`skew/downgrade`](skew/downgrade.md) | The change moves a version backwards. It needs a base or a plan. |\n| [`skew/addon`](skew/addon.md) | An add-o\
n's version does not fit the cluster's. |\n| [`skew/node-image`](skew/node-image.md) | The node image or runtime does not exist for, or does not fit, the cluster's version. |\n| [`skew/client`](skew/client.md) | kubectl or another pinned client is outside its supported skew. |\n| [`skew/end-of-support`](skew/end-of-support.md) | The version is out of standard support, soon will be, or can no longer be created. |\n| [`skew/invalid-version`](skew/invalid-version.md) | A version is not one that the pla\
tform accepts. |\n| [`setting/refused`](setting/refused.md) | The plan accepts settings that the platform refuses together. |\n| [`known-issue/<slug>`](known-issue.md) | The version, platform and settings match an entry of [the catalogue](../known-issues.md). |\n| [`input/unchecked`](input/unchecked.md) | The change edits something that decides a cluster, and that cannot be judged. It needs a base. |\n"}),T=(0,n.c)((t,e)=>{e.exports='# change/cluster-replaced\n\nThe change makes Terraform destroy \
the cluster and create another, or removes it. It needs a base or a plan. Where an address range is the cause, [`cidr/immutable-change`](../cidr/immutable-change.md) reports it instead.\n\n## Example\n\nBefore the change:\n\n```hcl title="base/main.tf"\nresource "aws_eks_cluster" "main" {\n  name = "shop"\n}\n```\n\nAfter it:\n\n```hcl title="main.tf"\nresource "aws_eks_cluster" "main" {\n  name = "shop-prod"\n}\n```\n\n> **error**: This change replaces cluster `shop`: `name` changes from `shop` to `shop-prod`. Ter\
raform will destroy the cluster, with everything that runs on it, and create a new one. To keep it, undo the edit, or build a second cluster beside it and move the workloads. If it is meant, add `# underkeel:ignore change/cluster-replaced -- the reason` above this line.\n\n## Why\n\nSome arguments cannot be edited in place, and Terraform finds a resource only by its address. An edit of either gives a valid plan, which deletes the cluster with all that runs on it.\n\nArguments are compared by value, af\
ter variables and defaults, under the provider version that the lock file or the constraints give. So `West Europe` and `westeurope` are no change, and neither is a default that is written out or an argument under `ignore_changes`.\n\n| The change | Severity |\n| --- | --- |\n| A replacing argument goes from one known value to another. | error |\n| The same, in only some of the provider versions that the files allow. | warning |\n| A value is written where the cloud had chosen one, which may be the sa\
me. | warning |\n| A block is renamed, or a module call gains `count` or `for_each`, with no `moved` block. | warning, because the state may be moved by hand; error with a plan or `base-is-running` |\n| The backend\'s type, bucket, key, prefix or workspace name changes, as when a Terragrunt unit moves and its key follows its path. Terraform then finds no state, and tries to create the cluster again. | warning, because the state may be migrated |\n| A `for_each` key changes, and the cluster\'s name wi\
th it. | error |\n| A [plan](../../plans.md) replaces the cluster. | error |\n| The cluster is removed, and nothing of its name or address takes its place. | notice, which the summary always shows |\n| The change mends what kept the cluster from being created. | notice, unless the base is known to be running |\n\nFor a module that is read through a [stand-in](../../terraform.md#stand-ins), only the common inputs that the stand-in declares are compared. To cover the rest, pass a plan, or [map a checko\
ut](../../terraform.md#modules-kept-elsewhere) of the module. An upgrade to a major version that is newer than the stand-in gets [`input/unchecked`](../input/unchecked.md).\n\nThe backends `s3`, `gcs`, `azurerm` and `remote`, and the `cloud` block, are compared in the settings that both sides write in the block or in Terragrunt\'s `remote_state`. What a pipeline passes with `-backend-config` is not seen.\n\n`prevent_destroy`, `create_before_destroy` and deletion protection change what the message say\
s will happen, and not its severity.\n\n## How to fix it\n\nUndo the edit, or build a second cluster and move the workloads. For a new address, accept the suggested `moved` blocks, which take the pools and the IAM role along.\n\nIf you mean to rebuild, copy the [waiver](../../configuration.md#waivers) from the message to the line above the edit. It counts only in the change that adds or edits it, or until its date, so that it cannot cover a later accident.\n\n## On each platform\n\n[`replacements.json`](.\
./../../src/catalog/data/replacements.json) lists every argument with its provider versions. These are the commonest.\n\n### EKS\n\nThe name, the IAM role, `bootstrap_self_managed_addons`, the creator\'s admin permissions, and the removal of `encryption_config`. An upgrade of `terraform-aws-modules/eks` from 17 to 18 renames the role, unless `prefix_separator` and `iam_role_name` keep the old name. Cloud Posse\'s module builds the name from `namespace`, `stage` and its other label inputs.\n\n### GKE\n\nTh\
e name, location, project, `description`, `initial_node_count` and `datapath_provider`, and `enable_private_nodes` below google 7.13. An inline `node_pool` block and the cluster\'s own `node_config` belong to the cluster, so an edit that would replace such a pool replaces the cluster.\n\n### AKS\n\nThe name, location, resource group, DNS prefix and `private_cluster_enabled`, the default pool\'s name, and the removal of its drain timeout. A resource group whose block is renamed with no `moved` block is\
 a warning, because Azure deletes a group with all that is in it. azapi replaces a cluster for its name, location and `parent_id`.\n\n### OpenShift\n\nARO is replaced for nearly every edit, those of its version and its number of workers among them. The ROSA provider replaces nothing, and refuses such an edit at apply; the finding says so.\n'}),E=(0,n.c)((t,e)=>{e.exports=`# change/pool-replaced

The change makes Terraform destroy a node pool and create another. It needs a base or a plan. Where a range, a subnet or the pod limit is the cause, [\`cidr/immutable-change\`](../cidr/immutable-change.md) reports it instead.

## Example

Before the change:

\`\`\`hcl title="base/main.tf"
resource "aws_eks_cluster" "main" {}

resource "aws_eks_node_group" "web" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "web"
  instance_types  = ["m6i.large"]
}
\`\`\`

After it:

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {}

resource "aws_eks_node_group" "web" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "web"
  instance_types  = ["m7i.large"]
}
\`\`\`

> **warning**: This change replaces node group \`aws_eks_node_group.web\`: \`instance_types\` changes from \`m6i.large\` to \`m7i.large\`. Terraform will destroy the pool with its nodes, and create a new one. To keep its pods running, add a second pool now, and remove this one in a later change. If it is meant, add \`# underkeel:ignore change/pool-replaced -- the reason\` above this line.

## Why

Terraform deletes the old pool before it creates the new one, so its pods have nowhere to run unless another pool has room. The message says when no other pool is left.

Pools are compared [as clusters are](cluster-replaced.md#why). The pools of a cluster that is itself replaced are not reported.

| The change | Severity |
| --- | --- |
| An argument changes that cannot be edited in place. Or the pool, its subnet or its role gets a new address or key, with no \`moved\` block. | warning |
| The new pool is created first, under a generated name. | notice |
| It depends on the provider version, or on a value that the cloud had chosen. | notice |
| The new pool is created first under the same name, or an AKS pool lacks \`temporary_name_for_rotation\`. The apply fails. | warning; error with a plan or \`base-is-running\` |

## How to fix it

Add a second pool, and remove the old one in a later change. For a new address, accept the suggested \`moved\` block. If the loss does no harm, [waive](../../configuration.md#waivers) the finding, as for a cluster.

## On each platform

[\`replacements.json\`](../../../src/catalog/data/replacements.json) lists every argument with its provider versions. These are the commonest.

### EKS

The name, role, subnets, \`ami_type\`, \`capacity_type\`, \`disk_size\` and \`instance_types\`, whose order counts. \`terraform-aws-modules/eks\` creates the new group first.

### GKE

The name, \`initial_node_count\`, service account, scopes, \`spot\` and accelerators. The machine type and the disk replace the pool below google 5.10. Some major versions of the module's update variants rename, and so replace, every pool.

### AKS

The name, priority and operating system. The VM size, zones and disks rebuild a pool through a temporary one, which needs \`temporary_name_for_rotation\`: from azurerm 3.47 or 3.59 for the default pool, and from 4.16 for the others. Older providers replace the pool, and for an edit of the default pool they replace the whole cluster.

### OpenShift

The ROSA provider refuses another name or machine type at apply.
`}),I=(0,n.c)((t,e)=>{e.exports=`# cidr/dns-ip

The DNS address is outside the service range, or is one that cannot be given out.

## Example

\`\`\`hcl title="main.tf"
resource "azurerm_kubernetes_cluster" "main" {
  default_node_pool {
    name       = "system"
    node_count = 3
  }
  network_profile {
    network_plugin = "kubenet"
    service_cidr   = "10.2.0.0/16"
    dns_service_ip = "10.0.0.10"
  }
}
\`\`\`

> **error**: DNS address 10.0.0.10 is outside service range 10.2.0.0/16. AKS refuses the cluster with \`DnsServiceIpOutOfServiceCidr\`. The usual DNS address in that range is 10.2.0.10.

## Why

Cluster DNS is a Service, so its address comes from the service range. The range's first address names the network, and its second belongs to the API server. A link-local address is a node-local cache, and passes.

## How to fix it

Use the tenth address of the service range, as most tools do.

## On each platform

### EKS

The DNS service is the tenth address of the service range. An address in user data (\`--dns-cluster-ip\`, \`--cluster-dns\`, \`cluster-dns-ip\`, \`clusterDNS\`) is checked against the service range, if that is written.

Up to 20.5.2, the community module does not tell self-managed Amazon Linux 2 nodes the range. They [guess](https://github.com/awslabs/amazon-eks-ami/issues/636) 172.20.0.10 in a VPC that starts with 10, and otherwise 10.100.0.10. A wrong guess is a warning.

### AKS

\`dns_service_ip\` must be [in the service range](https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning), and not its first or second address. The last is a warning.
The azurerm provider also stops when only one of the two is set; azapi does not.

### Self-managed

The address must be inside the service range, and not its first, second or last. The default address of kube-up, and of
kube-hetzner from 2.9.2 to 2.17.0, stays the same when the range moves. Other tools work the address out from the range. Outside kube-up, a bare \`DNS_SERVER_IP\` may be any resolver, so it only gives a warning.
`}),K=(0,n.c)((t,e)=>{e.exports=`# cidr/immutable-change

The change edits a range that cannot be edited in place, so the cluster or subnet is replaced. It needs a base or a plan. Any other cause of a replacement is reported by [\`change/cluster-replaced\`](../change/cluster-replaced.md) or [\`change/pool-replaced\`](../change/pool-replaced.md), which compare values in the same way.

## Example

Before the change:

\`\`\`hcl title="base/main.tf"
resource "aws_eks_cluster" "main" {
  kubernetes_network_config {
    service_ipv4_cidr = "172.21.0.0/20"
  }
}
\`\`\`

After it:

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  kubernetes_network_config {
    service_ipv4_cidr = "172.21.0.0/16"
  }
}
\`\`\`

> **error**: The service range changes from 172.21.0.0/20 to 172.21.0.0/16, and cannot be edited in place. Terraform will destroy the cluster, with everything that runs on it, and create a new one.

## Why

Terraform replaces the cluster, with all that runs on it, or tries to delete a subnet that is in use. Widening a range is no safer than moving it.

A former value that the platform would have refused cannot be running, so its repair passes. Where a change mends a fault that kept the cluster from being created, its other edits to ranges are only notices, unless the base is known to be running. With a [plan](../../plans.md), the replacement of a subnet that the cluster uses is reported, whatever its cause.

## How to fix it

Undo the edit. To get more room, add a range or a subnet, or build a second cluster and move to it. If you do mean to rebuild, [waive](../../configuration.md#waivers) the finding.

## On each platform

### EKS

| Edit | Result |
| --- | --- |
| service range or IP family | the cluster is replaced; a warning where one of AWS's two defaults is written for the first time |
| range or zone of a subnet in use, or the VPC's primary range | the apply fails, as the subnet or VPC cannot be deleted while it is in use |
| a zone is added to or taken from the control plane's subnets | EKS refuses the update; a warning, and an error with a plan or \`base-is-running\` |
| the cluster's subnet list, below provider 5.25.0; hybrid ranges, below 6.11.0 | the cluster is replaced; a warning where the files allow a later provider too |

Not reported: adding secondary ranges, or subnets in the control plane's zones or for the nodes alone; deleting the service range's line.

### GKE

| change | result | severity |
| --- | --- | --- |
| The cluster's network, subnet, mode, range, range name or default pod limit | The cluster is replaced | error |
| A secondary range that the cluster uses is edited, renamed or removed | The apply fails | error |
| A primary range, to one that does not hold the old | The subnet is replaced while in use | error |
| The subnet gets a new address in the state, with no \`moved\` block | The subnet is deleted while in use, and a cluster that is given its id is replaced | warning |
| A pool's pod limit, range or subnet | The pool is replaced | warning |
| The same in an inline \`node_pool\` block | The cluster is replaced | error |
| A value is written where GKE had chosen one | Replaced, unless it is the running value | warning |

Not reported: widening a primary range, adding or reordering secondary ranges, adding an additional pod range, leaving a value out, rewriting a CIDR as its size, and mending a range or name that GKE would have refused.

### AKS

| edit | result |
| --- | --- |
| pod range, service range, DNS address, IP versions or plugin | error: azurerm replaces the cluster, even for a wider range |
| the same through azapi | warning; an overlay pod range [may grow](https://learn.microsoft.com/azure/aks/azure-cni-overlay-pod-expand) |
| kubenet to overlay, or a first \`pod_cidr\` | in place from azurerm 4.66. A warning where the lock file and constraints allow both |
| Azure CNI to overlay | in place from azurerm 3.72 |
| a prefix of a subnet in use is edited or removed | error |
| a pool's subnet or \`max_pods\` changes without \`temporary_name_for_rotation\` | the apply fails: a warning, or an error once the base is known to be running |
| the same below azurerm 3.59, or 4.16 for a further pool | the cluster, or that pool, is replaced |

Not reported: a default written out, an argument removed, a prefix added, and what \`ignore_changes\` covers.

### Self-managed

Moving the pod or service range, or changing the node mask, is an error; widening a range is a warning. Nothing is reported for
tools that build the cluster anew each time, such as kind.

### OpenShift

| Kind | An edit |
| --- | --- |
| self-installed | may widen the pod range, and nothing else |
| ROSA | of any range or the host prefix is refused |
| ARO | of a range replaces the cluster |
`}),O=(0,n.c)((t,e)=>{e.exports=`# cidr/invalid

A range is not a CIDR, or has host bits set where that is refused.

## Example

\`\`\`sh title="cluster.env"
KUBERNETES_VERSION=v1.35.2
POD_CIDR=192.168.0.0./16
\`\`\`

> **error**: Pod range \`192.168.0.0./16\` is not a CIDR. The cluster will not come up. It probably means 192.168.0.0/16.

## Why

Many ranges reach the platform as plain text, so a typo passes the plan. Host bits, as in \`10.217.0.0/14\`, are masked by some platforms and refused by others. The other rules leave an unreadable range alone, so one mistake is one finding. A network is checked even before a cluster uses it.

## How to fix it

Write the range that you meant. Where one reading is likely, the message gives it.

## On each platform

### EKS

The provider refuses host bits in VPC, subnet, service and hybrid ranges.

### GKE

Text that is not a CIDR is an error. Host bits are an error in \`master_ipv4_cidr_block\` and \`cluster_ipv4_cidr\`, and a warning elsewhere. A bare size such as \`/17\` is accepted for the pod and services ranges that GKE makes.

An IPv6 range is an error: these arguments take only IPv4, and Google Cloud assigns a dual-stack cluster's IPv6 ranges itself. Whether the subnet's \`stack_type\` suits the cluster's is not checked.

### AKS

Text that is not a CIDR is an error. Host bits are an error on a network or subnet, and a warning on the cluster's own ranges.

### Self-managed

Text that starts like an address and is not a CIDR is reported, and so are two ranges of one IP family. Host bits are harmless, except under kOps.
A placeholder, or text of any other shape, is unknown.

### OpenShift

Host bits are refused from OpenShift 4 on. ARO takes IPv4 only.
`}),P=(0,n.c)((t,e)=>{e.exports=`# cidr/max-pods

Pods per node exceed the per-node block, the instance type or the platform's limit.

## Example

\`\`\`hcl title="main.tf"
resource "azurerm_kubernetes_cluster" "main" {
  default_node_pool {
    name       = "system"
    node_count = 3
    max_pods   = 300
  }
}
\`\`\`

> **error**: The limit of default pool \`system\` is 300 pods a node, but AKS allows at most 250. The plan does not check it, and AKS refuses the pool at apply.

## Why

Either the platform refuses the number, or the scheduler believes it and places pods on a node that has no address left for them.

## How to fix it

Use the number that the message gives. For more pods, give each node a larger block, a larger instance type or prefix delegation.

## On each platform

### EKS

A node with E network interfaces of I addresses each has room for E \xD7 (I \u2212 1) + 2 pods. Custom networking takes one from E, and prefix delegation multiplies I \u2212 1 by 16. The 2 are \`aws-node\` and \`kube-proxy\`, which use the host's network; the Pod Identity add-on makes a third.

Only a figure that is written in user data is judged (\`--max-pods\`, \`maxPods\`, \`max-pods\`), and only on self-managed groups and managed groups with their own image. It is an error where the VPC CNI's configuration is in the files, and otherwise a warning.

- A limit that is too high by only one or two is a warning, because [AWS advises](https://github.com/aws/aws-eks-best-practices/blob/master/latest/bpg/networking/vpc-cni.adoc) one more for each further DaemonSet on the host's network.
- With \`ENABLE_POD_ENI\`, pods can take [branch interfaces](https://github.com/aws/amazon-vpc-cni-k8s/blob/master/README.md) as well, so a higher limit makes the check unknown.

### GKE

| pods a node | severity |
| --- | --- |
| over 512 ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/how-to/flexible-pod-cidr)) | error |
| under 8, or other than 110 on a routes-based cluster | warning |
| under 16 | notice |

### AKS

\`max_pods\` must be [from 10 to 250](https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning), and a system pool must hold 30 pods in all. Both are errors.

### Self-managed

Where each node gets a block of the pod range, a limit above the size of the block is an error. A limit that leaves fewer
than three of its addresses spare is a warning. The kubelet's default of 110 never gives more than a warning. Calico has no such limit.
`}),z=(0,n.c)((t,e)=>{e.exports=`# cidr/outside-parent

A range is not inside the one that must contain it.

## Example

\`\`\`hcl title="main.tf"
resource "aws_vpc" "main" {
  cidr_block = "10.70.24.0/21"
}

resource "aws_subnet" "nodes" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.70.40.0/23"
}
\`\`\`

> **error**: Subnet \`nodes\` 10.70.40.0/23 is not inside VPC range 10.70.24.0/21, which runs from 10.70.24.0 to 10.70.31.255. EC2 refuses the subnet: \`InvalidSubnet.Range\`.

## Why

A subnet is cut from its network's ranges, and the plan does not compare the two. Where any range of the network is unknown, so is the check. A network is checked even before a cluster uses it.

## How to fix it

Move the range inside its parent, or add a range to the network.

## On each platform

### EKS

A subnet must lie in the primary or a secondary range of its VPC. The check cannot fail where the VPC is declared in another root or only looked up.

### AKS

A subnet, and the gateway's \`subnet_cidr\`, must lie in one range of the network's address space. Pod and service ranges
need not.

### Self-managed

Under kOps, subnets outside the network and pods outside the non-masquerade range are errors. Ranges outside kube-up's
\`NON_MASQUERADE_CIDR\` or a Hetzner network are warnings.

### OpenShift

ROSA's subnets must lie in its machine range, even where that is the default.
`}),C=(0,n.c)((t,e)=>{e.exports=`# cidr/overlap

Two ranges that must be disjoint overlap.

## Example

\`\`\`hcl title="main.tf"
resource "aws_vpc" "main" {
  cidr_block = "10.1.0.0/16"
}

resource "aws_subnet" "nodes" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.1.32.0/22"
}

resource "aws_subnet" "db" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.1.35.0/24"
}
\`\`\`

> **error**: Subnet \`db\` 10.1.35.0/24 overlaps subnet \`nodes\` 10.1.32.0/22: the /22 runs from 10.1.32.0 to 10.1.35.255. EC2 refuses the later one: \`InvalidSubnet.Conflict\`.

## Why

A cloud refuses subnets that overlap. Where nothing refuses it, one address has two meanings and traffic goes astray. Defaults count: a range that nobody wrote can overlap one that somebody did. A network is checked even before a cluster uses it.

Ranges are compared over [all the roots and environments of one network](../../networks.md). A cluster's pod range, service range and node subnets must also stay clear of the [\`reserved-ranges\`](../../configuration.md#reserved-ranges) of your configuration.

## How to fix it

Move the newer range. The suggestion is the nearest free block of the same size.

## On each platform

### EKS

These must not overlap:

- two subnets, or two ranges, of one VPC;
- a written service range and the VPC;
- a range of hybrid nodes or their pods, and any of those;
- a Cilium overlay and the VPC. Cilium's default, 10.0.0.0/8, gives only a warning.

Not reported: two VPCs or two clusters with the same range; a VPC on one of AWS's two default service ranges, as AWS then picks the other.

### GKE

Ranges are compared within one VPC network, across its regions.

| these must be apart | severity |
| --- | --- |
| All primary and secondary ranges, those that GKE is told to make, control plane ranges, and ranges reserved for private services | error |
| Pods and services of one cluster that name the same range | error |
| Those ranges and the subnets of a network that is peered in the same root | warning |
| A routes-based pod range and the subnets | warning |
| An additional pod range and another cluster's pod range | warning |

An overlap is only a warning where the network is named by a variable that has no value. Not reported: clusters that name the same pod or services range, equal ranges in other networks, and \`master_authorized_networks_config\`.

### AKS

| this | with | severity |
| --- | --- | --- |
| service range, or overlay pod range | any subnet of the cluster's network, used or not | error |
| kubenet pod range | a subnet of the cluster | error; with another subnet, warning |
| pod range | service range | error |
| pod or service range | the subnet that AKS makes | error; with the rest of its network, warning |
| pod or service range | a peered network | warning |
| subnet, or the gateway's \`subnet_cidr\` | a subnet of the same network | error |
| network | a network that it is peered with | error |

Not reported: a range inside the address space that touches no subnet; clusters that have the same ranges; and
\`docker_bridge_cidr\`, which AKS ignores.

### Self-managed

| Pair | Severity |
| --- | --- |
| the service range covers the pod range | error with node blocks, else warning |
| the service range lies inside the pod range | warning |
| pods or services, and the nodes' network, subnets or addresses | warning |
| kube-up: any two of pod, service and master range | error |
| [kOps](https://github.com/kubernetes/kops/blob/master/pkg/apis/kops/validation/validation.go): a subnet and pods, services or another subnet; the network and the non-masquerade range | error |

Not reported: two clusters with the same ranges, a range inside its parent, and a \`POD_CIDR\` that is one node's block of
\`CLUSTER_CIDR\`.

### OpenShift

No two of the pod, service and machine ranges may overlap; on ARO, the subnets stand for the machine range. Two clusters
may share pod and service ranges.
`}),R=(0,n.c)((t,e)=>{e.exports=`# cidr/pod-range-too-small

The pod range holds fewer per-node blocks than the cluster can have nodes.

## Example

\`\`\`hcl title="main.tf"
resource "google_container_cluster" "main" {
  location           = "europe-west1"
  initial_node_count = 4
  ip_allocation_policy {
    cluster_ipv4_cidr_block = "10.8.0.0/21"
  }
}
\`\`\`

> **error**: Pod range 10.8.0.0/21 has room for 8 nodes, but \`google_container_cluster.main\` can grow to 12. At 110 pods a node, each node takes a /24. The nodes are 12 (4 in each of 3 zones) in default pool. GKE cannot create the nodes, and the apply fails with \`IP_SPACE_EXHAUSTED\`. The smallest range that would do is a /20. At 64 pods a node or fewer, this one is enough.

## Why

A node takes a whole block of the pod range when it joins, however few pods it runs. A node that gets none never becomes ready. With autoscaling the apply succeeds, and the range runs out months later, in a scale-up.

underkeel adds up what every pool takes from the range. It does so three times, counting more each time, and reports the first of these tiers that does not fit.

| tier | counts | severity |
| --- | --- | --- |
| certain | the ceilings that are written in the files, with the fewest addresses that a node can take | error, or a warning as below |
| likely | also what rests on an assumption, such as a module's default ceiling or the stock network plugin | warning |
| upgrade | also the extra nodes of the largest pool's upgrade | warning |

The first tier is an error in three cases:

- the fixed and minimum sizes do not fit;
- one pool at its ceiling does not fit beside the others at their smallest;
- the platform counts every ceiling and refuses the apply, as AKS does with overlay.

If the range only runs out when several autoscaled pools are at their ceilings together, as in a blue/green swap, it is a warning that says so.

Clusters that share a range are summed too, also [across roots](../../networks.md#what-is-reported). Where some nodes cannot be counted, as under Karpenter, the check fails if the other nodes do not fit, and is otherwise unknown.

## How to fix it

Before the cluster exists, use the size that the message gives, or allow fewer pods a node. The suggested range is the smallest that clears every tier, is free, and lies inside its parent.

Once it exists, editing the range replaces the cluster, so that is never suggested. Add a range where the platform allows it, or lower the ceiling. A lower ceiling is suggested only for a pool that the change adds or raises, and never where the pools must peak together, because the files do not say which of them carries the load. [\`underkeel capacity\`](../../capacity.md) shows how far it can grow.

## On each platform

### EKS

EKS has a pod range only with a Cilium overlay. There, \`clusterPoolIPv4PodCIDRList\` is cut into a block of \`clusterPoolIPv4MaskSize\` for each node.

### GKE

Each node takes a block of twice its pod limit, rounded up to a power of two ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/how-to/flexible-pod-cidr)). The sum is ceiling \xD7 block over the pools that draw on a range.

| pods a node | 8 | 9\u201316 | 17\u201332 | 33\u201364 | 65\u2013128 | 129\u2013256 | 257\u2013512 |
| --- | --- | --- | --- | --- | --- | --- | --- |
| block | /28 | /27 | /26 | /25 | /24 | /23 | /22 |

With \`pod_cidr_overprovision_config\` disabled, the block is taken to be half that. A routes-based node always takes a /24, and the last /20 of the range goes to Services ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/how-to/routes-based-cluster)). A range that GKE picks is a /14, or a /17 on Autopilot ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/how-to/flexible-pod-cidr)).

| situation | severity |
| --- | --- |
| The written ceilings do not fit | error; warning if several pools must peak together |
| The default pool does not fit, even if it is then removed | error, unless the cluster is in the base |
| Only a module's default of 100 nodes a zone does not fit | warning |
| The ceilings fit, but not with the largest \`max_surge\`, or a second copy of a \`BLUE_GREEN\` pool ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/concepts/node-pool-upgrade-strategies)) | warning |
| Clusters share a range, and fit only one at a time | warning; error if their minimums do not fit |
| With additional pod ranges, the pools exceed their sum ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/how-to/multi-pod-cidr)) | error; warning if one pool fits no single range |
| Autopilot's ranges hold fewer than three /26 blocks | warning; otherwise unknown |
| \`auto_ipam_config\` is on | unknown |

A pool with a range of its own is not charged to the cluster's, and a removed default pool is not added to the others.

### AKS

With kubenet or overlay, the IPv4 pod range holds \`2^(24 \u2212 prefix)\` nodes, whatever \`max_pods\` is. More nodes are an
error. If the nodes fit and the extra nodes of an upgrade do not, it is a warning.

### Self-managed

The [controller-manager](https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodeipam/ipam/range_allocator.go)
gives each node one block: a /24, or a /64 in IPv6. Control-plane nodes count, except under kube-up.

    nodes \u2264 2^(node mask \u2212 pod prefix) \u2212 blocks that the service range touches

| Network plugin | With more nodes than that |
| --- | --- |
| flannel, canal, kubenet, kube-router, Cilium with \`ipam: kubernetes\` | error |
| not named | warning |
| Calico | nothing while each node has a /26, then a warning |
| Cilium's own pool, VPC addressing | unknown |

A range of exactly one block gets a warning even where the number of nodes is unknown.

### OpenShift

Each node takes a block of the size \`hostPrefix\`:

    nodes \u2264 2^(host prefix \u2212 pod prefix)

Three control-plane nodes count, except on hosted ROSA. The infrastructure nodes of classic ROSA are not counted.
`}),W=(0,n.c)((t,e)=>{e.exports=`# cidr/reserved-range

A range touches addresses that the platform keeps, or lies outside those that it allows.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  kubernetes_network_config {
    service_ipv4_cidr = "100.72.0.0/16"
  }
}
\`\`\`

> **error**: Service range 100.72.0.0/16 is not inside the private blocks that EKS takes for Services (10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16). EKS refuses to create the cluster.

## Why

Platforms use some ranges inside every cluster, and take others only from the private blocks. What one allows, another refuses.

## How to fix it

Move the range, and a written DNS address with it.

## On each platform

### EKS

| Range | Limit |
| --- | --- |
| service range | inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16 ([API](https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateCluster.html)) |
| hybrid range | the same; 100.64.0.0/10 is let through |
| secondary range | not in another of those blocks, or of 198.19.0.0/16, than the primary; not 172.31.0.0/16 beside 172.16.0.0/12 ([AWS](https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html)) |

Not reported: a VPC in 172.17.0.0/16, as the images have no Docker bridge.

### GKE

| range | severity |
| --- | --- |
| Touches \`0.0.0.0/8\`, \`127.0.0.0/8\`, \`169.254.0.0/16\`, \`224.0.0.0/4\`, \`255.255.255.255/32\`, \`199.36.153.4/30\` or \`199.36.153.8/30\` ([Google](https://docs.cloud.google.com/vpc/docs/subnets)) | error |
| \`cluster_ipv4_cidr\` outside RFC 1918 | error |
| Touches \`172.17.0.0/16\`, on a private cluster | warning |

\`100.64.0.0/10\`, \`240.0.0.0/4\` and public addresses used privately are accepted.

### AKS

[AKS keeps](https://learn.microsoft.com/azure/aks/concepts-network-cni-overview) \`169.254.0.0/16\`, \`172.30.0.0/16\`, \`172.31.0.0/16\` and \`192.0.2.0/24\`.

| condition | severity |
| --- | --- |
| the service range touches them | error |
| the pod range does | error from 2026-05-29 (link-local: 2025-01-30); before, warning |
| a subnet of the cluster does | warning |
| a network, subnet or service range touches multicast, loopback, link-local, broadcast or \`168.63.129.16\` | [error](https://learn.microsoft.com/azure/virtual-network/virtual-networks-faq) |
| a pod or service range is outside RFC 1918 and \`100.64.0.0/10\` | warning |

### Self-managed

Kubernetes itself keeps no addresses.

### OpenShift

| [Kept by OVN-Kubernetes](https://docs.redhat.com/en/documentation/openshift_container_platform/4.15/html/networking/cidr-range-definitions) | From |
| --- | --- |
| 100.64.0.0/16, fd98::/64, 169.254.169.0/29, fd69::/125 | always |
| 100.88.0.0/16, fd97::/64 | 4.14 |
| 169.254.0.0/17, fd69::/112 (a warning; not on ARO) | clusters created at 4.17 |

On ROSA and ARO, a range that touches one of these is an error from 4.11. On a self-installed cluster it is a warning,
because the kept ranges can be moved there. That warning applies from 4.12, or wherever \`NETWORK_TYPE\` names the plugin. On
hosted ROSA, a range that holds 172.20.0.1 gets a warning too.
`}),N=(0,n.c)((t,e)=>{e.exports=`# cidr/size-not-allowed

A prefix length is outside what the platform accepts.

## Example

\`\`\`hcl title="main.tf"
resource "aws_subnet" "db" {
  cidr_block = "10.0.0.0/30"
}
\`\`\`

> **error**: Subnet \`db\` 10.0.0.0/30 is too small: it must be between a /16 and a /28. EC2 refuses it: \`InvalidSubnet.Range\`.

## Why

The providers check few of these bounds, so the plan passes and the API refuses. A range can be too large as well as too small. A network is checked even before a cluster uses it.

## How to fix it

Use the nearest length that is allowed.

## On each platform

### EKS

| Range | Prefix |
| --- | --- |
| VPC, secondary range, subnet | /16 to /28 |
| service range | /12 to /24 |
| hybrid range | /8 or smaller |

### GKE

| range | accepted ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/concepts/alias-ips)) |
| --- | --- |
| a subnet's primary range | /29 or larger |
| services, by name | /16 to /28 |
| services, made by GKE | /16 to /27 |
| the cluster's pod range | /28 or larger |
| a pool's own pod range | /24 or larger |
| \`cluster_ipv4_cidr\` | /9 to /19 |
| \`master_ipv4_cidr_block\` | /28 |

### AKS

| range | error | warning |
| --- | --- | --- |
| Services | [larger than a /12](https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning); for IPv6, than a /108 | exactly /12 |
| [subnet](https://learn.microsoft.com/azure/virtual-network/virtual-networks-faq) | smaller than a /29; for IPv6, other than a /64 | |

### Self-managed

| Limit | Enforced by |
| --- | --- |
| the pod range holds at least one node block | controller-manager, [kubeadm](https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/apis/kubeadm/validation/validation.go) |
| the pod range holds at most 2^16 node blocks | controller-manager in IPv6; kubeadm from 1.20 in both families |
| services no wider than /12, or /108 | API server up to 1.33; kubeadm up to 1.34, and a warning after |
| services no narrower than /28, or /124 | kubeadm, k3s |

### OpenShift

| Kind | Limits |
| --- | --- |
| all | the pod range holds at least one node block |
| [self-installed](https://github.com/openshift/installer/blob/main/pkg/types/validation/installconfig.go) | host prefix at most 30, and 64 in IPv6 |
| [ROSA](https://github.com/terraform-redhat/terraform-provider-rhcs/tree/main/docs/resources) | host prefix 23 to 26; machine range /25 or wider, /24 in several zones |
| [ARO](https://github.com/Azure/ARO-RP/blob/master/pkg/api/v20250725/openshiftcluster_validatestatic.go) | pods /18 or wider, services /22, each subnet /27 |
`}),G=(0,n.c)((t,e)=>{e.exports=`# cidr/subnet-too-small

A subnet holds fewer addresses than its nodes, and the pods that draw on it, need.

## Example

\`\`\`hcl title="main.tf"
resource "azurerm_subnet" "nodes" {
  name             = "nodes"
  address_prefixes = ["10.1.0.0/24"]
}

resource "azurerm_kubernetes_cluster" "main" {
  default_node_pool {
    name           = "system"
    node_count     = 10
    vnet_subnet_id = azurerm_subnet.nodes.id
  }
  network_profile {
    network_plugin = "azure"
  }
}
\`\`\`

> **error**: Subnet \`nodes\` 10.1.0.0/24 has 251 usable addresses, after the 5 that Azure keeps, but \`azurerm_kubernetes_cluster.main\` can need 290 at full size. The sum: default pool \`system\`, 10 nodes \xD7 29 addresses (at 30 pods a node) = 290. AKS refuses the apply with \`InsufficientSubnetSize\`. The smallest range that would do is a /23. At 24 pods a node or fewer, this one is enough.

## Why

Every node takes an address of its subnet, and with some network plugins it also sets many aside for pods. Each cloud keeps a few for itself. When they run out, new nodes fail, or pods hang without an address.

The sum has the same tiers as [\`cidr/pod-range-too-small\`](pod-range-too-small.md#why).

## How to fix it

Before the subnet is in use, give it the size that the message names. Afterwards, add a subnet and put a new pool in it, or lower the ceiling.

## On each platform

### EKS

A subnet has 2^(32 \u2212 prefix) \u2212 5 addresses ([AWS](https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html)). The subnets of a group are pooled, and every group that lies wholly inside them is counted at its \`max_size\`.

It is an error if the nodes do not fit at one address each, and a warning if they do not fit at the figure below. E is the instance type's number of interfaces and I the addresses on each. With several types, the smallest result counts ([VPC CNI](https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/eni-and-ip-target.md)).

| VPC CNI setting | Addresses a node |
| --- | --- |
| none, or \`WARM_ENI_TARGET\` | min(E, 1 + \`WARM_ENI_TARGET\`) \xD7 I |
| \`WARM_IP_TARGET\`, \`MINIMUM_IP_TARGET\` | 1 + T, where T = max(\`MINIMUM_IP_TARGET\`, \`WARM_IP_TARGET\` + 1), up to what the type holds |
| prefix delegation, on Nitro | 1 + 16 \xD7 (1 + \`WARM_PREFIX_TARGET\`), or 1 + 16 \xD7 ceil(T / 16) |
| custom networking | 1; the figures above, with E \u2212 1, go to the subnets of the \`ENIConfig\` objects |
| IPv6, or a Cilium overlay | 1 |
| Windows, another CNI, or settings that cannot be read | at least 1. If that fits, the check is unknown |

Subnets tagged \`kubernetes.io/role/cni\` add to the supply for pods. Karpenter and Auto Mode declare no node count, so with them the check fails if the other nodes do not fit, and is otherwise unknown.

Not reported: nodes \xD7 max pods, which nearly every healthy cluster exceeds; /28 subnets that hold only the control plane.

### GKE

Each node takes one address of the primary range, of which Google keeps four ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/concepts/alias-ips)). Additional subnets are added up. The severities are those of [the pod range](pod-range-too-small.md#gke).
A private control plane with no range or subnet of its own takes one more address. If only that address is missing, it is a warning. Internal load balancers are not counted.

### AKS

A subnet has \`2^(32 \u2212 prefix) \u2212 5\` [usable addresses](https://learn.microsoft.com/azure/virtual-network/virtual-networks-faq). It is an error when the nodes, at [the figures for their network mode](../../platforms/aks.md#addresses-and-nodes), need more.
It is a warning when the nodes and the surge need more at the [planning figures](https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning): \`max_pods + 1\` in a node
subnet, and 32 in a pod subnet.

\`max_pods \u2212 1\` is not documented. It follows from the counts in AKS's refusals since 2022, such as 290 for ten nodes at
30 pods. The capacity of a subnet with several IPv4 prefixes is unknown.

### Self-managed

Each node takes one address of the node network. Two are kept in each range, and four under kOps.

### OpenShift

Each node takes one address of its subnet, of which the cloud keeps five.
`}),D=(0,n.c)((t,e)=>{e.exports=`# cidr/unknown-range

A named secondary range does not exist on the subnet.

## Example

\`\`\`hcl title="main.tf"
resource "google_compute_subnetwork" "nodes" {
  name          = "nodes"
  ip_cidr_range = "10.0.0.0/22"
  secondary_ip_range {
    range_name    = "gke-pods"
    ip_cidr_range = "10.4.0.0/14"
  }
}

resource "google_container_cluster" "main" {
  subnetwork = google_compute_subnetwork.nodes.id
  ip_allocation_policy {
    cluster_secondary_range_name = "pods"
  }
}
\`\`\`

> **error**: Pod range is named \`pods\`, but subnet \`nodes\` has no range of that name. It has \`gke-pods\`. GKE refuses it at apply: the secondary range is \`not found in network\`.

## Why

The name is a plain string, which nothing compares with the subnet until the cluster is being created.

## How to fix it

Use one of the names that the message lists, or add the range to the subnet.

## On each platform

### GKE

A range name that the cluster's subnet does not declare is an error, and so is a CIDR given as a name. The message points out keys of the network module's \`secondary_ranges\` that match no subnet.

It is a warning where the subnet's resource has no secondary ranges at all and had none in the base, as they may have been added by hand. It is unknown where the subnet is not in the files, its ranges are under \`ignore_changes\`, or GKE generated the name.
`}),j=(0,n.c)((t,e)=>{e.exports=`# input/unchecked

The change edits something that decides a cluster, and underkeel cannot judge it. It needs a base.

## Example

Before the change:

\`\`\`hcl title="base/main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.35"
}
\`\`\`

After it:

\`\`\`hcl title="main.tf"
variable "kubernetes" {}

resource "aws_eks_cluster" "main" {
  version = var.kubernetes
}
\`\`\`

> **warning**: After this change, \`skew/invalid-version\`, \`skew/skipped-minor\`, \`skew/downgrade\` and \`skew/end-of-support\` can no longer be checked. \`var.kubernetes\` has no value; pass a plan or a var file. Supply what is missing, or waive this warning if you have checked the change yourself.

## Why

The \u2705 of a report means that the change was looked at. A run with this warning gets a comment and no \u2705, marks no review thread as fixed, and fails under \`--strict\`. There is one warning for each cause, on the changed line.

A pull request stays quiet if it only adds a cluster, pool or add-on with unknown values, edits something else in a root that always had unknown checks, rearranges code without changing a value, or lowers the number of nodes. The inputs of a module that is not read are compared line by line, so reordering those does warn. Whether a [known issue](../known-issue.md) applies is often in doubt, so its unknown checks raise no warning either.

## How to fix it

| the change | what to do |
| --- | --- |
| makes a known check unknown | The message says which value is missing. Give it in the files, or pass a [plan](../../plans.md). |
| edits a value whose check stays unknown, such as the size of a pool in a subnet that is read from a data source | Pass a plan. |
| moves a cluster into a module that is not read, or edits such a module's call | [Fetch](../../modules.md) or [map](../../terraform.md#modules-kept-elsewhere) the module, or pass a plan. |
| edits a [cluster that is named and not read](../../not-read.md) | Check the change yourself. |
| gives a root several environments, any of which may be the running cluster | Pass a plan. |
| moves an add-on that is [tied to no cluster](../../gitops.md#ties) to another minor | Name its cluster under \`ties\`, or \`none\`. |
| moves a cluster's files to where they are not searched | Check a path that holds them, or list them under \`roots\`. |
| moves a submodule that a root calls and that is not checked out | Check it out, as with \`submodules: true\`. |
| edits a Terraform file that a sparse checkout leaves out | Add its folder to the checkout. |
| edits a variable file of a checked root outside the checked path | Check a folder that holds both, or name the file under \`roots\`. |
| edits a stand-in, \`modules\`, \`values\` or \`env\` so that a cluster, or a finding of this change, is no longer seen | Merge that edit by itself first. If it hides a cluster, declare the cluster in the stand-in. |
| edits a file that could not be read before either | Mend the file, or \`exclude\` it. |

If you have checked the change yourself, waive the warning with a reason, which also lets it pass under \`--strict\`. Where the line cannot take a comment, use a waiver in \`.underkeel.yml\` whose \`cluster\` is the finding's cluster or, if it has none, its \`subject\`. Like any rule, it can be raised to an error or switched off under \`rules\`.

## On each platform

It is the same on every platform.
`}),M=(0,n.c)((t,e)=>{e.exports="# known-issue\n\nThe version of the cluster, or of a chart, provider or module that it uses, and its settings match an entry of [the catalogue](../known-issues.md). Each entry has its own id, `known-issue/SLUG`, for waivers and for `rules` in the configuration.\n\n## Example\n\n```hcl title=\"main.tf\"\nresource \"aws_eks_cluster\" \"main\" {\n  version = \"1.33\"\n}\n\nresource \"kubernetes_cron_job\" \"backup\" {}\n```\n\n> **error**: Kubernetes 1.25 no longer serves `batch/v1beta1` Cro\
nJob, which this type of resource calls. The plan passes and the apply fails. `kubernetes_cron_job.backup` meets this known issue of Kubernetes 1.33. Use `kubernetes_cron_job_v1`.\n\n## What is compared\n\n| Component | Its version |\n| --- | --- |\n| `control-plane` | The cluster's Kubernetes. On OpenShift, the minor that the release is built on, unless a Kubernetes version is stated beside it. |\n| `node` | Each pool's own, or else the control plane's. Where a pool does not follow the control plane, \
that is an assumption, and the finding is at most a warning. |\n| `kube-proxy` | The pinned EKS add-on's, or else the nodes'. |\n| `openshift` | The OpenShift release. |\n| `image:eks-ami` | The date in `1.28.3-20231220` or `amazon-eks-node-1.28-v20231220`. |\n| `addon:NAME` | The EKS add-on's, without `-eksbuild.N`. The charts `aws-vpc-cni` and `aws-ebs-csi-driver` count as their add-ons. `addon:flux` is Flux's own version: from its `gotk-components.yaml`, a FluxInstance, or the chart `flux2` or `f\
lux-instance`. |\n| `chart:NAME` | That of a `helm_release`. For ingress-nginx, a `controller.image.tag` from v1.10 on wins. |\n| `provider:SOURCE` | The one in `.terraform.lock.hcl`, or else all that the constraints of the root and its modules allow. |\n| `module:SOURCE` | The call's `version`, or the release that its `?ref=` names. A branch or a commit is unknown. |\n\n- **A partial version stands for all of its releases.** `1.31`, `~> 4.11` or a GKE version with no build matches only if every one \
of them is affected. If some are, the check is unknown.\n- **A floor may have been left behind.** A finding on GKE's `min_master_version`, or under an AKS upgrade channel, says that it assumes the written version. It is an error only if every later minor released so far is affected too.\n- **A GKE channel moves the cluster on.** What Kubernetes has removed, such as an API, is also checked against [the minor that the channel implies](../platforms/gke.md#versions). This gives at most a warning.\n- **\
An entry is hidden before its date**, as given by `--as-of`.\n- **An entry about a change** needs a base or a plan, in which the same component has another version.\n- **A setting counts as absent only if all values could be read.** Otherwise the check is unknown. A script is searched in the parts that are written out.\n- An entry whose bounds or effect are unconfirmed is a notice.\n\n## Providers and modules\n\nA bump of a provider or module is judged like any other change, and the comment sits on the\
 bumped line.\n\n- **A constraint matches only if all of it is affected.** If only some of its releases are, the newest decides, because `init` would take that one: the check is unknown if the newest is affected, and passes if it is not. A lock file that the constraints no longer allow is passed over.\n- **A provider** is named by its source, such as `hashicorp/azurerm`, whatever its local name. It counts for the clusters of the root that uses it. `helm`, `kubernetes` and `kubectl` count for the cl\
uster that they install on, from any root. `hashicorp/google` also stands for `google-beta`, where the cluster uses that.\n- **A module** is named by its source in any spelling, without the version. `terraform-aws-modules/eks/aws` and `github.com/terraform-aws-modules/terraform-aws-eks` are the same. Write `//modules/NAME` for a submodule; without it, the source also covers a submodule that declares the cluster, such as `private-cluster`.\n- A call counts for the clusters that it declares or is ha\
nded, or else for all those of its root. A Terragrunt unit is a call of its `source`. The module need not be readable, but a root with no cluster is not checked.\n\n## Charts and workloads\n\nA chart is known by `chart` and `repository`, never by the release's name. From a repository other than its project's, its version is unknown. `values`, `set`, `set_list` and `set_sensitive` are merged as Helm does; the chart's own defaults are not read.\n\nWorkloads are the `kubernetes_*` resources, `kubernetes_\
manifest` and `kubectl_manifest`. What a chart renders is not read.\n\nA chart or workload belongs to the cluster that its `provider` block refers to. From another root, that reference may go through a data source, remote state or a Terragrunt dependency. Without one, it belongs to the only cluster of its root, or of the env file in its folder. If that leaves several clusters, an entry that matches makes the check unknown. The charts and manifests of [Flux, Argo CD and Helmfile](../gitops.md) are \
checked too.\n\n## How to fix it\n\nThe message gives the nearest fixed version and any workaround. A fix is offered where that version is a later patch of the same Kubernetes minor, or a later release of the same major of a chart, provider or module; it picks one that also clears the other entries on that line. None is offered for EKS add-ons and images, whose build numbers only AWS lists, or for a provider in a lock file, which `terraform init -upgrade` must rewrite.\n"}),H=(0,n.c)((t,e)=>{e.exports=
`# setting/refused

The plan accepts settings that the platform refuses together.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.35"
}

resource "aws_eks_node_group" "web" {
  cluster_name = aws_eks_cluster.main.name
  scaling_config {
    min_size     = 30
    desired_size = 30
    max_size     = 10
  }
}
\`\`\`

> **error**: Node group \`aws_eks_node_group.web\` has a minimum size of 30, above its maximum of 10. EKS refuses the group.

## Why

A provider checks each argument alone when it plans. Whether they fit together is checked only during the apply, when other resources may already have changed.

## How to fix it

Change one of the settings that the message names. No fix is suggested, because the files do not say which one you meant.

## On each platform

A value under \`ignore_changes\` is not judged. A check below is skipped where none of its settings can be read, as when a stand-in leaves them out.

### EKS

| Settings | Result |
| --- | --- |
| a group's minimum above its maximum | error |
| a group's desired size [outside the two](https://github.com/sassoftware/viya4-iac-aws/issues/298) | error |
| the same, where the desired size is under \`ignore_changes\`, as in the community modules | error if the change adds the group, and otherwise a notice |
| the public and the private [API endpoint](https://docs.aws.amazon.com/eks/latest/userguide/cluster-endpoint.html) both off | error |
| one control plane subnet, or all of them [in one zone](https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html), except on Outposts | error |

Zones are compared only where the files name them.

### GKE

These are errors, by [the API's definition](https://github.com/googleapis/googleapis/blob/master/google/container/v1/cluster_service.proto) of \`NodePoolAutoscaling\`:

- \`min_node_count\` above \`max_node_count\`, or \`total_min_node_count\` above \`total_max_node_count\`
- both \`max_node_count\` and \`total_max_node_count\`

\`auto_upgrade = false\` on a pool of a cluster that [names a release channel](https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/682) is a warning, because the refusal is known from failure reports and not from the API's definition.

### AKS

The [azurerm provider](https://github.com/hashicorp/terraform-provider-azurerm/tree/main/internal/services/containers) makes these checks during the apply, so they are errors. Pools that azapi declares are not judged.

- \`min_count\` above \`max_count\`
- \`max_count\` while autoscaling is off
- the default pool's \`node_count\` outside those two, where the change creates the cluster
- \`eviction_policy\` or \`spot_max_price\` on a pool whose \`priority\` is not \`Spot\`
- \`pod_cidr\` with the plugin \`azure\` and no overlay, where the change creates the cluster

### Cluster API

[Its page](../../cluster-api.md#what-is-refused) lists what the webhooks refuse. EKS's rows above apply to it, and to eksctl, too.
`}),L=(0,n.c)((t,e)=>{e.exports=`# skew/addon

An add-on's version does not fit the cluster's.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.34"
}

resource "aws_eks_addon" "proxy" {
  cluster_name  = aws_eks_cluster.main.name
  addon_name    = "kube-proxy"
  addon_version = "v1.35.0-eksbuild.2"
}
\`\`\`

> **error**: kube-proxy v1.35.0-eksbuild.2 fits Kubernetes 1.35 to 1.38, but the control plane is on 1.34. EKS refuses it: \`Addon version specified is not supported\`. Move kube-proxy to a v1.34 build from \`aws eks describe-addon-versions --addon-name kube-proxy --kubernetes-version 1.34\`.

## Why

Most add-ons work with only some Kubernetes minors. A pinned one is easily left behind by an upgrade, or raised ahead of it. Some must also be upgraded one minor at a time, which a bot's pull request does not know.

### Add-ons on every platform

One table serves Terraform's \`helm_release\`, the charts of [Flux, Argo CD and Helmfile](../../gitops.md), a platform's managed add-ons and the variables of an [env file](../../env-files.md#add-ons). It covers Argo CD, AWS Load Balancer Controller, Calico, cert-manager, Cilium, CloudNativePG, the EBS and EFS CSI drivers, Envoy Gateway, ExternalDNS, External Secrets, Flux, Grafana, ingress-nginx, Istio, Karpenter, KEDA, kube-prometheus-stack, Kyverno, Longhorn, MetalLB, metrics-server, Mimir, Prom\
etheus, Rancher, Rook, Sealed Secrets, Traefik, Vault and Velero. [The bundled data](../../data.md#add-ons) says what is known of each.

| The cluster is outside | Result |
| --- | --- |
| the chart's \`kubeVersion\`, and the change adds the chart or sets its version | error, as Helm refuses it |
| the same, but only the cluster moves | warning: the release runs on until its next install or upgrade |
| the same, where the refusal is not certain: for a dependency of another chart, a chart that is rendered for a set version, a patch newer than the data, or a cluster that was too old for the former chart too | warning |
| what the project requires: Karpenter, ExternalDNS and AWS Load Balancer Controller | warning |
| what the project lists as supported or tested | notice; a warning from two minors outside, if another release lists the cluster's minor |
| one minor either side of cluster-autoscaler's image, which [is meant to match](https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler#releases) | warning |

A chart from Flux, Argo CD or Helmfile gives an error only with a [stated tie](../../gitops.md#ties). A project's range that ends at the newest Kubernetes in its table has no upper end, but a \`kubeVersion\` is taken as written. For a managed add-on only the upper end is checked, as platforms build theirs for older clusters too.

A chart is not checked if the data lacks it or its version, if it comes from another repository than its project's, or if its range allows releases with different limits. Each cluster has one unknown check that names all such charts, and editing them gives no warning. A chart with no pinned version gets the newest, and is left alone.

### One minor at a time

| Add-on | A change that passes over | Result |
| --- | --- | --- |
| cert-manager, Cilium, Longhorn, Rancher, Rook | a minor | warning |
| Istio | a minor, or two where \`revision\` changes too | warning |
| Karpenter | 0.32 or 1.0, where its APIs are migrated | warning |
| CloudNativePG, External Secrets | a minor | notice, as the projects only advise it |

A change to an older release, even by a patch, is a warning for Longhorn, which supports no downgrade, and for Rancher, which goes back only from a backup.

None is an error, because the base branch may not be what runs.

### Custom resources

A release that stops serving a version of its custom resources is a [known issue](../../known-issues.md#removed-versions-of-custom-resources), reported for each deployed object that still uses that version.

## How to fix it

Move the add-on to the version that the message names. An edit is offered where that is a step of one minor, or for Karpenter needs no migration. No build number is suggested, as only the platform lists those.

## On each platform

### EKS

| Add-on | Limit | Result |
| --- | --- | --- |
| kube-proxy | not newer than the control plane, and no further behind than a node may be; no \`-minimal-\` image tag | error |
| CoreDNS | less than two lines behind [the one that EKS lists](https://docs.aws.amazon.com/eks/latest/userguide/managing-coredns.html) | warning |
| VPC CNI | [one minor](https://docs.aws.amazon.com/eks/latest/userguide/eks-add-ons.html) in one change | notice; a warning before 2026-04-07, when a larger step was first seen to succeed |

Patch and \`eksbuild\` numbers are never judged, as AWS publishes no list of them. Nor is a version that EKS picks.

### AKS

Each [Istio revision](https://learn.microsoft.com/azure/aks/istio-support-policy) must fit the cluster's version (\`src/catalog/data/aks-istio.json\`). Above the range of a
revision that is in support, or was when the table was written, it is a warning. A revision past its end of support, by the day of the check, is a warning too,
unless a later one is listed beside it.

### GKE

An add-on is also checked against [the minor that the cluster's channel implies](../../platforms/gke.md#versions), where that is above its range. This gives at most a warning.
`}),U=(0,n.c)((t,e)=>{e.exports=`# skew/client

kubectl or another pinned client is outside its supported skew.

## Example

\`\`\`sh title="cluster.env"
KUBERNETES_VERSION=v1.35.2
KUBECTL_VERSION=v1.32.4
\`\`\`

> **warning**: kubectl v1.32.4 fits Kubernetes 1.31 to 1.33, but the control plane is on v1.35.2. kubectl warns that the difference \`exceeds the supported minor version skew\`, and some commands may fail. Use kubectl 1.35.

## Why

kubectl is [supported](https://kubernetes.io/releases/version-skew-policy/#kubectl) within one minor of the API server, and kubeadm deploys only its own minor and the one before. A client is checked where it is pinned in the same env file or script as the cluster.

## How to fix it

Pin the client to the cluster's minor.

## On each platform

### Self-managed

kubectl gets a warning if it is more than one minor from the cluster. kubeadm is an error if it is more than one minor
ahead of the cluster, and a warning if it is behind.

### OpenShift

The limits are those of [a self-managed cluster](#self-managed).
`}),V=(0,n.c)((t,e)=>{e.exports=`# skew/downgrade

The change moves a version backwards. It needs a base or a plan.

## Example

Before the change:

\`\`\`hcl title="base/main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.35"
}
\`\`\`

After it:

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.34"
}
\`\`\`

> **warning**: The version of the control plane goes back from 1.35 to 1.34. EKS refuses the update: \`Unsupported Kubernetes minor version update\`. This assumes that the base branch is what runs now; a plan, or \`base-is-running: true\`, makes it an error.

## Why

A control plane's stored data may not be readable by an older version, so platforms refuse the move or allow it only briefly. Often the change only undoes an upgrade that never applied.

From files alone this is at most a warning, because the base branch may not be what runs: teams upgrade by hand and write the result down later. It takes the severity below with a [plan](../../plans.md), or with [\`base-is-running: true\`](../../configuration.md).

## How to fix it

Keep the version that runs. If the platform upgraded the cluster by itself, bring the files up to it.

## On each platform

### EKS

From 2026-07-01 an upgrade can be [rolled back](https://docs.aws.amazon.com/eks/latest/userguide/rollback-cluster.html) within 7 days, so one minor back to a supported version is a warning. Any other step back is refused. Self-managed groups may go back.

### GKE

It is always a warning: a lower floor changes nothing, and a lower pool version rebuilds the nodes.

### AKS

It is an error for the control plane, and a warning for a pool, which can [roll back](https://learn.microsoft.com/azure/aks/roll-back-node-pool-version) for 7 days.

### Self-managed

A control plane that goes back a minor is reported. One that goes back a patch is not.

### OpenShift

Going back a minor is reported. On ROSA, so is going back a patch.
`}),F=(0,n.c)((t,e)=>{e.exports=`# skew/end-of-support

The version is out of standard support, soon will be, or can no longer be created.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.32"
}
\`\`\`

> **warning**: EKS 1.32 left standard support on 2026-03-23, and its extended support ends on 2027-03-23. Extended support costs $0.60 an hour for each cluster in place of $0.10, about $365 more a month.

## Why

An unsupported version gets no fixes, may cost more, and cannot be built again after a disaster. The warning starts 60 days before the end. A window that closes overnight fails no pull request, as the base is judged on the same day, and a step from one old version to the next is \`existing\`. The dates are [bundled data](../../data.md).

## How to fix it

Upgrade. [\`underkeel upgrade\`](../../upgrade.md) gives the steps and the day by which each is due.

## On each platform

### EKS

| Phase ([calendar](https://endoflife.date/amazon-eks)) | Result |
| --- | --- |
| last 60 days of standard support | warning |
| extended support | warning: $0.60 an hour in place of $0.10; with policy \`STANDARD\`, EKS upgrades the cluster |
| after that | error |

Only the control plane is judged.

### GKE

Support ends with the standard period, or on the Extended channel with the extended one ([schedule](https://docs.cloud.google.com/kubernetes-engine/docs/release-schedule)).

| situation | severity |
| --- | --- |
| Past the end, and a cluster or pool is created on that version, or a pool is moved to it | error; warning for a step up, unless the running version is known |
| Past the end otherwise, or within 60 days of an end | warning |
| In the extended period, which costs more | notice |

The withdrawal of single patch versions is not known to the files, and is not reported.

### AKS

The warning starts 60 days before the [end of support](https://learn.microsoft.com/azure/aks/supported-kubernetes-versions), which for an LTS cluster is the end of LTS. It is an error when the
change creates the cluster more than 30 days after it. The dates are in \`src/catalog/data/aks-calendar.json\`.

### Self-managed

The warning starts 60 days before [the end of life](https://kubernetes.io/releases/), and never becomes an error.

### OpenShift

The warning starts 60 days before the end of [maintenance support](https://access.redhat.com/support/policy/updates/openshift).
ROSA and ARO keep calendars of their own, which are not bundled.
`}),B=(0,n.c)((t,e)=>{e.exports='# skew/invalid-version\n\nA version is not one that the platform accepts.\n\n## Example\n\n```hcl title="main.tf"\nresource "aws_eks_cluster" "main" {\n  version = 1.30\n}\n```\n\n> **error**: Control plane version 1.30 has no quotes, so it is read as the number 1.3. Write "1.30". The plan passes, and EKS then refuses the apply: `unsupported Kubernetes version`.\n\n## Why\n\nProviders pass the version on as text. HCL and YAML read a bare `1.30` as the number 1.3, even where the \
type is `string`. A version newer than the bundled data is unknown, never invalid. The other rules leave an invalid version alone, so one mistake is one finding.\n\n## How to fix it\n\nQuote the version, and spell it as the platform does.\n\n## On each platform\n\n### EKS\n\nEKS takes `1.<minor>` only, from 1.10. A minor that is newer than the bundled calendar makes the check unknown. It gets a warning only if it is too high to exist yet, given three minors a year.\n\n### GKE\n\nAccepted: `1.34`, `1.34.3`, `1\
.34.3-gke.1051003`, `latest`, `-`, `upgrade-target` and `\u2026-gke.N+preview`.\n\n| written | severity |\n| --- | --- |\n| Anything else, such as `1.34.x`, or `1.30` without quotes | error; warning for a leading `v` |\n| `min_master_version` changed to `latest` or `-` on an existing cluster | error |\n| On a new cluster, a `node_version` with no `min_master_version`, or with another one | error |\n| A new or raised floor that reaches the channel more than a week later | error; warning if the day is an esti\
mate, no channel is written, or there is no base |\n\n### AKS\n\nA version is `1.<minor>` or `1.<minor>.<patch>`. A leading `v` is a warning. Whether a region offers a patch is not checked.\nThe default pool may name only the minor where the cluster names a patch.\n\n### Self-managed\n\n| A version that is passed to | Must be |\n| --- | --- |\n| the k3s installer | a release tag: `v1.33.4+k3s1` |\n| the RKE2 installer | a release tag: `v1.33.4+rke2r1` (a warning) |\n| kubeadm | three numbers with no package \
revision, or a label such as `stable-1.33` |\n| Cluster API | three numbers |\n\nElsewhere `1.33` is fine.\n\n### OpenShift\n\nROSA and ARO need three numbers. A patch number is never checked against a list.\n'}),$=(0,n.c)((t,e)=>{e.exports=`# skew/node-image

The node image or runtime does not exist for, or does not fit, the cluster's version.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.35"
}

resource "aws_eks_node_group" "web" {
  cluster_name = aws_eks_cluster.main.name
  version      = "1.35"
  ami_type     = "AL2_x86_64"
}
\`\`\`

> **error**: Amazon Linux 2 (\`AL2_x86_64\`) fits Kubernetes up to 1.32, but node group \`aws_eks_node_group.web\` is on 1.35. EKS refuses the group: the type \`is only supported for kubernetes versions 1.32 or earlier\`. Move node group \`aws_eks_node_group.web\` to \`AL2023_x86_64_STANDARD\`.

## Why

Images are built for a span of Kubernetes minors and then retired. The image is often a module's default, so raising the version is the only line that changes.

## How to fix it

Move the pool to the image's successor before the upgrade. That replaces its nodes.

## On each platform

### EKS

| Setting | Result |
| --- | --- |
| Amazon Linux 2 on 1.33 or later, written or a module's default | error |
| Amazon Linux 2 otherwise, from [2025-11-26](https://github.com/awslabs/amazon-eks-ami/blob/main/README.md) | warning |
| an Amazon Linux or Windows release of another minor than the group's | error |
| an Arm instance type on an x86 image, or the reverse. A managed group with no \`ami_type\` and no image of its own gets an x86 one | error |

A group that names no version is taken to run the control plane's. That is certain where the change adds the group. Otherwise it is an assumption, and the finding is a warning.

Not reported: the operating system of a managed group with no \`ami_type\`; an instance type that is not in \`src/catalog/data/eks-instance-types.json\`; \`ami_release_version\` where the module ignores it, as v21 does by default.

### GKE

\`COS\`, \`UBUNTU\`, \`WINDOWS_LTSC\` and \`WINDOWS_SAC\` run Docker ([Google](https://docs.cloud.google.com/kubernetes-engine/docs/deprecations/docker-containerd), [on SAC](https://docs.cloud.google.com/kubernetes-engine/docs/archive/windows-server-sac)). They are an error from 1.24, on a new pool from 1.23, and with an unknown version after 2023-07-31.

### AKS

\`os_sku\` must [fit](https://learn.microsoft.com/azure/aks/upgrade-os-version) the pool's version, or else the cluster's (\`src/catalog/data/aks-os-skus.json\`). If it does not, that is an
error, or a warning where Microsoft may still add that version. A retired image is a warning. Azure Linux 2.0 is one, and
is what \`AzureLinux\` means up to 1.31.

### Self-managed

Kubernetes 1.26 and later need containerd 1.6. Each Talos runs
[a range of minors](https://github.com/siderolabs/talos/tree/main/pkg/machinery/compatibility).
`}),q=(0,n.c)((t,e)=>{e.exports=`# skew/node-newer

Nodes are newer than the control plane.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.34"
}

resource "aws_eks_node_group" "web" {
  cluster_name = aws_eks_cluster.main.name
  version      = "1.35"
}
\`\`\`

> **error**: The version of node group \`aws_eks_node_group.web\` is 1.35, but the control plane is on 1.34. EKS refuses a group that is newer than its cluster. Upgrade the control plane first.

## Why

Kubernetes [does not support](https://kubernetes.io/releases/version-skew-policy/) a kubelet that is newer than the API server. A managed platform refuses the pool, perhaps half way through a rolling update.

## How to fix it

Upgrade the control plane first, or in the same change.

## On each platform

### EKS

No group may be newer than the control plane. A group's version is its own setting, or else the one in its image release or image name. Bottlerocket's releases carry Bottlerocket's version and are never compared.

### GKE

\`min_master_version\` is only a floor, so the control plane may be newer than the files say. For nodes on a later minor than the floor, the first row that fits decides.

| situation | severity |
| --- | --- |
| The cluster is being created, or there is no base and it is the cluster's \`node_version\` | error |
| A plan shows that the control plane is behind | error |
| Nodes were already above the floor in the base | warning |
| By the [release schedule](https://docs.cloud.google.com/kubernetes-engine/docs/release-schedule), GKE may have upgraded the control plane that far | warning; error with \`base-is-running\` |
| Otherwise | error |

A cluster that opts out of release channels is judged by the Stable channel's dates, and one that does not mention a channel by Regular's. Nodes on a later patch of the same minor get a warning, but only when the cluster is created.

### AKS

A pool may not be ahead of the control plane by a minor, or by a patch where both name one.

On the \`stable\` and \`rapid\` upgrade channels, or under \`ignore_changes\`, a written version is only a floor: \`skew/\` errors become
warnings, and the end of support is unknown. On the \`patch\` channel, patches are not compared.

### Self-managed

A kubelet may not be a minor ahead of the API server ([skew policy](https://kubernetes.io/releases/version-skew-policy/)).
Patches do not count.

### OpenShift

A hosted ROSA pool may not be newer than its control plane, even by a patch.
`}),J=(0,n.c)((t,e)=>{e.exports=`# skew/node-too-old

Nodes are further behind the control plane than is supported.

## Example

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.35"
}

resource "aws_eks_node_group" "web" {
  cluster_name = aws_eks_cluster.main.name
  version      = "1.31"
}
\`\`\`

> **error**: The version of node group \`aws_eks_node_group.web\`, 1.31, is 4 minors behind the control plane's 1.35, and at most 3 are supported. EKS refuses to update the control plane. Upgrade the nodes first.

## Why

A kubelet [may be](https://kubernetes.io/releases/version-skew-policy/) a few minors behind the API server. Platforms refuse the control-plane upgrade that would pass that limit. A pool with no version in the files may have stayed anywhere, so its check is unknown.

## How to fix it

Upgrade the pool first. [\`underkeel upgrade\`](../../upgrade.md) gives the order.

## On each platform

### EKS

A group may be three minors behind, or two if it is below 1.25. A managed group that is added at an older version is a warning. One with no version stays where it was created, so its check is unknown.

### GKE

Nodes may be two minors behind ([Google](https://docs.cloud.google.com/kubernetes-engine/versioning)). More is an error. Exactly two is a warning while \`auto_upgrade\` is on. A module pool's \`version\` is not used while it upgrades automatically. Where the files give no version for the control plane, a pinned pool is checked against [the one that its channel implies](../../platforms/gke.md#versions), as a warning.

### AKS

A pool may be [3 minors behind](https://learn.microsoft.com/azure/aks/upgrade-aks-control-plane); 2 under a control plane below 1.28, or before April 2024. The control plane is
upgraded first, so the pools' former versions must fit it too. A pool without \`orchestrator_version\` is unknown.

### Self-managed

Kubelets from 1.25 on may be three minors behind, and older ones two. kubeadm before 1.29 allows only one, so more gets a warning there.

### OpenShift

A pool may be two minors behind.
`}),Q=(0,n.c)((t,e)=>{e.exports=`# skew/skipped-minor

The change moves the control plane by more than one minor version. It needs a base or a plan.

## Example

Before the change:

\`\`\`hcl title="base/main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.33"
}
\`\`\`

After it:

\`\`\`hcl title="main.tf"
resource "aws_eks_cluster" "main" {
  version = "1.35"
}
\`\`\`

> **warning**: The control plane moves from 1.33 to 1.35, which is 2 minors at once. EKS refuses the update: \`Unsupported Kubernetes minor version update\`. This assumes that the base branch is what runs now; a plan, or \`base-is-running: true\`, makes it an error. Go to 1.34 first, and apply each minor in turn.

## Why

An API server is upgraded [one minor at a time](https://kubernetes.io/releases/version-skew-policy/), and the plan does not check the step.

From files alone this is at most a warning, because the base branch may not be what runs: teams upgrade by hand and write the result down later. It takes the severity below with a [plan](../../plans.md), or with [\`base-is-running: true\`](../../configuration.md).

## How to fix it

Go to the next minor, apply, and repeat. [\`underkeel upgrade\`](../../upgrade.md) lists the steps.

## On each platform

### EKS

The control plane moves [one minor at a time](https://docs.aws.amazon.com/eks/latest/userguide/update-cluster.html). A group may jump several.

### GKE

Raising the floor by two minors or more is a warning, as the files may be catching up, and an error once the running version is known. Pools may skip minors.

### AKS

| [from](https://learn.microsoft.com/azure/aks/supported-kubernetes-versions) | a jump of several minors is |
| --- | --- |
| a version in standard support | an error |
| long-term support to long-term support | allowed, within the limit on pools |
| a version out of support | a warning |

Long-term support (LTS) is \`support_plan = "AKSLongTermSupport"\` together with \`sku_tier = "Premium"\`.

### Self-managed

The control plane moves one minor at a time. Nothing is reported for tools that build the cluster anew each time, such as kind.

### OpenShift

The cluster moves one release at a time. 3.7 to 3.9, 4.2 to 4.3 and 4.22 to 5.0 are each one step.
`});function X(t,e=1){let{slug:s,effect:r,workaround:a,unconfirmed:l,note:h,when:i,sources:c=[]}=t,u=d=>d?.map(o.T).join(", "),w={Severity:t.severity,Component:(0,o.T)(t.component),Platforms:t.platforms?.join(", "),"Not on":t.excludes?.join(", "),Affected:u(t.affected),"After a change from":u(t.from),"Fixed in":u(t.fixed),When:i&&`\`\` ${JSON.stringify(i)} \`\``,Workaround:a,Unconfirmed:l,Note:h,Published:t.published,Sources:c.map(d=>`<${d}>`).join(", ")},b=Object.entries(w).flatMap(([d,p])=>p?`\
- ${d}: ${p}`:[]);return`${"#".repeat(e)} known-issue/${s}

${r}

${b.join(`
`)}
`}var Y=(0,n.b)({"../../docs/rules/README.md":()=>S(),"../../docs/rules/change/cluster-replaced.md":()=>T(),"../../docs/rules/change/pool-replaced.md":()=>E(),"../../docs/rules/cidr/dns-ip.md":()=>I(),"../../docs/rules/cidr/immutable-change.md":()=>K(),"../../docs/rules/cidr/invalid.md":()=>O(),"../../docs/rules/cidr/max-pods.md":()=>P(),"../../docs/rules/cidr/outside-parent.md":()=>z(),"../../docs/rules/cidr/overlap.md":()=>C(),"../../docs/rules/cidr/pod-range-too-small.md":()=>R(),"../../docs/\
rules/cidr/reserved-range.md":()=>W(),"../../docs/rules/cidr/size-not-allowed.md":()=>N(),"../../docs/rules/cidr/subnet-too-small.md":()=>G(),"../../docs/rules/cidr/unknown-range.md":()=>D(),"../../docs/rules/input/unchecked.md":()=>j(),"../../docs/rules/known-issue.md":()=>M(),"../../docs/rules/setting/refused.md":()=>H(),"../../docs/rules/skew/addon.md":()=>L(),"../../docs/rules/skew/client.md":()=>U(),"../../docs/rules/skew/downgrade.md":()=>V(),"../../docs/rules/skew/end-of-support.md":()=>F(),
"../../docs/rules/skew/invalid-version.md":()=>B(),"../../docs/rules/skew/node-image.md":()=>$(),"../../docs/rules/skew/node-newer.md":()=>q(),"../../docs/rules/skew/node-too-old.md":()=>J(),"../../docs/rules/skew/skipped-minor.md":()=>Q()});async function f(t,e){if(t===void 0)return o.lb.map(({id:i,summary:c})=>`${i}
  ${c}
`).join("");let s=t.trim().toLowerCase(),r=o.lb.find(({id:i})=>i===s||i.endsWith(`/${s}`));if(r)return Y(`../../docs/rules/${r.id}.md`);let a=(0,o.Hf)("."),{ownIssues:l}=await(0,o.sf)(a,a.tree,e),h=(0,o.Da)(s,l);if(!h)throw new o.a(`there is no rule or known issue called ${t}; \`underkeel explain\` lists the rules`);return(0,g.b)(`${X(h).trimEnd()}
`)}0&&(module.exports={pageOf});
