import { compareMinors, compareVersions, minorOf, type Version, versionOf } from '../../core/version.ts';
import { remember } from '../../util/maps.ts';
import { rowOf } from '../charts.ts';
import { coverage, spanOfVersion, type VersionSpan } from '../known-issues/ranges.ts';
import type { AddonData, KubernetesTable } from './schema.ts';

/** The hardest first. */
const KINDS = ['kubeVersion', 'requires', 'tested'] as const;

/** The Kubernetes lines to which one table holds a release, both ends included. */
export interface KubernetesLimit {
  readonly kind: (typeof KINDS)[number];
  readonly oldest?: Version;
  readonly newest?: Version;
  readonly source: string;
  /** The release is a later patch than the table knows, so the limit is that of the one before. */
  readonly isCarried?: boolean;
}

/** A release by the numbers of its chart, of its program, or of both. */
export interface AddonRelease {
  readonly chart?: VersionSpan;
  readonly app?: VersionSpan;
}

export function releaseOfChart({ appVersions }: AddonData, chart: VersionSpan): AddonRelease {
  if (!appVersions) return { chart, app: chart };
  const app = rowOf({ ...appVersions, last: lineOf(appVersions.last) }, chart)?.app;
  return { chart, app: app === undefined ? undefined : spanOfVersion(versionOf(app)) };
}

/** Empty for a release that the data lacks, and for a constraint that allows releases with different limits. */
export function limitsOf(addon: AddonData, { chart, app }: AddonRelease): KubernetesLimit[] {
  return KINDS.flatMap((kind) => {
    const [table, span] = [addon[kind], kind === 'kubeVersion' ? chart : app];
    const limit = table && span && (kind === 'kubeVersion' ? ofChart(table, span) : ofProject(table, span));
    return limit ? { kind, source: table.source, ...limit } : [];
  });
}

/** Whether Kubernetes lies within a limit. */
export function allows({ oldest, newest }: KubernetesLimit, kubernetes: Version): boolean {
  return (!oldest || compareMinors(oldest, kubernetes) <= 0) && (!newest || compareMinors(kubernetes, newest) <= 0);
}

type Releases = readonly { readonly from: Version; readonly fits: boolean }[];

/** Each cluster that has an add-on asks, and each trial of a fix. */
const releases = new WeakMap<AddonData, Map<string, Releases>>();

/**
 * The releases at which a limit or the program's line changes, oldest first, each with whether it and those up to the
 * next fit a Kubernetes line. They are in the numbering of the chart, or of the program.
 */
export function releasesFor(addon: AddonData, kubernetes: Version, numbering: keyof AddonRelease = 'chart'): Releases {
  const ofAddon = remember(releases, addon, () => new Map<string, Releases>());
  return remember(ofAddon, `${minorOf(kubernetes).text} ${numbering}`, () =>
    findReleases(addon, kubernetes, numbering),
  );
}

function findReleases(addon: AddonData, kubernetes: Version, numbering: keyof AddonRelease): Releases {
  const ofProgram = [addon.requires, addon.tested];
  const tables =
    numbering === 'app' ? ofProgram : [addon.kubeVersion, ...(addon.appVersions ? [addon.appVersions] : ofProgram)];
  const starts = new Set(tables.flatMap((table) => table?.rows.map(({ from }) => from) ?? []));
  return [...starts]
    .map(versionOf)
    .sort(compareVersions)
    .map((from) => {
      const span = spanOfVersion(from);
      const release = numbering === 'app' ? { app: span } : releaseOfChart(addon, span);
      const limits = limitsOf(addon, release);
      // A release that one table does not yet list may have a higher floor than the others show.
      const isListed = ofProgram.every(
        (table) => !table || (release.app && coverage(release.app, [`<=${table.last}`]) === 'all'),
      );
      return { from, fits: isListed && limits.length > 0 && limits.every((limit) => allows(limit, kubernetes)) };
    });
}

/** The lines that an upgrade must visit between two releases of the program. Empty where one step will do. */
export function linesBetween({ upgrades }: AddonData, from: Version, to: Version): Version[] {
  if (!upgrades) return [];
  // Where a major ends is not known, so the way into another is counted from that one's first line.
  const lines =
    upgrades.stops?.map(versionOf) ??
    Array.from({ length: Math.min(to.minor, 100) }, (_, minor) => minorOf({ ...to, minor }));
  return lines.filter((line) => compareMinors(from, line) < 0 && compareMinors(line, to) < 0);
}

type Bounds = Omit<KubernetesLimit, 'kind' | 'source'>;

function ofChart(table: KubernetesTable, chart: VersionSpan): Bounds | undefined {
  const row = rowOf({ ...table, last: lineOf(table.last) }, chart);
  return row && { ...boundsOf(row), isCarried: coverage(chart, [`<=${table.last}`]) !== 'all' };
}

/**
 * A range that ends at the newest Kubernetes that the table knows has no upper end. A release from before the table
 * fits no newer Kubernetes than its first.
 */
function ofProject(table: KubernetesTable, app: VersionSpan): Bounds | undefined {
  const [first] = table.rows;
  const isEarlier = first?.newest !== undefined && coverage(app, [`<${first.from}`]) === 'all';
  const row: { oldest?: string; newest?: string } | undefined = isEarlier
    ? { newest: first.newest }
    : rowOf(table, app);
  return row && boundsOf(row.newest === table.rows.at(-1)?.newest ? { oldest: row.oldest } : row);
}

function boundsOf({ oldest, newest }: { oldest?: string; newest?: string }): Bounds {
  return { oldest: oldest ? versionOf(oldest) : undefined, newest: newest ? versionOf(newest) : undefined };
}

function lineOf(release: string): string {
  return minorOf(versionOf(release)).text;
}
