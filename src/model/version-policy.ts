import type { Fact, Known, Unknown } from '../core/fact.ts';
import { compareMinors, minorOf, minorsBetween, type Version } from '../core/version.ts';
import { type Day, daysBetween } from '../util/date.ts';
import type { NodePool } from './cluster.ts';
import type { LookUps } from './look-ups.ts';
import type { Policy, Replacement, Situation, Violation } from './policy.ts';

interface Gap {
  readonly pool: NodePool;
  readonly nodes: Version;
  readonly control: Version;
}

interface VersionChange {
  readonly from: Version;
  readonly to: Version;
}

/** What one cluster's platform allows. Versions are in the platform's own numbering: 4.18 on OpenShift. */
export interface VersionPolicy {
  /** The line after this one. Default: the next minor. Steps are counted with it. */
  readonly nextMinor?: (line: Version) => Version;
  /** How a line is written in the control plane's setting, for a fix; undefined where that needs a patch number. */
  readonly format: (line: Version) => string | undefined;
  /** Asked whenever nodes are newer, even by a patch (`steps` is then 0). */
  readonly nodeNewer: Policy<Gap & { readonly steps: number }>;
  /** How many minors the nodes may be behind. */
  readonly maxNodeLag: (gap: Gap & Situation) => number;
  /** Asked whenever nodes are behind at all, so that a platform can warn early; `beyond` says that `maxNodeLag` is passed. */
  readonly nodeBehind: Policy<Gap & { readonly steps: number; readonly beyond: boolean }>;
  /** The control plane is upgraded before the pools of the same change, so their former versions must fit it too. */
  readonly controlPlaneGoesFirst?: boolean;
  /**
   * `skippedMinor` and `downgrade` give the severity for a running cluster. The rule lowers it where the base may not
   * run.
   */
  readonly skippedMinor: Policy<VersionChange & { readonly steps: number }>;
  /** Also asked for a patch back (`steps` is 0), and for a pool. */
  readonly downgrade: Policy<VersionChange & { readonly steps: number; readonly pool?: NodePool }>;
  /** Unknown for a line that the data lacks. */
  readonly supportOf: (version: Version, asOf: Day) => SupportWindow | Unknown;
  /** Set where the calendar is missing or partial, so that any line that Kubernetes has released is a goal for an upgrade. */
  readonly offersUpstreamLines?: boolean;
  /** Asked in every phase but `supported`, for the control plane and for each pool that is pinned to another line. */
  readonly endOfSupport: Policy<{
    readonly version: Version;
    readonly window: SupportWindow;
    readonly phase: Exclude<SupportPhase, 'supported'>;
    readonly pool?: NodePool;
  }>;
  readonly lookUps?: LookUps;
  /** Every patch that Kubernetes releases can be installed. Elsewhere, no upgrade chooses one. */
  readonly runsAnyPatch?: true;
  /** The last patch of a line, where the files list the versions that the cluster may run. */
  readonly listedPatch?: (line: Version) => number | undefined;
  /** Versions that are well spelt and still refused, for `skew/invalid-version`. */
  readonly refusals?: (situation: Situation) => readonly Violation[];
}

export interface SupportWindow {
  /** "EKS 1.34", "OpenShift 4.18". */
  readonly release: string;
  readonly released?: Day;
  /** A version is out of support from its end date on. */
  readonly standardEnd: Day;
  /** The release is older than the calendar, so `standardEnd` is that of the oldest one in it. */
  readonly predatesCalendar?: boolean;
  /** Left out where this cluster gets none, as on AKS without long-term support. */
  readonly extendedEnd?: Day;
  /** Default: "extended support". */
  readonly extendedName?: string;
}

/** Each `…-ending` phase is the last 60 days. `retired` is past all the support that the cluster can get. */
export type SupportPhase = 'supported' | 'standard-ending' | 'extended' | 'extended-ending' | 'retired';

