import { type AddonRelease, releaseOfChart } from '../../catalog/addons/compatibility.ts';
import type { AddonData } from '../../catalog/addons/schema.ts';
import { spanOfText } from '../../catalog/known-issues/ranges.ts';
import type { Known } from '../../core/fact.ts';
import type { Version } from '../../core/version.ts';
import type { Cluster } from '../../model/cluster.ts';
import type { Addon } from '../../model/installed.ts';
import { remember } from '../../util/maps.ts';

/** An add-on of the bundled table, at a version that the files give. */
export interface Install {
  readonly data: AddonData;
  readonly addon: Addon;
  readonly version: Known<string>;
}

/** Only a Helm release is pinned by the chart's numbers. A managed add-on and a variable have the program's. */
export function numberingOf({ release }: Addon): keyof AddonRelease {
  return release ? 'chart' : 'app';
}

export function releaseOf(data: AddonData, addon: Addon, version: Known<string>): AddonRelease {
  const span = spanOfText(version.value);
  return span && numberingOf(addon) === 'chart' ? releaseOfChart(data, span) : { app: span };
}

/** The program's line, where the version allows no other. */
export function lineOf({ app }: AddonRelease): Version | undefined {
  const [major, minor] = app?.start ?? [];
  if (!app || major === undefined || minor === undefined) return undefined;
  const [endMajor, endMinor = 0, endPatch = 0] = app.end;
  const isOneLine = endMajor === major && (endMinor === minor || (endMinor === minor + 1 && endPatch === 0));
  return isOneLine ? { major, minor, text: `${major}.${minor}` } : undefined;
}

/** Each add-on asks for its former self, and a cluster may have thousands. */
const indexes = new WeakMap<readonly Addon[], ReadonlyMap<string, Addon | undefined>>();

/** The same install before the change. Its id may have changed where it is the only one of its name. */
export function formerAddon({ id, kind, name }: Addon, former: Cluster | undefined): Addon | undefined {
  if (!former) return undefined;
  const { addons } = former.installed;
  const index = remember(indexes, addons, () => indexOf(addons));
  return index.get(`${kind} ${name}\n${id}`) ?? index.get(`${kind} ${name}`);
}

/** A key without an id leads to an add-on only where it has no namesake. */
function indexOf(addons: readonly Addon[]): Map<string, Addon | undefined> {
  const index = new Map<string, Addon | undefined>();
  for (const addon of addons) {
    const key = `${addon.kind} ${addon.name}`;
    index.set(key, index.has(key) ? undefined : addon);
    remember(index, `${key}\n${addon.id}`, () => addon);
  }
  return index;
}
