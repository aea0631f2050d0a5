import type { Data, Members } from '../core/data.ts';
import type { Fact, Unknown } from '../core/fact.ts';
import type { Origin } from '../core/origin.ts';
import type { Dependency } from './dependency.ts';

/** What runs in a cluster, as far as the files show. */
export interface Installed extends Installs {
  /** What a self-managed cluster is built with: `kubeadm`, `k3s`, `rke2`, `talos`. */
  readonly distribution?: string;
}

/** What one source puts on one cluster. */
export interface Installs {
  readonly addons: readonly Addon[];
  /** Nothing is evaluated until these are called. */
  readonly workloads: () => readonly Workload[];
  /** The resources of one type that are declared beside the cluster. */
  readonly resources: (type: string) => readonly { readonly body: Data; readonly uncertain?: Unknown }[];
  /** The providers, or the calls of a module, that have this address. */
  readonly dependencies?: (kind: Dependency['kind'], source: string) => readonly Dependency[];
  /** Why more may be installed than is listed, by an id that is free of figures. Each is an unknown check. */
  readonly unread?: ReadonlyMap<string, Unknown>;
  /** Why a chart of another revision, which is not among `addons`, may still be installed by the same resource. */
  readonly hiding?: (chart: Addon) => Unknown | undefined;
}

/** The program that puts a chart on a cluster. Flux and Helmfile run Helm against it; Argo CD only renders. */
export type Installer = 'terraform' | 'flux' | 'argo-cd' | 'helmfile' | 'kustomize' | 'k3s';

/** How a chart is installed. */
export interface Release {
  readonly installer: Installer;
  /** What installs it: "HelmRelease `storage/longhorn`". */
  readonly label: string;
  /** The chart's version as the files pin it, even where the add-on's own is unknown or is that of an image. */
  readonly written: Fact<string> | undefined;
  /** In lower case, with no closing slash and without the chart's name: a URL, an alias, or empty. */
  readonly repository: string;
  /**
   * Why Helm does not hold the cluster to the chart's `kubeVersion`: it is a `dependency` of another chart, or is
   * rendered for a version that the files `set`, or that kustomize chooses.
   */
  readonly skipsKubeVersion?: 'dependency' | 'set';
}

/** Why something that a GitOps tool deploys is taken to be on a cluster. */
export interface Tie {
  /** A clause: "its destination is `prod`". */
  readonly evidence: string;
  /**
   * Empty where the files state the tie. Otherwise clauses that follow "This assumes that", which the version, the
   * values and the manifest already carry.
   */
  readonly assumptions: readonly string[];
}

/** A folder of this repository that another tool, such as Terraform, hands to Flux or Argo CD. Plain data. */
export interface Bootstrap {
  readonly installer: 'flux' | 'argo-cd';
  /** What the user calls the thing that does so. */
  readonly label: string;
  /** From the root of the repository. */
  readonly path: string;
  /** For Argo CD: where the folder is kept, and whether the folders below it count. */
  readonly repository?: string;
  readonly recurse?: boolean;
}

export interface Addon {
  /** `managed` is the platform's own, such as `aws_eks_addon`; `image` is a node image with dated releases. */
  readonly kind: 'managed' | 'chart' | 'image';
  /** `vpc-cni`, `ingress-nginx`, `eks-ami`. */
  readonly name: string;
  /** Unique within the cluster, and stable between runs. */
  readonly id: string;
  readonly origin: Origin;
  /** As written. Undefined where it is not pinned. */
  readonly version: Fact<string> | undefined;
  /** Its configuration, decoded. For an image, the settings of its pool. */
  readonly values: Data;
  /** The managed add-on that a chart takes the place of, with the version in that add-on's numbering. */
  readonly standsFor?: Pick<Addon, 'name' | 'version'>;
  /** Set where the files cannot tell whether it is in this cluster. */
  readonly uncertain?: Unknown;
  /** Set on a chart. */
  readonly release?: Release;
  /** Set where a GitOps tool deploys it. */
  readonly tie?: Tie;
}

/** One Kubernetes object. */
export interface Workload {
  /** Unique within the cluster, and stable between runs. */
  readonly id: string;
  /** What the user calls it. */
  readonly label: string;
  readonly origin: Origin;
  /** The type of the Terraform resource that declares it, if one does. */
  readonly resource?: Fact<string>;
  readonly kind: () => Fact<string> | undefined;
  /** Under the API's names, however it was written. `apiVersion` is omitted where the provider chooses it. */
  readonly manifest: () => Data;
  /** Set where the files cannot tell whether it is in this cluster. */
  readonly uncertain?: Unknown;
  readonly tie?: Tie;
}

/** Text of which stretches are known though the whole is not, such as a script with one computed word. */
interface PartlyKnownText extends Data {
  fragments(): Members<Fact<string>>;
}

/** The id under `unread` of the files of this repository that are deployed and cannot be read. */
export const UNREAD_INSTALLS = 'unread installs';

export const NOTHING_INSTALLED: Installed = { addons: [], workloads: () => [], resources: () => [] };

export function isScript(data: Data): data is PartlyKnownText {
  return 'fragments' in data;
}

/** The `spec` of a Pod, or of the pods that a controller makes. */
export function podSpecOf(workload: Workload): Data {
  const kind = workload.kind();
  const spec = workload.manifest().get('spec');
  if (kind?.known && kind.value === 'Pod') return spec;
  const owner = kind?.known && kind.value === 'CronJob' ? spec.get('jobTemplate', 'spec') : spec;
  return owner.get('template', 'spec');
}

/** The volumes of its pods, or the one that a PersistentVolume is. */
export function volumesOf(workload: Workload): Data {
  const kind = workload.kind();
  const isVolume = kind?.known && kind.value === 'PersistentVolume';
  return isVolume ? workload.manifest().get('spec') : podSpecOf(workload).get('volumes');
}
