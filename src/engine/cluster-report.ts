import type { Day } from '../core/date.ts';
import type { Fact } from '../core/fact.ts';
import { pathFrom } from '../core/paths.ts';
import type { Check, ClusterReport, Headroom, Place, Support } from '../core/report.ts';
import type { Cluster } from '../model/cluster.ts';
import type { Site } from '../platforms/platform.ts';
import type { Assessment } from './assess.ts';
import { limitsOf } from './capacity/limits.ts';
import type { SiteKey } from './estate.ts';
import { isOfRule } from './rule-pattern.ts';

/** `envs/eu:module.gke@prod`, without the parts that a cluster does not need. It does not depend on other clusters. */
export function clusterId(
  cluster: Cluster,
  site: Site,
  { root, environment, envFile }: SiteKey,
  scope: string,
): string {
  if (envFile) return pathFrom(scope, envFile);
  // A Terragrunt unit that is itself the module call has its folder as its label.
  const [folder, label] =
    cluster.label === root
      ? ['', pathFrom(scope, root)]
      : [root === scope ? '' : `${pathFrom(scope, root)}:`, cluster.label];
  const nth = site.clusters.filter((other) => other.label === cluster.label).indexOf(cluster) + 1;
  return `${folder}${label}${nth > 1 ? `#${nth}` : ''}${environment === null ? '' : `@${environment}`}`;
}

export function declarationOf({ origin: { span } }: Cluster, key: SiteKey): Place {
  return span ? { file: span.source.path, line: span.source.lineAt(span.start) } : { file: key.root, line: 1 };
}

export function describeCluster(
  cluster: Cluster,
  key: SiteKey,
  former: Cluster | undefined,
  asOf: Day,
): Omit<ClusterReport, 'id' | 'touched' | 'checks'> {
  const headroom = headroomOf(cluster);
  return {
    platform: cluster.platform,
    ...declarationOf(cluster, key),
    environment: key.environment,
    inputs: [...key.inputs],
    version: cluster.version.version.known || cluster.version.flaw ? printable(cluster.version.text) : null,
    maxNodes: printable(cluster.maxNodes),
    headroom,
    formerHeadroom: former === cluster ? headroom : ((former && headroomOf(former)) ?? null),
    support: supportOf(cluster, asOf),
  };
}

/** One check for each rule that applies. `before` is undefined where every unknown is as old as the base. */
export function checksOf({ rules, faults, doubts }: Assessment, before: readonly Assessment[] | undefined): Check[] {
  return rules.flatMap((rule): Check[] => {
    const failed = new Set(faults.map((fault) => fault.rule).filter((id) => isOfRule(id, rule)));
    const own = doubts.filter((doubt) => doubt.rule === rule);
    const failures = [...failed].map((id): Check => ({ rule: id, outcome: 'fail' }));
    if (own.length === 0) return failed.size > 0 ? failures : [{ rule, outcome: 'pass' }];
    const reasons = [...new Set(own.map((doubt) => doubt.reason))];
    const reason = reasons.length > 2 ? `${reasons[0]}; and ${reasons.length - 1} more` : reasons.join('; ');
    const isOld = before?.some((assessment) => assessment.doubts.some((doubt) => doubt.rule === rule)) ?? true;
    return [...failures, { rule, outcome: 'unknown', reason, ...(!isOld && { newlyUnknown: true }) }];
  });
}

export function printable<T>(fact: Fact<T>): T | null {
  return fact.known && !fact.sensitive ? fact.value : null;
}

function headroomOf(cluster: Cluster): Headroom | null {
  const [{ roomForNodes = null, name = '' } = {}] = limitsOf(cluster);
  return roomForNodes === null ? null : { maxNodes: printable(cluster.maxNodes), roomForNodes, limitedBy: name };
}

function supportOf({ version, versionPolicy }: Cluster, asOf: Day): Support | null {
  const line = printable(version.version);
  const window = line && versionPolicy.supportOf(line, asOf);
  if (!window || 'reason' in window) return null;
  const { release, released = null, standardEnd, extendedEnd = null } = window;
  return { release, released, standardEnd, extendedEnd, ...(window.predatesCalendar && { predatesCalendar: true }) };
}