/** Something with a version of its own that fits only some Kubernetes minors: an add-on, a node image, a client. */
export interface VersionedComponent {
  readonly kind: 'addon' | 'node-image' | 'client';
  /** Stable and free of figures: `kube-proxy`, `workers/image`. */
  readonly id: string;
  /** A noun phrase with its version or type, as a message opens: "kube-proxy v1.29.0-eksbuild.1". */
  readonly label: string;
  /** The label opens with a program's name, which keeps its case. Default: it does, unless it is a node image's. */
  readonly isProgram?: boolean;
  /** The lines that it fits, both ends included, derived from the setting that names it. */
  readonly fits: Fact<{ readonly oldest?: Version; readonly newest?: Version }>;
  /** `fits` is unknown because the bundled data lacks it, and not because of the files. */
  readonly lacksData?: true;
  /** The pool whose Kubernetes version it must fit. Default: the control plane's. */
  readonly pool?: NodePool;
  /** Whether the change creates that pool. One that is not pinned then certainly gets the control plane's version. */
  readonly isPoolAdded?: (situation: Situation) => boolean;
  /** `side` says where Kubernetes lies, and `by` how many minors outside. */
  readonly incompatible: Policy<{
    readonly side: 'below' | 'above';
    readonly by: number;
    readonly kubernetes: Version;
  }>;
  /** Asked where it fits, or the Kubernetes version is unknown: retired images, refused spellings. */
  readonly otherwise?: (situation: Situation & { readonly kubernetes: Fact<Version> }) => Violation | undefined;
  /** What to move to for a Kubernetes line. */
  readonly successor: (kubernetes: Version) => Successor;
  /** Its own version, where it is released with Kubernetes and numbered alike, as kubeadm is. */
  readonly release?: Fact<Version>;
  /** The Kubernetes that it is built for, where it is meant to match, and so moves at each upgrade. */
  readonly builtFor?: Fact<Version>;
  /** The versions of other charts that are level with it, and must stay so. */
  readonly levelWith?: readonly Known<string>[];
  /** The day from which it gets no fixes, on a Kubernetes version. */
  readonly supportEnd?: (kubernetes: Fact<Version>) => Day | undefined;
  /** Other settings that bring it in, such as a switch. */
  readonly restsOn?: readonly Known<unknown>[];
}

const NOTICE_IN_DAYS = 60;

/** Whether a line is past all its support. One that the calendar lacks is not. */
export function isRetiredOn(day: Day, window: SupportWindow | Unknown): boolean {
  return !('reason' in window) && phaseOn(day, window) === 'retired';
}

export function phaseOn(day: Day, { standardEnd, extendedEnd = standardEnd }: SupportWindow): SupportPhase {
  if (day >= extendedEnd) return 'retired';
  if (day >= standardEnd) return daysBetween(day, extendedEnd) <= NOTICE_IN_DAYS ? 'extended-ending' : 'extended';
  return daysBetween(day, standardEnd) <= NOTICE_IN_DAYS ? 'standard-ending' : 'supported';
}

export function minorAfter(policy: VersionPolicy, version: Version): Version {
  return policy.nextMinor?.(minorOf(version)) ?? minorOf(version, 1);
}

/** The upgrades that lead from one line to another; negative for a way back. */
export function stepsBetween(policy: VersionPolicy, from: Version, to: Version): number {
  if (compareMinors(from, to) > 0) return -stepsBetween(policy, to, from);
  let steps = 0;
  for (let line = from; compareMinors(line, to) < 0 && steps < 100; line = minorAfter(policy, line)) steps += 1;
  return steps;
}

export interface Successor {
  /** An imperative with no full stop. */
  readonly advice: string;
  /** Finds the number, where only the cloud knows it. */
  readonly command?: string;
  /** The edit, where it needs no invented number. */
  readonly replacement?: Replacement;
  /** Otherwise, a made-up value that stands for the person's own when an upgrade is tried. It is never shown. */
  readonly placeholder?: Replacement;
}

/** Where a Kubernetes version lies outside the lines that a component fits, and by how many minors. */
export function incompatibilityOf(
  { oldest, newest }: { readonly oldest?: Version; readonly newest?: Version },
  kubernetes: Version,
): { side: 'below' | 'above'; by: number } | undefined {
  const [below, above] = [
    oldest ? minorsBetween(kubernetes, oldest) : 0,
    newest ? minorsBetween(newest, kubernetes) : 0,
  ];
  if (below > 0) return { side: 'below', by: below };
  return above > 0 ? { side: 'above', by: above } : undefined;
}

/** "1.25 to 1.31", "1.22 and later". */
export function describeLines({ oldest, newest }: { readonly oldest?: Version; readonly newest?: Version }): string {
  const [from, to] = [oldest && minorOf(oldest).text, newest && minorOf(newest).text];
  if (!from || !to) return from ? `${from} and later` : `up to ${to}`;
  return from === to ? `${from} only` : `${from} to ${to}`;
}
