import type { AddonChange, BeforeAndAfter, ClusterChange } from '../../api/change-report.ts';
import type { Finding, Replaced } from '../../api/report.ts';
import type { Fact } from '../../core/fact.ts';
import type { Cluster } from '../../model/cluster.ts';
import type { Addon } from '../../model/installed.ts';
import type { VersionedComponent } from '../../model/version-policy.ts';
import { distinctBy } from '../../util/maps.ts';
import type { LostCluster } from '../compare/lost-clusters.ts';
import type { Run } from '../run.ts';
import { headroomOf, shown, supportOf, versionOf } from './cluster-report.ts';
import { differs, doubtIn, movesMinor } from './differences.ts';
import { poolChanges } from './pool-changes.ts';

/** A cluster on the two sides of a change. */
interface Sides {
  readonly before: Cluster | undefined;
  readonly after: Cluster | undefined;
  /** Where `before` comes from a plan, which shows no chart that GitOps installs, the same cluster in the base. */
  readonly beforeInFiles?: Cluster;
}

/** Undefined where the cluster stays as it was. `replaced` is what its findings say is destroyed and created. */
export function changeOf(id: string, sides: Sides, replaced: readonly Replaced[], run: Run): ClusterChange | undefined {
  const { before, after } = sides;
  const both = <T>(read: (cluster: Cluster) => T | null): BeforeAndAfter<T> => ({
    before: before ? read(before) : null,
    after: after ? read(after) : null,
  });
  const ofCluster = replaced.filter(({ pool }) => pool === null);
  const isReplaced = ofCluster.length > 0;
  const [formerName, name] = [before, after ?? before].map((cluster) => shown(cluster?.name, run));
  const change: ClusterChange = {
    cluster: id,
    name: name ?? null,
    // A cluster under a new key is replaced, although it is paired with no former self.
    action: isReplaced ? 'replaced' : !before ? 'added' : !after ? 'removed' : 'changed',
    ...(isReplaced && formerName && formerName !== name && { formerName }),
    ...doubtIn(ofCluster),
    version: both(versionOf),
    pools: after ? poolChanges(before, after, replaced) : [],
    addons: before && after ? addonChanges(before, after, sides.beforeInFiles ?? before, run) : [],
    components: before && after ? componentChanges(before, after) : [],
    headroom: both(headroomOf),
    support: both((cluster) => supportOf(cluster, run.asOf)),
  };
  const { action, version, pools, addons, components, headroom } = change;
  const isSame =
    action === 'changed' &&
    !differs(version) &&
    pools.length + addons.length + components.length === 0 &&
    headroom.before?.roomForNodes === headroom.after?.roomForNodes &&
    headroom.before?.comfortableNodes === headroom.after?.comfortableNodes;
  return isSame ? undefined : change;
}

/** One for each finding that tells of a removed cluster. Only a plan knows one that is not among the `lost`. */
export function removalsOf(findings: readonly Finding[], lost: readonly LostCluster[], run: Run): ClusterChange[] {
  const clusters = new Map(lost.map(({ id, cluster }) => [id, cluster]));
  return findings.flatMap(({ subject }) => {
    const change = changeOf(subject, { before: clusters.get(subject), after: undefined }, [], run);
    return change ? { ...change, action: 'removed' } : [];
  });
}

function componentChanges(before: Cluster, after: Cluster): BeforeAndAfter<string>[] {
  const isTold = ({ kind, fits }: VersionedComponent): boolean => kind !== 'addon' && !(fits.known && fits.sensitive);
  const former = new Map(before.components.filter(isTold).map(({ id, label }) => [id, label]));
  const changes = after.components
    .filter((component) => isTold(component) && former.has(component.id))
    .map(({ id, label }) => ({ before: former.get(id) ?? null, after: label }));
  return distinctBy(changes.filter(differs), (change) => change);
}

function addonChanges(before: Cluster, after: Cluster, beforeInFiles: Cluster, run: Run): AddonChange[] {
  const ofKind = (cluster: Cluster, wanted: AddonChange['kind']): Map<string, Addon> =>
    new Map(cluster.installed.addons.filter(({ kind }) => kind === wanted).map((addon) => [addon.id, addon]));
  const pinned = (addon: Addon | undefined): Fact<string> | undefined => addon?.release?.written ?? addon?.version;
  const isLeftBehind = movesMinor(before, after);
  // A chart that the change only puts out of sight may well stay installed.
  const hidesMore = [...(after.installed.unread ?? [])].some(
    ([id, { reason }]) => beforeInFiles.installed.unread?.get(id)?.reason !== reason,
  );

  const changes = (['managed', 'chart'] as const).flatMap((kind) => {
    const [former, present] = [ofKind(kind === 'chart' ? beforeInFiles : before, kind), ofKind(after, kind)];
    return [...new Map([...former, ...present])].flatMap(([id, { name }]): AddonChange[] => {
      const version = { before: shown(pinned(former.get(id)), run), after: shown(pinned(present.get(id)), run) };
      const entry = (action: AddonChange['action']): AddonChange[] => [{ name, kind, action, version }];
      const old = former.get(id);
      if (!old) return entry('added');
      if (!present.has(id))
        return kind === 'chart' && (hidesMore || after.installed.hiding?.(old)) ? [] : entry('removed');
      if (differs(version)) return entry('moved');
      return isLeftBehind && version.after !== null ? entry('stays') : [];
    });
  });
  return distinctBy(changes, (change) => change);
}
