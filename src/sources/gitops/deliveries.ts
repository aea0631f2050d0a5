import type { Config } from '../../config/config.ts';
import { type Unknown, unknown } from '../../core/fact.ts';
import { beginningOf, type Origin } from '../../core/origin.ts';
import { placeOf } from '../../core/source-file.ts';
import type { Cluster } from '../../model/cluster.ts';
import { type Addon, type Installs, type Tie, UNREAD_INSTALLS, type Workload } from '../../model/installed.ts';
import { areWhollyRead, EntryPoints } from '../../readers/manifests/gitops/entry-points.ts';
import { GitopsFiles, type Parses } from '../../readers/manifests/gitops/files.ts';
import type { Screened } from '../../readers/manifests/gitops/screen.ts';
import type { ChartRequest, Sync, UnreadSync } from '../../readers/manifests/gitops/sync.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import type { RecordingTree } from '../../tree/recording-tree.ts';
import { append } from '../../util/maps.ts';
import { code, figure } from '../../util/words.ts';
import type { ClusterSummary, Target, UntiedInstall } from '../source.ts';
import { addonOf, fluxIn, listedByUrl, workloadOf } from './installs.ts';
import { Ties, type Untied } from './ties.ts';

interface DeliveryInputs {
  readonly tree: FileTree;
  readonly parses: Parses;
  readonly screened: Screened;
  readonly remotes: readonly string[];
  readonly config: Config;
  readonly clusters: readonly ClusterSummary[];
  /** Whether it lies among docs, tests or examples. Only a stated tie puts anything on such a cluster. */
  readonly isSample: (cluster: ClusterSummary) => boolean;
  /** What to say of the repository's charts if no entry point reaches any. */
  readonly unreached: Unknown | undefined;
}

/** What the GitOps tools deploy from one tree, sorted by the cluster that gets it. */
export class Deliveries {
  readonly #entryPoints: EntryPoints;
  /** By the key of a cluster. */
  readonly #tied = new Map<string, [Sync, Tie][]>();
  readonly #untied: [Sync, Untied][] = [];
  /** Why any cluster may get more than is tied to it. */
  readonly #mayGetMore: Unknown | undefined;

  constructor({ tree, parses, screened, remotes, config, clusters, isSample, unreached }: DeliveryInputs) {
    const files = GitopsFiles.open(tree, parses, { isExcluded: config.isExcluded });
    const bootstraps = clusters.flatMap((cluster) => cluster.bootstraps);
    const paths = config.ties.flatMap(({ path }) => path ?? []);
    this.#entryPoints = new EntryPoints(files, screened, remotes, bootstraps, paths);
    const ties = new Ties(this.#entryPoints, clusters, config.ties, isSample);
    for (const [sync, placement] of this.#entryPoints.all.flatMap((entry) => [...ties.of(entry)])) {
      if ('reason' in placement) this.#untied.push([sync, placement]);
      else {
        const tie = { evidence: placement.evidence, assumptions: placement.assumptions };
        for (const cluster of placement.clusters) append(this.#tied, keyOf(cluster, cluster.target), [sync, tie]);
      }
    }
    const open = this.#untied.filter(
      ([{ objects, charts }, { isSettled }]) => !isSettled && objects.length + charts.length > 0,
    );
    const [[first, { reason }] = [undefined, { reason: '' }]] = open;
    // Entry points that reach none of a repository's charts are probably not what deploys them.
    const reachesChart = this.#entryPoints.all.some(({ syncs }) => syncs.some(({ charts }) => charts.length > 0));
    const unreachedCharts = reachesChart ? undefined : unreached;
    this.#mayGetMore = !first
      ? unreachedCharts
      : unknown(
          `${first.label}${andMore(open.length)} tied to no cluster, as ${reason}; say which under \`ties\` in \`.underkeel.yml\``,
        );
  }

  /** Records in `reads` all that decides them. */
  on(cluster: Cluster, target: Target, reads: RecordingTree): Installs {
    const syncs = this.#tied.get(keyOf(cluster, target)) ?? [];
    const recorded = new Set<Sync>();
    for (const [sync] of syncs) {
      for (let each: Sync | undefined = sync; each && !recorded.has(each); each = each.parent) {
        recorded.add(each);
        reads.dependOn(each.reads);
      }
    }
    const unread = [...new Set(syncs.flatMap(([sync]) => sync.unread))];
    // What cannot be read comes first, as it may be why other charts are not reached.
    const reasons = {
      [UNREAD_INSTALLS]: summary(unread.filter(({ isElsewhere }) => !isElsewhere)),
      'untied installs': cluster.ephemeral ? undefined : this.#mayGetMore,
      'installs kept elsewhere': summary(unread.filter(({ isElsewhere }) => isElsewhere)),
    };
    return {
      addons: distinct(
        syncs.flatMap(([sync, tie]) => [
          ...sync.charts.flatMap((chart) => addonOf(chart, sync, tie) ?? []),
          ...fluxIn(sync, tie),
          ...listedByUrl(sync, tie),
        ]),
      ),
      workloads: () =>
        distinct(syncs.flatMap(([sync, tie]) => sync.objects.map((object) => workloadOf(object, sync, tie)))),
      resources: () => [],
      unread: new Map(Object.entries(reasons).flatMap(([id, why]) => (why ? [[id, why]] : []))),
    };
  }

  /** The charts that no cluster gets, those that no entry point reaches among them. */
  untied(): UntiedInstall[] {
    // What no entry point reaches is switched off, unless the entry points are elsewhere or were not wholly read.
    const { all } = this.#entryPoints;
    const isOff = all.length > 0 && areWhollyRead(all);
    const why: Untied = { reason: 'no entry point reaches it', ...(isOff && { isSettled: true }) };
    const unreached = this.#entryPoints.unreached().flatMap(({ syncs }) => syncs.map((sync) => [sync, why] as const));
    // Overlays share their bases, so a version that one cluster is checked against is not left unchecked.
    const tied = new Set([...this.#tied.values()].flat().flatMap(([{ charts }]) => charts.map(pinOf)));
    return [...this.#untied, ...unreached].flatMap(([sync, untied]) =>
      sync.charts.flatMap((chart) => {
        const addon = addonOf(chart, sync, undefined);
        return addon ? { addon, reason: untied.reason, isSettled: untied.isSettled || tied.has(pinOf(chart)) } : [];
      }),
    );
  }
}

function keyOf({ label, address }: Pick<Cluster, 'label' | 'address'>, { id }: Target): string {
  return JSON.stringify([id, address ?? label]);
}

/** Where the version of a chart is written. */
function pinOf({ version, origin }: ChartRequest): string {
  const { span } = beginningOf(version?.origin ?? origin);
  return `${span?.source.path}:${span?.start}`;
}

function andMore(count: number): string {
  return count > 1 ? ` and ${figure(count - 1)} more are` : ' is';
}

function summary([first, ...others]: readonly UnreadSync[]): Unknown | undefined {
  if (!first) return undefined;
  const place = first.origin?.span && placeOf(first.origin.span);
  const at = place && !first.reason.includes(place.file) ? `at ${code(`${place.file}:${place.line}`)}, ` : '';
  const more = others.length > 0 ? `, and ${figure(others.length)} more like it` : '';
  // An edit of any of them is an edit of what cannot be checked.
  const inputs = [first, ...others].flatMap(({ origin }) => origin ?? []);
  const origin: Origin = { role: 'computed', label: 'what is deployed', span: first.origin?.span, inputs };
  return unknown(`more may be installed: ${at}${first.reason}${more}`, origin);
}

/** One thing that is reached by two ways counts once. Two that only share an id are told apart by their files. */
function distinct<T extends Addon | Workload>(all: readonly T[]): T[] {
  const byId = new Map<string, T>();
  for (const each of all) {
    const [first, file] = [byId.get(each.id), each.origin.span?.source.path];
    const id = first && first.origin.span?.source.path !== file ? `${each.id} in ${file}` : each.id;
    // What is reached later has been through all the overlays on its way.
    byId.set(id, id === each.id ? each : { ...each, id });
  }
  return [...byId.values()];
}
